package loose

import (
	"math/bits"
	"slices"
)

// index sorts a text's terms by their first byte, so that a span is compared only with those that could be its own.
type index struct {
	indexed bool
	// sorted has the terms of each first byte in order, from the offset in from. Numbers and dates have the byte 0, and denials 1.
	sorted []start
	from   [257]int32
	marks  []uint64
	found  []int32
}

// start is a term by its number, with the second and third letters if it is a plain word.
type start struct {
	term          int32
	second, third byte
}

// fewTerms are gone through sooner than indexed.
const fewTerms = 64

func startOf(x *term) (first byte, s start) {
	switch {
	case x.text == "":
		return 0, s
	case x.kind == negation:
		return 1, s
	case x.kind == word && !x.upper && len(x.text) > 2:
		s.second, s.third = x.text[1], x.text[2]
	}
	return x.text[0], s
}

// isNear is false for two plain words whose next two letters have nothing in common. No slip, form or compound makes one of the other.
func (x start) isNear(y start) bool {
	return x.second == 0 || y.second == 0 || x.second == y.second || x.second == y.third || x.third == y.second || x.third == y.third
}

func (t *Text) makeIndex() {
	t.indexed, t.from, t.sorted = true, [257]int32{}, slices.Grow(t.sorted[:0], len(t.terms))[:len(t.terms)]
	for j := range t.terms {
		first, _ := startOf(&t.terms[j])
		t.from[first]++
	}
	for i := 1; i < len(t.from); i++ {
		t.from[i] += t.from[i-1]
	}
	for j := len(t.terms) - 1; j >= 0; j-- {
		first, s := startOf(&t.terms[j])
		t.from[first]--
		s.term = int32(j)
		t.sorted[t.from[first]] = s
	}
}

// candidates lists, in order, the terms that may stand for one of the reading's.
func (t *Text) candidates(r *reading) []int32 {
	t.found = t.found[:0]
	if len(t.terms) <= fewTerms {
		for j := range t.terms {
			t.found = append(t.found, int32(j))
		}
		return t.found
	}
	if !t.indexed {
		t.makeIndex()
	}
	// Marks put the terms of several wants in order.
	t.marks = slices.Grow(t.marks[:0], len(t.terms)/64+1)[:len(t.terms)/64+1]
	clear(t.marks)
	for i := range r.wants {
		first, want := startOf(&r.wants[i])
		for _, s := range t.sorted[t.from[first]:t.from[int(first)+1]] {
			if s.isNear(want) {
				t.marks[s.term/64] |= 1 << (s.term % 64)
			}
		}
	}
	for i, marks := range t.marks {
		for ; marks != 0; marks &= marks - 1 {
			t.found = append(t.found, int32(i*64+bits.TrailingZeros64(marks)))
		}
	}
	return t.found
}
