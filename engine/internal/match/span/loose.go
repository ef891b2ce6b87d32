package span

import (
	"slices"

	"goldspan/engine/internal/match/lang"
	"goldspan/engine/internal/match/loose"
)

// looseFinder finds a phrase as words, and wherever enough of its content stands.
type looseFinder struct {
	exact   *phrase
	pattern *loose.Pattern
}

// looseAnswer is an answer's terms, and its mentions of one finder.
type looseAnswer struct {
	text     loose.Text
	of       *looseFinder
	mentions []loose.Mention
	places   []Range
}

// Question is an item's question, read once for all its loose spans.
type Question = loose.Question

// ReadQuestion prepares a question for [Options].
func ReadQuestion(text string, l *lang.Language) *Question {
	a := Borrow([]byte(text))
	defer a.Release()
	a.ReadIn(l)
	return a.terms.text.ReadQuestion(a.Words())
}

func newLoose(p *phrase, o Options) finder {
	a := Borrow(nil)
	defer a.Release()
	if pattern := a.terms.text.Compile(p.words, o.Question); pattern != nil {
		return &looseFinder{p, pattern}
	}
	return p
}

func (f *looseFinder) identity(keepCase bool) string { return f.exact.identity(keepCase) }

func (a *Answer) readTerms() *looseAnswer {
	if a.needs(termsView) {
		a.terms.text.Read(a.Words())
		a.terms.of = nil
	}
	return &a.terms
}

// nextExact finds the words as written, unless they are part of a longer number.
func (f *looseFinder) nextExact(a *Answer, from int) (Range, bool) {
	for {
		at, ok := f.exact.next(a, from)
		if !ok || !f.pattern.HasNumber() {
			return at, ok
		}
		if first, last := a.tokensOf(at); !a.readTerms().text.CutsNumber(loose.Stretch{First: first, Last: last}) {
			return at, true
		}
		from = at.End
	}
}

func (f *looseFinder) mentionsIn(a *Answer) []loose.Mention {
	t := a.readTerms()
	if t.of != f {
		t.of, t.mentions, t.places = f, f.pattern.AppendMentions(t.mentions[:0], &t.text), t.places[:0]
	}
	return t.mentions
}

func (f *looseFinder) occurs(a *Answer) bool {
	_, ok := f.nextExact(a, 0)
	return ok || len(f.mentionsIn(a)) > 0
}

// places lists the mentions in order. Where the words stand as written, that is the mention.
func (f *looseFinder) places(a *Answer) []Range {
	mentions, t := f.mentionsIn(a), &a.terms
	if len(t.places) > 0 {
		return t.places
	}
	exact, more := f.nextExact(a, 0)
	for _, m := range mentions {
		at := a.place(m.First, m.Last)
		for ; more && exact.Start < at.End; exact, more = f.nextExact(a, exact.End) {
			t.places = append(t.places, exact)
		}
		if n := len(t.places); n == 0 || t.places[n-1].End <= at.Start {
			t.places = append(t.places, at)
		}
	}
	for ; more; exact, more = f.nextExact(a, exact.End) {
		t.places = append(t.places, exact)
	}
	return t.places
}

func (f *looseFinder) next(a *Answer, from int) (Range, bool) {
	places := f.places(a)
	if i, _ := slices.BinarySearchFunc(places, from, func(r Range, from int) int { return r.Start - from }); i < len(places) {
		return places[i], true
	}
	return Range{}, false
}

// explain returns the parts of a mention that stand for the span, and the notes on it.
func (f *looseFinder) explain(a *Answer, at Range) (parts []Range, notes []Note) {
	first, _ := a.tokensOf(at)
	if p := f.exact; p.at(a, first) && p.fault(a, first) == sound && a.place(first, first+p.words.Len()-1) == at {
		return []Range{at}, p.remarks(a, at)
	}
	mentions := f.mentionsIn(a)
	i, _ := slices.BinarySearchFunc(mentions, first, func(m loose.Mention, first int) int { return m.First - first })
	stretches, remarks := f.pattern.Explain(&a.terms.text, mentions[i])
	for _, s := range stretches {
		parts = append(parts, a.place(s.First, s.Last))
	}
	for _, r := range remarks {
		notes = append(notes, forgaveIn(a, a.place(r.First, r.Last), []string{r.Cause}))
	}
	return parts, notes
}

func (f *looseFinder) remarks(a *Answer, at Range) []Note {
	_, notes := f.explain(a, at)
	return notes
}

func (f *looseFinder) nearMiss(a *Answer) (Note, bool) {
	f.mentionsIn(a)
	if r, ok := f.pattern.NearMiss(&a.terms.text); ok && !a.isClaimed(a.place(r.First, r.Last)) {
		return missedBy(a, a.place(r.First, r.Last), []string{r.Cause}), true
	}
	if at, ok := f.exact.next(a, 0); ok {
		return Note{Code: InsideWord, Range: at, Text: a.quote(at) + " does not count here: it is only part of a longer number."}, true
	}
	return f.exact.nearMiss(a)
}
