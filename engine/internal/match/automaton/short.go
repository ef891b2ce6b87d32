package automaton

import (
	"encoding/binary"
	"math/bits"
)

// short serves patterns of at most 64 bytes in all, as most contracts have (shift-and, after Baeza-Yates
// and Gonnet). Each byte of each pattern has a bit, which is set while the text ends with the pattern up
// to that byte. No step waits for a load from a table of states, which is what bounds the general scan.
type short struct {
	// holds gives, for a byte value, the bits of the pattern bytes that equal it.
	holds         [256]uint64
	firsts, lasts uint64
}

// newShort returns nil if the patterns do not fit.
func newShort(patterns [][]byte) *short {
	s, used := new(short), 0
	for _, p := range patterns {
		if used+len(p) > 64 {
			return nil
		}
		s.firsts |= 1 << used
		for _, c := range p {
			s.holds[c] |= 1 << used
			used++
		}
		s.lasts |= 1 << (used - 1)
	}
	return s
}

func (s *short) scan(text []byte, scratch *Scratch) []Match {
	found, n := &scratch.few, 0
	holds, firsts, wanted := &s.holds, s.firsts, s.lasts
	var live uint64
	for i := 0; i < len(text); {
		// Steps are taken four at a time until a pattern ends among them, and those four again singly.
		for ; i+4 <= len(text); i += 4 {
			four := binary.LittleEndian.Uint32(text[i:])
			a := (live<<1 | firsts) & holds[byte(four)]
			b := (a<<1 | firsts) & holds[byte(four>>8)]
			c := (b<<1 | firsts) & holds[byte(four>>16)]
			d := (c<<1 | firsts) & holds[byte(four>>24)]
			if (a|b|c|d)&wanted != 0 {
				break
			}
			live = d
		}
		for end := min(i+4, len(text)); i < end; i++ {
			live = (live<<1 | firsts) & holds[text[i]]
			for live&wanted != 0 {
				last := uint64(1) << bits.TrailingZeros64(live&wanted)
				found[n&63] = Match{int32(bits.OnesCount64(s.lasts & (last - 1))), int32(i + 1)}
				n, wanted = n+1, wanted&^last
			}
		}
	}
	return found[:n]
}
