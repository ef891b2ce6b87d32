package span

import (
	"bytes"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/match/fold"
	"goldspan/engine/internal/match/lang"
)

// phrase finds text as whole, adjacent words.
type phrase struct {
	words *fold.Words
	// cased is nil unless case counts.
	cased *fold.Words
	// underscored is true for a name such as __init__, whose underscores folding took for emphasis.
	underscored bool
}

func newPhrase(text string, keepCase bool) (*phrase, error) {
	return readPhrase(text, keepCase, lang.For(""))
}

func readPhrase(text string, keepCase bool, l *lang.Language) (*phrase, error) {
	p := &phrase{words: l.Read(text)}
	if p.words.Len() == 0 {
		return nil, problem.Problem{
			Text: "the span " + problem.Quote(text) + " is blank after folding: it has no word, number or operator",
			Hint: "to look for punctuation, use match: literal or a regex",
		}
	}
	if keepCase {
		p.cased = l.Rules.Read(text, true)
	}
	p.underscored = p.words.Len() == 1 && bytes.HasSuffix(p.words.Source()[:p.words.Start(0)], []byte("__"))
	return p, nil
}

func (p *phrase) identity(keepCase bool) string {
	if keepCase && p.cased != nil {
		return "text " + string(p.cased.Key)
	}
	return "text " + string(p.words.Key)
}

func (p *phrase) next(a *Answer, from int) (Range, bool) {
	for first := p.candidate(a, a.Words().From(from)); first >= 0; first = p.candidate(a, first+1) {
		if p.fault(a, first) == sound {
			return a.place(first, first+p.words.Len()-1), true
		}
	}
	return Range{}, false
}

// candidate returns the first token, from the given one on, at which the phrase's tokens stand; or -1.
func (p *phrase) candidate(a *Answer, token int) int {
	w := a.Words()
	// Searching without the leading space gives the search a rarer first byte.
	for at, key := int(w.Tokens[token].Key), p.words.Key[1:]; ; at++ {
		i := bytes.Index(w.Key[at:], key)
		if i < 0 {
			return -1
		}
		if at += i; w.Key[at-1] == ' ' {
			return w.AtKey(at)
		}
	}
}

// at reports whether the phrase stands at the given token, whatever is joined to its start.
func (p *phrase) at(a *Answer, first int) bool {
	w := a.Words()
	last := first + p.words.Len() - 1
	return last < w.Len() && bytes.HasPrefix(w.Key[w.Tokens[first].Key:], p.words.Key[1:]) &&
		w.Tokens[last+1].Gap&fold.Joined == 0 && p.innerFault(a, first) == sound
}

// fault is why the right tokens are still not the phrase.
type fault uint8

const (
	sound fault = iota
	insideUnit
	acrossStop
	otherSeparator
	otherCase
)

func (p *phrase) fault(a *Answer, first int) fault {
	w := a.Words()
	if !w.Whole(first, first+p.words.Len()-1) {
		return insideUnit
	}
	if p.underscored && !bytes.HasSuffix(a.text[:w.Start(first)], []byte("__")) {
		return otherSeparator
	}
	return p.innerFault(a, first)
}

func (p *phrase) innerFault(a *Answer, first int) fault {
	n := p.words.Len()
	have := a.Words().Tokens[first : first+n]
	for i := 1; i < n; i++ {
		if want := p.words.Tokens[i].Gap; have[i].Gap != want {
			if f := gapFault(have[i-1], have[i], want); f != sound {
				return f
			}
		}
	}
	if p.cased != nil && !bytes.Equal(a.casedWords().Run(first, first+n-1), p.cased.Run(0, n-1)) {
		return otherCase
	}
	return sound
}

// gapFault forgives any difference between two gaps that leaves the meaning alone.
func gapFault(prev, t fold.Token, want fold.Gap) fault {
	have := t.Gap
	both := func(kind fold.Kind) bool { return prev.Kind == kind && t.Kind == kind }
	switch {
	case have&fold.Stop != 0 && want&(fold.Stop|fold.Dot) == 0:
		return acrossStop
	case (have|want)&fold.Minus != 0 && (have^want)&fold.Dash != 0,
		both(fold.Number) && (have^want)&fold.Colon != 0,
		both(fold.Glyph) && have&^want&(fold.Comma|fold.Colon) != 0:
		return otherSeparator
	}
	return sound
}
