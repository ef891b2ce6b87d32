package loose

import "slices"

// index sorts a text's terms by their first byte, so that a span is compared only with those that could be its own.
type index struct {
	indexed bool
	// first and next chain the terms of each byte in order, counting from 1. Numbers and dates have the byte 0, and denials 1.
	first [256]int32
	next  []int32
	found []int32
}

// fewTerms are gone through sooner than indexed.
const fewTerms = 64

func keyOf(x *term) byte {
	switch {
	case x.text == "":
		return 0
	case x.kind == negation:
		return 1
	}
	return x.text[0]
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
		t.indexed, t.first, t.next = true, [256]int32{}, slices.Grow(t.next[:0], len(t.terms))[:len(t.terms)]
		for j := len(t.terms) - 1; j >= 0; j-- {
			key := keyOf(&t.terms[j])
			t.next[j], t.first[key] = t.first[key], int32(j+1)
		}
	}
	var buffer [mostTerms]int32
	heads := buffer[:0]
	for i := range r.wants {
		if head := t.first[keyOf(&r.wants[i])]; head > 0 && !slices.Contains(heads, head) {
			heads = append(heads, head)
		}
	}
	for len(heads) > 0 {
		least := 0
		for i, head := range heads {
			if head < heads[least] {
				least = i
			}
		}
		t.found = append(t.found, heads[least]-1)
		if heads[least] = t.next[heads[least]-1]; heads[least] == 0 {
			heads = slices.Delete(heads, least, least+1)
		}
	}
	return t.found
}
