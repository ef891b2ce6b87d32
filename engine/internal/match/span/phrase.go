package span

import (
	"bytes"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/match/fold"
	"goldspan/engine/internal/match/lang"
)

// phrase finds text as whole, adjacent words. A compound may be open, closed or hyphenated on either side.
type phrase struct {
	words *fold.Words
	// cased is nil unless case counts.
	cased       *fold.Words
	keepAccents bool
	// slack is nil unless slips or word forms are forgiven.
	slack *slack
	// telling holds the words by which an answer comes close to it.
	telling [][]byte
	// underscored is true for a name such as __init__, whose underscores folding took for emphasis.
	underscored bool
	// isNumber is true if it does not count inside a larger value.
	isNumber bool
}

func readPhrase(text string, keepCase bool, l *lang.Language) (*phrase, error) {
	p := &phrase{words: l.Read(text), isNumber: IsNumber(text)}
	if p.words.Len() == 0 {
		return nil, problem.Problem{
			Text: "the span " + problem.Quote(text) + " is blank after folding: it has no word, number or operator",
			Hint: "to look for punctuation, use match: literal or a regex",
		}
	}
	// The solid views are made now, since a phrase is shared.
	if p.words.Solid(); keepCase {
		p.cased = l.Rules.Read(text, true)
		p.cased.Solid()
	}
	p.underscored = p.words.Len() == 1 && bytes.HasSuffix(p.words.Source()[:p.words.Start(0)], []byte("__"))
	return p, nil
}

func (p *phrase) identity(keepCase bool) string {
	key := p.words.Key
	if keepCase && p.cased != nil {
		key = p.cased.Key
	}
	if p.keepAccents {
		return "text " + string(key) + p.words.Accents()
	}
	return "text " + string(key)
}

func (p *phrase) next(a *Answer, from int) (Range, bool) {
	if r, ok := p.find(a, a.Words().From(from), sound); ok {
		return a.place(r.First, r.Last), true
	}
	return Range{}, false
}

func (p *phrase) occurs(a *Answer) bool {
	_, ok := p.find(a, 0, sound)
	return ok
}

// find returns the first reading, from a token on, whose fault is no worse than the given one.
func (p *phrase) find(a *Answer, token int, worst fault) (reading, bool) {
	w := a.Words()
	if p.slack == nil && !w.MayHold(p.words.Solid()) {
		return reading{}, false
	}
	for ; token < w.Len(); token++ {
		if p.slack != nil && !p.slack.mayStart(w.Solid()[w.SolidAt(token):], p.words.Solid()) {
			continue
		}
		if p.slack == nil {
			at := w.SolidAt(token)
			i := bytes.Index(w.Solid()[at:], p.words.Solid())
			if i < 0 {
				break
			}
			if i > 0 {
				if token = w.FromSolid(at + i); w.SolidAt(token) > at+i {
					token--
					continue
				}
			}
		}
		if r := p.readAt(a, token, nil); r.fault <= worst {
			return r, true
		}
	}
	return reading{}, false
}

// fault is why tokens are not the phrase. Of several, the greatest is told.
type fault uint8

const (
	sound fault = iota
	otherAccent
	otherCase
	otherSeparator
	acrossStop
	insideUnit
	otherWords
)

// reading is the phrase laid over a stretch of the answer.
type reading struct {
	fold.Stretch
	fault fault
	// slips is the number forgiven, and inflected is true if a word form was.
	slips     int
	inflected bool
}

// pair is a word or a compound of the answer, with the phrase's that it stands for.
type pair struct{ have, want fold.Stretch }

// readAt lays the phrase over the answer from a token on. It lists the pairs if it is given a list.
func (p *phrase) readAt(a *Answer, first int, pairs *[]pair) reading {
	w, r := a.Words(), p.pairFrom(a, first, pairs)
	switch {
	case r.fault == otherWords:
	case r.inflected && p.slack.isOtherSpan(w.SolidRun(r.Stretch)):
		r.fault = otherWords
	case !w.Whole(first, r.Last), p.isNumber && a.insideValue(a.place(first, r.Last)):
		r.fault = insideUnit
	case p.underscored && !bytes.HasSuffix(a.text[:w.Start(first)], []byte("__")):
		r.fault = max(r.fault, otherSeparator)
	}
	return r
}

func (p *phrase) pairFrom(a *Answer, first int, pairs *[]pair) reading {
	w, r := a.Words(), reading{Stretch: fold.Stretch{First: first, Last: first - 1}}
	for i := 0; i < p.words.Len(); {
		j := r.Last + 1
		if j == w.Len() {
			return reading{fault: otherWords}
		}
		next, ok := p.samePair(a, i, j)
		if !ok && p.slack != nil {
			next, ok = p.forgivenPair(a, i, j, &r)
		}
		if !ok {
			return reading{fault: otherWords}
		}
		if want := p.words.Tokens[i].Gap; i > 0 && w.Tokens[j].Gap != want {
			r.fault = max(r.fault, gapFault(w.Tokens[j-1], w.Tokens[j], want))
		}
		if p.cased != nil && !p.hasCase(a, next) {
			r.fault = max(r.fault, otherCase)
		}
		if p.keepAccents && !fold.SameAccents(w, next.have, p.words, next.want) {
			r.fault = max(r.fault, otherAccent)
		}
		if pairs != nil {
			*pairs = append(*pairs, next)
		}
		i, r.Last = next.want.Last+1, next.have.Last
	}
	return r
}

// samePair reads on from the phrase's token i and the answer's token j, until the same letters end a word on both sides.
func (p *phrase) samePair(a *Answer, i, j int) (pair, bool) {
	w, next := a.Words(), pair{fold.Stretch{First: j, Last: j}, fold.Stretch{First: i, Last: i}}
	for have, want := w.Text(j), p.words.Text(i); ; {
		n := min(len(have), len(want))
		if have[0] != want[0] || !bytes.Equal(have[:n], want[:n]) {
			return next, false
		}
		switch have, want = have[n:], want[n:]; {
		case len(have) == 0 && len(want) == 0:
			return next, true
		case len(have) == 0 && a.lang.IsCompound(w, next.have.Last+1):
			next.have.Last++
			have = w.Text(next.have.Last)
		case len(want) == 0 && a.lang.IsCompound(p.words, next.want.Last+1):
			next.want.Last++
			want = p.words.Text(next.want.Last)
		default:
			return next, false
		}
	}
}

// hasCase compares the letters that a pair starts with in common, which is all of them unless it was forgiven.
func (p *phrase) hasCase(a *Answer, x pair) bool {
	have, want := a.casedWords().SolidRun(x.have), p.cased.SolidRun(x.want)
	if bytes.Equal(a.Words().SolidRun(x.have), p.words.SolidRun(x.want)) {
		return bytes.Equal(have, want)
	}
	n := 0
	for n < min(len(have), len(want)) && have[n] == want[n] {
		n++
	}
	return n == min(len(have), len(want)) || have[n]|0x20 != want[n]|0x20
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
