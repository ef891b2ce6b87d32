package fold

import (
	"encoding/binary"
	"math/bits"

	"goldspan/engine/internal/base/swar"
)

// prose reads on from i, which starts the text or follows only a space, through words of ASCII letters
// that stand between single spaces. It returns where it stopped. Most of an answer is such words, and
// none of them needs a rule of [Words.emit].
//
// It calls nothing, so that as wasm it is one tight loop; it stops where the buffers would have to grow.
func (w *Words) prose(i int) int {
	openPrefix := w.Rules.openPrefix
	text, key, tokens := w.text, w.Key[:cap(w.Key)], w.Tokens[:cap(w.Tokens)]
	k, n, gap := len(w.Key), len(w.Tokens), w.gap
	lower := uint64(0x20 * swar.Ones)
	if w.KeepCase {
		lower = 0
	}
	for length := 0; len(text) >= 8 && k+length+8 <= len(key) && n < len(tokens); {
		// The last load is moved back to fit, and zeros stand for what is past the end.
		from := min(i+length, len(text)-8)
		eight := binary.LittleEndian.Uint64(text[from:]) >> (8 * uint(i+length-from))
		binary.LittleEndian.PutUint64(key[k+length:], eight|lower)
		small := eight&^swar.Highs | 0x20*swar.Ones
		others := (eight | ^(small + (0x80-'a')*swar.Ones) | (small + (0x7f-'z')*swar.Ones)) & swar.Highs
		if others == 0 {
			length += 8
			continue
		}
		letters := bits.TrailingZeros64(others) >> 3
		next := byte(eight >> (8 * letters & 63))
		// An apostrophe, an underscore or a wider character may be part of the word.
		if length += letters; length == 0 || next > '?' || next == '\'' || length == 3 && small&0xffffff == openPrefix {
			break
		}
		key[k+length] = ' '
		tokens[n] = Token{Key: int32(k), Gap: gap, Kind: Word, start: int32(i), end: int32(i + length)}
		if i, k, n, gap = i+length, k+length+1, n+1, 0; next != ' ' {
			break
		}
		i, length, gap = i+1, 0, Space
	}
	w.Key, w.Tokens, w.gap = key[:k], tokens[:n], gap
	return i
}
