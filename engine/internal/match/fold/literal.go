package fold

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"sort"
	"unicode"
	"unicode/utf8"

	"goldspan/engine/internal/base/swar"
)

// Literal is a text lower-cased, trimmed, and with each run of white space as one space.
type Literal struct {
	// KeepCase leaves letters as they are.
	KeepCase bool
	// Key is the folded text.
	Key []byte

	source []byte
	// origin[i] is the offset of the source rune behind Key[i]. It is filled on first use.
	origin []int32
}

// LiteralKey folds a text that is kept, such as a contract's span.
func LiteralKey(text string, keepCase bool) []byte {
	l := Literal{KeepCase: keepCase}
	l.Read([]byte(text))
	return l.Key
}

// Read replaces l's content with the folded source, which l goes on referring to.
func (l *Literal) Read(source []byte) {
	l.source, l.origin = source, l.origin[:0]
	out := slices.Grow(l.Key[:0], len(source)+8)
	lower := uint64(0x20 * swar.Ones)
	if l.KeepCase {
		lower = 0
	}
	for i := 0; i < len(source); {
		if out, i = appendPlainRun(out, source, i, lower); i == len(source) {
			break
		}
		var size int
		out, size = l.appendRune(out, source[i:])
		i += size
	}
	if n := len(out); n > 0 && out[n-1] == ' ' {
		out = out[:n-1]
	}
	l.Key = out
}

// appendPlainRun folds eight bytes at a time, up to the first byte that needs more than lower-casing:
// a control character, a second space, or part of a character beyond ASCII.
func appendPlainRun(out, source []byte, i int, lower uint64) ([]byte, int) {
	n := len(out)
	out = out[:cap(out)]
	afterSpace := uint64(0)
	if n == 0 || out[n-1] == ' ' {
		afterSpace = 0x80
	}
	for len(source) >= 8 && n+8 <= len(out) {
		// The last load is moved back to fit. The zeros that this shifts in stop the run.
		from := min(i, len(source)-8)
		w := binary.LittleEndian.Uint64(source[from:]) >> (8 * uint(i-from))
		low := w &^ swar.Highs
		printable, spaces := (low+(0x80-' ')*swar.Ones)&swar.Highs, ^(low^' '*swar.Ones+0x7f*swar.Ones)&swar.Highs
		upper := (low + (0x80-'A')*swar.Ones) &^ (low + (0x7f-'Z')*swar.Ones)
		binary.LittleEndian.PutUint64(out[n:], w|upper>>2&lower)
		if stops := (w|^printable)&swar.Highs | spaces&(spaces<<8|afterSpace); stops != 0 {
			good := bits.TrailingZeros64(stops) >> 3
			return out[:n+good], i + good
		}
		afterSpace, i, n = spaces>>56, i+8, n+8
	}
	return out[:n], i
}

// appendRune folds the first rune of rest, and returns its size there.
func (l *Literal) appendRune(out, rest []byte) ([]byte, int) {
	r, size := rune(rest[0]), 1
	switch {
	case r > ' ' && r < utf8.RuneSelf:
		if isUpper(rest[0]) && !l.KeepCase {
			r |= 0x20
		}
		return append(out, byte(r)), 1
	case r >= utf8.RuneSelf:
		r, size = utf8.DecodeRune(rest)
	}
	switch {
	case unicode.IsSpace(r):
		if len(out) > 0 && out[len(out)-1] != ' ' {
			out = append(out, ' ')
		}
		return out, size
	case l.KeepCase || r >= 0x2000 && r < 0x2100 || isHan(r):
	case r == 'ς': // Lower-casing Σ gives σ or ς, depending on its place in the word.
		r = 'σ'
	default:
		r = unicode.ToLower(r)
	}
	return utf8.AppendRune(out, r), size
}

// trace folds the source again, slowly, to learn where each byte of Key came from.
func (l *Literal) trace() {
	if len(l.origin) > 0 {
		return
	}
	out := l.Key[:0]
	for i := 0; len(out) < len(l.Key); {
		var size int
		out, size = l.appendRune(out, l.source[i:])
		for len(l.origin) < len(out) {
			l.origin = append(l.origin, int32(i))
		}
		i += size
	}
}

// Place returns the offsets in the source of Key[start:end].
func (l *Literal) Place(start, end int) (int, int) {
	l.trace()
	last := int(l.origin[end-1])
	_, size := utf8.DecodeRune(l.source[last:])
	return int(l.origin[start]), last + size
}

// From returns the first offset in Key that comes from an offset in the source or after it.
func (l *Literal) From(offset int) int {
	if offset == 0 {
		return 0
	}
	l.trace()
	return sort.Search(len(l.origin), func(i int) bool { return int(l.origin[i]) >= offset })
}
