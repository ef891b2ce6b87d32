package suggest

import "math/bits"

// set has one bit for each answer of a sample.
type set []uint64

func newSet(size int) set { return make(set, (size+63)/64) }

func fullSet(size int) set {
	s := newSet(size)
	for i := range size {
		s.add(i)
	}
	return s
}

func (s set) add(i int)      { s[i/64] |= 1 << (i % 64) }
func (s set) has(i int) bool { return s[i/64]>>(i%64)&1 == 1 }
func (s set) count() int     { return s.shared(s) }

// shared counts the members that s and o have in common.
func (s set) shared(o set) (n int) {
	o = o[:len(s)]
	for i, w := range s {
		n += bits.OnesCount64(w & o[i])
	}
	return n
}

// with is the members of s that are in o, or for in false, those that are not.
func (s set) with(o set, in bool) set {
	out := make(set, len(s))
	for i, w := range s {
		if out[i] = w & o[i]; !in {
			out[i] = w &^ o[i]
		}
	}
	return out
}
