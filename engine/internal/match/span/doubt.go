package span

import (
	"bytes"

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

// IsClose reports whether the answer comes close to a span that does not occur in it.
func (s *Span) IsClose(a *Answer) bool {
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

// IsShaky reports whether each mention that counts is a part of the span, or seems to be denied.
func (s *Span) IsShaky(a *Answer) bool {
	for _, f := range s.alternatives {
		h, halves := f.(halver)
		r, ok := s.nextOf(a, f, 0)
		for n := 0; ok && n < mostMentions; n++ {
			if !(halves && h.isPartial(a, r)) && (s.aware || !s.isDenied(a, r)) {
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

// resembles takes words that start with the same letter.
func resembles(l *lang.Language, have, want []byte) bool {
	const shortestSlipped = 5
	return bytes.Equal(have, want) || len(want) >= shortestSlipped && slipsApart(have, want, 1) == 1 || l.Inflects(have, want)
}

// setTelling keeps the words that tell of the phrase on their own: neither small ones, nor those that the question supplies.
func (p *phrase) setTelling(l *lang.Language, asked *fold.Words) {
	w := p.words
	for i := range w.Len() {
		word := w.Text(i)
		if w.Tokens[i].Kind == fold.Word && len(word) > 2 && !l.Has(lang.Filler|lang.Denial, word) &&
			(w.Len() == 1 || !bytes.Contains(asked.Key, w.Key[w.Tokens[i].Key-1:w.Tokens[i+1].Key])) {
			p.telling = append(p.telling, word)
		}
	}
	if w.Len() > 1 {
		p.telling = append(p.telling, w.Solid())
	}
}

func (f *literalFinder) isClose(a *Answer) bool { return f.words != nil && f.words.isClose(a) }

func (f *looseFinder) isClose(a *Answer) bool { return f.pattern.IsClose(&a.readTerms().text) }

func (f *looseFinder) isPartial(a *Answer, at Range) bool {
	m, isLoose := f.mentionAt(a, at)
	return isLoose && m.Partial
}
