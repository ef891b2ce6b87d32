package automaton

import "encoding/binary"

// Bits finds patterns of at most 64 bytes in all, and every start of one (shift-and, after Baeza-Yates and
// Gonnet). Each byte of each pattern has a bit, which is set while the text ends with the pattern up to that
// byte. No step waits for a load from a table of states, which is what bounds an [Automaton].
type Bits struct {
	// holds gives, for a byte value, the bits of the pattern bytes that it matches.
	holds  [256]uint64
	firsts uint64
	used   int
}

// Add returns the bit of the pattern's first byte, which those of the rest follow, or 0 if it does not fit.
// A small ASCII letter also matches its capital.
func (b *Bits) Add(pattern []byte) (first uint64) {
	if b.used+len(pattern) > 64 {
		return 0
	}
	first = 1 << b.used
	for _, c := range pattern {
		if b.holds[c] |= 1 << b.used; c >= 'a' && c <= 'z' {
			b.holds[c-0x20] |= 1 << b.used
		}
		b.used++
	}
	b.firsts |= first
	return first
}

// Scan returns the bits that were ever set.
func (b *Bits) Scan(text []byte) (seen uint64) {
	holds, firsts := &b.holds, b.firsts
	var live uint64
	for ; len(text) >= 8; text = text[8:] {
		eight := binary.LittleEndian.Uint64(text)
		p := (live<<1 | firsts) & holds[byte(eight)]
		q := (p<<1 | firsts) & holds[byte(eight>>8)]
		r := (q<<1 | firsts) & holds[byte(eight>>16)]
		s := (r<<1 | firsts) & holds[byte(eight>>24)]
		t := (s<<1 | firsts) & holds[byte(eight>>32)]
		u := (t<<1 | firsts) & holds[byte(eight>>40)]
		v := (u<<1 | firsts) & holds[byte(eight>>48)]
		live = (v<<1 | firsts) & holds[byte(eight>>56)]
		seen |= p | q | r | s | t | u | v | live
	}
	for _, c := range text {
		live = (live<<1 | firsts) & holds[c]
		seen |= live
	}
	return seen
}
