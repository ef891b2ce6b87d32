package span

import (
	"math/bits"
	"slices"
	"sync/atomic"

	"goldspan/engine/internal/match/automaton"
)

// Set finds which of a contract's spans an answer holds. One pass over the answer picks out the
// phrases that may be there, so the time does not grow with the number of spans.
type Set struct {
	Spans []*Span
	// A small set has a sieve, which gives the same results sooner. A lone span gets one when it has met enough answers to pay for it.
	sieve  atomic.Pointer[sieve]
	isLone bool
	met    atomic.Int32
	// rest lists the spans that the automaton cannot rule out.
	rest      []int32
	literal   bool
	automaton *automaton.Automaton
	// owners lists, for each of the automaton's patterns, the alternatives that have it as their key.
	owners [][]owner
}

// sieve has one of its two kinds.
type sieve struct {
	literal *literalSieve
	words   *wordSieve
}

// sifting is what a quick look at an answer tells of a small set's spans, which have a bit each.
type sifting struct {
	// sure spans are there. Of the rest, only those of maybe can be, and the answer comes close only to those of near.
	sure, maybe, near uint64
	// calm is true if the answer denies nothing.
	calm bool
}

// mostSifted is the most alternatives for which a sieve is quicker than the automaton.
const mostSifted = 16

type owner struct {
	span   int32
	finder finder
	// sure is true if the key's being there settles it.
	sure bool
}

// NewSet indexes spans that were all compiled for mode.
func NewSet(spans []*Span, mode Mode) *Set {
	set := &Set{Spans: spans, literal: mode == Literal}
	// A lone span is often a row's gold answer, which may meet one answer only.
	if set.isLone = len(spans) == 1 && len(spans[0].alternatives) <= fewAlternatives; set.isLone {
		set.rest = lone
		return set
	}
	if set.makeSieve(); set.sieve.Load() != nil {
		return set
	}
	var patterns [][]byte
	index := map[string]int{}
	for i, s := range spans {
		if slices.ContainsFunc(s.alternatives, hasNoKey) {
			set.rest = append(set.rest, int32(i))
			continue
		}
		for _, f := range s.alternatives {
			key := keyOf(f)
			n, known := index[string(key)]
			if !known {
				n = len(patterns)
				index[string(key)], patterns, set.owners = n, append(patterns, key), append(set.owners, nil)
			}
			set.owners[n] = append(set.owners[n], owner{int32(i), f, set.literal && s.unconditional() && !s.Spec.Case})
		}
	}
	if len(patterns) > 0 {
		set.automaton = automaton.New(patterns)
	}
	return set
}

// fewAlternatives is the most that a lone span is searched for directly, until it has met manyAnswers.
const fewAlternatives, manyAnswers = 8, 16

var lone = []int32{0}

func (set *Set) makeSieve() {
	var s sieve
	if set.literal {
		s.literal = newLiteralSieve(set.Spans)
	} else {
		s.words = newWordSieve(set.Spans)
	}
	if s != (sieve{}) {
		set.sieve.Store(&s)
	}
}

// keyOf returns what the folded answer must hold for f to find anything, or nil if there is no such text.
func keyOf(f finder) []byte {
	switch f := f.(type) {
	case *literalFinder:
		return f.lower
	case *phrase:
		if f.slack == nil {
			return f.words.Solid()
		}
	}
	return nil
}

func hasNoKey(f finder) bool { return keyOf(f) == nil }

// Present returns the indexes of the spans that the answer holds, in no fixed order.
// The result is valid until the answer is used for another set.
func (set *Set) Present(a *Answer) []int32 {
	a.present = a.present[:0]
	switch s := set.sieve.Load(); {
	case s == nil:
		if set.isLone && set.met.Add(1) == manyAnswers {
			set.makeSieve()
		}
		a.sifted = sifting{near: ^uint64(0)}
		return set.search(a)
	case s.literal != nil:
		a.sifted = s.literal.sift(a)
	default:
		a.sifted = s.words.sift(a)
	}
	for left := a.sifted.sure | a.sifted.maybe; left != 0; left &= left - 1 {
		if i := bits.TrailingZeros64(left); a.sifted.sure>>i&1 == 1 || set.Spans[i].In(a) {
			a.present = append(a.present, int32(i))
		}
	}
	return a.present
}

func (set *Set) search(a *Answer) []int32 {
	if set.automaton != nil {
		set.scan(a)
	}
	for _, i := range set.rest {
		if set.Spans[i].In(a) {
			a.present = append(a.present, i)
		}
	}
	return a.present
}

func (set *Set) scan(a *Answer) {
	if len(a.decided) < len(set.Spans) {
		a.decided = make([]bool, len(set.Spans))
	}
	var key []byte
	if set.literal {
		key = a.literalOf(false).Key
	} else {
		key = a.Words().Solid()
	}
	for _, m := range set.automaton.Scan(key, &a.scan) {
		for _, o := range set.owners[m.Pattern] {
			if !a.decided[o.span] && (o.sure || set.confirm(a, o, int(m.End))) {
				a.decided[o.span] = true
				a.present = append(a.present, o.span)
			}
		}
	}
	for _, i := range a.present {
		a.decided[i] = false
	}
}

// confirm checks an alternative whose key first occurs up to the offset end in the folded answer.
func (set *Set) confirm(a *Answer, o owner, end int) bool {
	s := set.Spans[o.span]
	if set.literal {
		return s.occurs(a, o.finder, 0)
	}
	p, w := o.finder.(*phrase), a.Words()
	r, ok := p.find(a, w.FromSolid(end-len(p.words.Solid())), sound)
	return ok && (s.unconditional() || s.occurs(a, p, w.Start(r.First)))
}
