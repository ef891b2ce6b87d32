package suggest

import "math/bits"

// set has one bit for each answer of a sample.
type set []uint64

func newSet(size int) set { return make(set, (size+63)/64) }

// fill makes s hold the first answers, and no others.
func (s set) fill(size int) {
	for i := range s {
		s[i] = 1<<min(max(size-64*i, 0), 64) - 1
	}
}

func (s set) add(i int)      { s[i>>6] |= 1 << (i & 63) }
func (s set) has(i int) bool { return s[i>>6]>>(i&63)&1 == 1 }
func (s set) count() int     { return s.shared(s) }

// shared counts the members that s and o have in common.
func (s set) shared(o set) (n int) {
	o = o[:len(s)]
	for i, w := range s {
		n += bits.OnesCount64(w & o[i])
	}
	return n
}

// keep makes s the members of among that are in o, or for in false, those that are not.
func (s set) keep(among, o set, in bool) {
	flip := ^uint64(0)
	if in {
		flip = 0
	}
	among, o = among[:len(s)], o[:len(s)]
	for i := range s {
		s[i] = among[i] & (o[i] ^ flip)
	}
}

// digest is the same for equal sets, and as good as never for others.
func (s set) digest() (d uint64) {
	for _, w := range s {
		high, low := bits.Mul64(d^w^0xa0761d6478bd642f, 0x9e3779b97f4a7c15)
		d = high ^ low
	}
	return d
}
