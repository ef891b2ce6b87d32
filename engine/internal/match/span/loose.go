package span

import (
	"slices"

	"goldspan/engine/internal/match/fold"
	"goldspan/engine/internal/match/lang"
	"goldspan/engine/internal/match/loose"
)

// looseFinder finds a phrase as words, and wherever enough of its content stands.
type looseFinder struct {
	exact   *phrase
	pattern *loose.Pattern
}

// looseAnswer is an answer's terms, and what each finder made of them.
type looseAnswer struct {
	text loose.Text
	of   map[*looseFinder]looseFinds
	// mentions and places hold those of all the finders.
	mentions []loose.Mention
	places   []Range
}

// looseFinds are one finder's runs of an answer's mentions and places.
type looseFinds struct {
	mentions, places Range
	placed           bool
}

// Question is an item's question, read once for all its loose spans.
type Question = loose.Question

// ReadQuestion prepares a question for [Options].
func ReadQuestion(asked *fold.Words, l *lang.Language) *Question {
	a := Borrow(nil)
	defer a.Release()
	return a.terms.text.ReadQuestion(asked, l)
}

func newLoose(p *phrase, o Options) finder {
	a := Borrow(nil)
	defer a.Release()
	if pattern := a.terms.text.Compile(p.words, o.Lang, o.Question, o.KeepAccents); pattern != nil {
		return &looseFinder{p, pattern}
	}
	return p
}

func (f *looseFinder) identity(keepCase bool) string { return f.exact.identity(keepCase) }

func (a *Answer) readTerms() *looseAnswer {
	if a.needs(termsView) {
		a.terms.text.Read(a.Words(), a.lang)
		if a.terms.of == nil {
			a.terms.of = map[*looseFinder]looseFinds{}
		}
		clear(a.terms.of)
		a.terms.mentions, a.terms.places = a.terms.mentions[:0], a.terms.places[:0]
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
		if first, last := a.tokensOf(at); !a.readTerms().text.CutsNumber(fold.Stretch{First: first, Last: last}) {
			return at, true
		}
		from = at.End
	}
}

func (f *looseFinder) findsIn(a *Answer) looseFinds {
	t := a.readTerms()
	finds, known := t.of[f]
	if !known {
		from := len(t.mentions)
		t.mentions = f.pattern.AppendMentions(t.mentions, &t.text)
		if f.exact.isNumber {
			kept := slices.DeleteFunc(t.mentions[from:], func(m loose.Mention) bool { return a.insideValue(a.place(m.First, m.Last)) })
			t.mentions = t.mentions[:from+len(kept)]
		}
		finds.mentions = Range{from, len(t.mentions)}
		t.of[f] = finds
	}
	return finds
}

func (f *looseFinder) mentionsIn(a *Answer) []loose.Mention {
	at := f.findsIn(a).mentions
	return a.terms.mentions[at.Start:at.End]
}

func (f *looseFinder) occurs(a *Answer) bool {
	if a.made&termsView != 0 {
		return len(f.places(a)) > 0
	}
	_, ok := f.nextExact(a, 0)
	return ok || len(f.mentionsIn(a)) > 0
}

// places lists the mentions in order. Where the words stand as written, that is the mention.
func (f *looseFinder) places(a *Answer) []Range {
	finds, t := f.findsIn(a), &a.terms
	if finds.placed {
		return t.places[finds.places.Start:finds.places.End]
	}
	from := len(t.places)
	exact, more := f.nextExact(a, 0)
	for _, m := range f.mentionsIn(a) {
		at := a.place(m.First, m.Last)
		for ; more && exact.Start < at.End; exact, more = f.nextExact(a, exact.End) {
			t.places = append(t.places, exact)
		}
		if n := len(t.places); n == from || t.places[n-1].End <= at.Start {
			t.places = append(t.places, at)
		}
	}
	for ; more; exact, more = f.nextExact(a, exact.End) {
		t.places = append(t.places, exact)
	}
	finds.placed, finds.places = true, Range{from, len(t.places)}
	t.of[f] = finds
	return t.places[from:]
}

func (f *looseFinder) next(a *Answer, from int) (Range, bool) {
	places := f.places(a)
	if i, _ := slices.BinarySearchFunc(places, from, func(r Range, from int) int { return r.Start - from }); i < len(places) {
		return places[i], true
	}
	return Range{}, false
}

// mentionAt returns the mention at a place, unless the words stand there as written.
func (f *looseFinder) mentionAt(a *Answer, at Range) (loose.Mention, bool) {
	first, _ := a.tokensOf(at)
	if r := f.exact.readAt(a, first, nil); r.fault == sound && a.place(first, r.Last) == at {
		return loose.Mention{}, false
	}
	mentions := f.mentionsIn(a)
	i, _ := slices.BinarySearchFunc(mentions, at.Start, func(m loose.Mention, start int) int { return a.Words().Start(m.First) - start })
	if i == len(mentions) || a.place(mentions[i].First, mentions[i].Last) != at {
		return loose.Mention{}, false
	}
	return mentions[i], true
}

// explain returns the parts of a mention that stand for the span, and the notes on it.
func (f *looseFinder) explain(a *Answer, at Range) (parts []Range, notes []Note) {
	m, isLoose := f.mentionAt(a, at)
	if !isLoose {
		return []Range{at}, f.exact.remarks(a, at)
	}
	stretches, remarks := f.pattern.Explain(&a.terms.text, m)
	for _, s := range stretches {
		parts = append(parts, a.place(s.First, s.Last))
	}
	for _, r := range remarks {
		note := forgaveIn(a, a.place(r.First, r.Last), []string{r.Text}).because(r.Cause)
		note.Spoiler = r.Cause == loose.Partial
		notes = append(notes, note)
	}
	return parts, notes
}

func (f *looseFinder) remarks(a *Answer, at Range) []Note {
	_, notes := f.explain(a, at)
	return notes
}

func (f *looseFinder) nearMiss(a *Answer) (Note, bool) {
	if r, ok := f.pattern.NearMiss(&a.readTerms().text); ok && !a.isClaimed(a.place(r.First, r.Last)) {
		return missedBy(a, a.place(r.First, r.Last), []string{r.Text}).because(r.Cause), true
	}
	if at, ok := f.exact.next(a, 0); ok {
		return Note{Code: InsideWord, Cause: LongerNumber, Range: at, Text: a.quote(at) + " does not count here: it is only part of a longer number."}, true
	}
	return f.exact.nearMiss(a)
}
