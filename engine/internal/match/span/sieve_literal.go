package span

import (
	"bytes"
	"unicode/utf8"

	"goldspan/engine/internal/match/automaton"
)

// literalSieve looks for all the spans of a small set at once, and for the starts of their words.
type literalSieve struct {
	bits automaton.Bits
	keys []literalKey
	// raw is true if the answer need not be folded, unless it has one of the odd letters that lower-case to ASCII.
	raw bool
	odd uint64
}

// literalKey ties bits of the scan to the bit of a span.
type literalKey struct {
	span, whole, heads uint64
	sure               bool
}

// newLiteralSieve returns nil if the spans do not fit.
func newLiteralSieve(spans []*Span) *literalSieve {
	s := &literalSieve{raw: true}
	fits := true
	add := func(pattern []byte) (first, last uint64) {
		first = s.bits.Add(pattern)
		fits = fits && first != 0
		return first, first << (len(pattern) - 1)
	}
	for _, odd := range [...]string{"\u212a", "\u0130"} {
		_, last := add([]byte(odd))
		s.odd |= last
	}
	for i, span := range spans {
		for _, f := range span.alternatives {
			f, ok := f.(*literalFinder)
			if !ok || len(s.keys) == mostSifted {
				return nil
			}
			first, last := add(f.lower)
			key := literalKey{span: 1 << i, whole: last, sure: span.unconditional() && !f.keepCase}
			for _, head := range f.heads {
				if bytes.HasPrefix(f.lower, head) {
					key.heads |= first << (len(head) - 1)
				} else {
					_, last := add(head)
					key.heads |= last
				}
			}
			s.keys = append(s.keys, key)
			s.raw = s.raw && !bytes.ContainsFunc(f.lower, func(r rune) bool { return r == ' ' || r >= utf8.RuneSelf })
		}
	}
	if !fits {
		return nil
	}
	return s
}

func (s *literalSieve) sift(a *Answer) (found sifting) {
	var seen uint64
	if s.raw {
		seen = s.bits.Scan(a.text)
	}
	if !s.raw || seen&s.odd != 0 {
		seen = s.bits.Scan(a.literalOf(false).Key)
	}
	for i := range s.keys {
		switch key := &s.keys[i]; {
		case seen&key.whole != 0 && key.sure:
			found.sure |= key.span
		case seen&key.whole != 0:
			found.maybe |= key.span
		case seen&key.heads != 0:
			found.near |= key.span
		}
	}
	// Literal matching reads no words, and so no denials.
	found.calm = true
	return found
}
