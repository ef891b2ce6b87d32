package span

import (
	"bytes"
	"slices"

	"goldspan/engine/internal/match/fold"
	"goldspan/engine/internal/match/lang"
)

// A finder may have these methods too, which tell where a person should look. They allocate nothing.
type (
	// closer reports whether an answer that has no occurrence comes close to one.
	closer interface{ isClose(a *Answer) bool }
	// halver reports whether an occurrence gives only a part of what was asked for.
	halver interface {
		isPartial(a *Answer, at Range) bool
	}
)

// IsClose reports whether the answer comes close to span i, which [Set.Present] did not find in it.
func (set *Set) IsClose(a *Answer, i int) bool {
	return (a.sifted.near|a.sifted.maybe)>>(i&63)&1 == 1 && set.Spans[i].isClose(a)
}

// IsShaky reports whether each mention of span i, which [Set.Present] found, is a part of it or seems to be denied.
func (set *Set) IsShaky(a *Answer, i int32) bool {
	return !a.sifted.calm && set.Spans[i].isShaky(a)
}

func (s *Span) isClose(a *Answer) bool {
	isClose := false
	for _, f := range s.alternatives {
		if !s.unconditional() {
			if _, occurs := f.next(a, 0); occurs {
				return false
			}
		}
		if c, ok := f.(closer); ok && !isClose {
			isClose = c.isClose(a)
		}
	}
	return isClose
}

func (s *Span) isShaky(a *Answer) bool {
	for _, f := range s.alternatives {
		// Literal matching reads no words, and so no denials.
		if _, isLiteral := f.(*literalFinder); isLiteral {
			return false
		}
		h, halves := f.(halver)
		r, ok := s.nextOf(a, f, 0)
		for n := 0; ok && n < mostMentions; n++ {
			if !(halves && h.isPartial(a, r)) && (s.aware || !a.mayDeny() || !s.isDenied(a, r)) {
				return false
			}
			r, ok = s.nextOf(a, f, r.End)
		}
	}
	return true
}

// isClose looks for one of the phrase's own words, as it is, in another form or with a slip.
func (p *phrase) isClose(a *Answer) bool {
	w := a.Words()
	for _, want := range p.telling {
		for j := range w.Len() {
			if have := w.Text(j); have[0] == want[0] && resembles(a.lang, have, want) {
				return true
			}
		}
	}
	return false
}

const shortestSlipped = 5

// resembles takes words that start with the same letter.
func resembles(l *lang.Language, have, want []byte) bool {
	return bytes.Equal(have, want) || len(want) >= shortestSlipped && slipsApart(have, want, 1) == 1 ||
		len(want) >= headLetters && bytes.HasPrefix(have, want[:headLetters]) && l.Inflects(have, want)
}

// setTelling keeps the words that tell of the phrase on their own: neither small ones, nor those that the question supplies.
func (p *phrase) setTelling(l *lang.Language, asked *fold.Words) {
	w := p.words
	p.telling = make([][]byte, 0, w.Len()+1)
	for i := range w.Len() {
		word := w.Text(i)
		if w.Tokens[i].Kind == fold.Word && len(word) > 2 && !l.Has(lang.Filler|lang.Denial, word) &&
			(w.Len() == 1 || asked == nil || !bytes.Contains(asked.Key, w.Key[w.Tokens[i].Key-1:w.Tokens[i+1].Key])) {
			p.telling = append(p.telling, word)
		}
	}
	if w.Len() > 1 {
		p.telling = append(p.telling, w.Solid())
	}
}

// isClose asks for the start of a word as it is spelled, which spares most answers from being read as words.
func (f *literalFinder) isClose(a *Answer) bool {
	return slices.ContainsFunc(f.heads, func(head []byte) bool { return bytes.Contains(a.literalOf(false).Key, head) }) && f.words() != nil && f.words().isClose(a)
}

func (f *looseFinder) isClose(a *Answer) bool { return f.pattern.IsClose(&a.readTerms().text) }

func (f *looseFinder) isPartial(a *Answer, at Range) bool {
	m, isLoose := f.mentionAt(a, at)
	return isLoose && m.Partial
}
