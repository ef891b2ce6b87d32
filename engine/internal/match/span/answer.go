package span

import (
	"sync"

	"goldspan/engine/internal/match/automaton"
	"goldspan/engine/internal/match/fold"
	"goldspan/engine/internal/match/lang"
)

// Answer is one text being graded, with each folded view of it made on first use.
// It holds all the working memory of a grading, so spans and contracts stay immutable.
type Answer struct {
	text    []byte
	lang    *lang.Language
	made    view
	plain   []byte
	words   [2]fold.Words
	literal [2]fold.Literal
	formula expression
	terms   looseAnswer
	values  valueAnswer

	// regexHits are the occurrences of one regex.
	regexOf   *regexFinder
	regexHits [][]int
	// excepted and denied are the stretches inside which one span does not count.
	excepted, denied cover
	stretches        []fold.Stretch

	glance  fold.Glance
	denies  bool
	sifted  sifting
	scan    automaton.Scratch
	present []int32
	decided []bool

	// Claimed holds the places that some span accounts for, which are no typos of another.
	Claimed []Range
	// Counts and Ranges are working memory for the caller.
	Counts []int
	Ranges []Range
}

type view uint8

const (
	plainView view = 1 << iota
	wordsView
	casedWordsView
	literalView
	casedLiteralView
	formulaView
	termsView
	denialView
)

// Range is a stretch of the answer.
type Range struct{ Start, End int }

// Overlaps reports whether r and o share a byte.
func (r Range) Overlaps(o Range) bool { return r.Start < o.End && o.Start < r.End }

var answers = sync.Pool{New: func() any {
	a := new(Answer)
	a.words[1].KeepCase, a.literal[1].KeepCase = true, true
	return a
}}

// Borrow returns an Answer for text in the default language, to be given back with Release.
func Borrow(text []byte) *Answer {
	a := answers.Get().(*Answer)
	a.Reset(text)
	a.ReadIn(lang.For(""))
	return a
}

// ReadIn sets the language, for this text and those that follow.
func (a *Answer) ReadIn(l *lang.Language) {
	if a.lang != l {
		a.lang, a.words[0].Rules, a.words[1].Rules = l, l.Rules, l.Rules
		a.Reset(a.text)
	}
}

// Lang is the language in which the text is read.
func (a *Answer) Lang() *lang.Language { return a.lang }

// Release gives a back for reuse.
func (a *Answer) Release() { answers.Put(a) }

// Reset turns to another text.
func (a *Answer) Reset(text []byte) {
	a.text, a.made, a.regexOf, a.Claimed = text, 0, nil, a.Claimed[:0]
	a.excepted.of, a.denied.of = nil, nil
	a.values.reset()
}

// Text is the text being graded.
func (a *Answer) Text() []byte { return a.text }

// needs reports whether a view is yet to be made, and counts it as made.
func (a *Answer) needs(v view) bool {
	missing := a.made&v == 0
	a.made |= v
	return missing
}

// Words is the answer cut into folded tokens.
func (a *Answer) Words() *fold.Words {
	if a.needs(wordsView) {
		a.plainText()
		a.words[0].Split()
	}
	return &a.words[0]
}

func (a *Answer) plainText() []byte {
	if a.needs(plainView) {
		a.plain = a.words[0].Prepare(a.text)
	}
	return a.plain
}

func (a *Answer) casedWords() *fold.Words {
	if a.needs(casedWordsView) {
		a.words[1].Read(a.text)
	}
	return &a.words[1]
}

func (a *Answer) literalOf(keepCase bool) *fold.Literal {
	l, v := &a.literal[0], literalView
	if keepCase {
		l, v = &a.literal[1], casedLiteralView
	}
	if a.needs(v) {
		l.Read(a.text)
	}
	return l
}

// place is the range of tokens first to last.
func (a *Answer) place(first, last int) Range {
	w := a.Words()
	return Range{w.Start(first), w.End(last)}
}

// tokensOf returns the first and last token that r touches; first > last if it touches none.
func (a *Answer) tokensOf(r Range) (first, last int) {
	w := a.Words()
	first = w.From(r.Start)
	if first > 0 && w.End(first-1) > r.Start {
		first--
	}
	return first, w.From(r.End) - 1
}

func (a *Answer) isClaimed(r Range) bool {
	for _, c := range a.Claimed {
		if c.Overlaps(r) {
			return true
		}
	}
	return false
}
