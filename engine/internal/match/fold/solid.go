package fold

import (
	"encoding/binary"
	"slices"
	"sort"
)

// Stretch is a run of tokens.
type Stretch struct{ First, Last int }

// Solid is the folded tokens with nothing between them, in which "quick sort" and "quicksort" are one.
func (w *Words) Solid() []byte {
	if w.Len() == 1 {
		return w.Text(0)
	}
	if len(w.solid) == 0 {
		solid, n := append(w.solid, w.Key...), 0
		for _, c := range solid {
			if solid[n] = c; c != ' ' {
				n++
			}
		}
		w.solid = solid[:n]
	}
	return w.solid
}

// MayHold is false for most texts that a long Solid does not hold, which spares a search for each of many spans.
func (w *Words) MayHold(text []byte) bool {
	const long, hashBits = 1 << 14, 19
	solid := w.Solid()
	if len(solid) < long {
		return true
	}
	hash := func(four []byte) uint64 { return uint64(binary.LittleEndian.Uint32(four)) * spread >> (64 - hashBits) }
	if len(w.fours) == 0 {
		w.fours = slices.Grow(w.fours, 1<<hashBits/64)[:1<<hashBits/64]
		clear(w.fours)
		for i := 0; i+4 <= len(solid); i++ {
			h := hash(solid[i:])
			w.fours[h/64] |= 1 << (h % 64)
		}
	}
	for i := 0; i+4 <= min(len(text), 64); i++ {
		if h := hash(text[i:]); w.fours[h/64]>>(h%64)&1 == 0 {
			return false
		}
	}
	return true
}

// SolidAt is the offset in Solid at which token i starts.
func (w *Words) SolidAt(i int) int { return int(w.Tokens[i].Key) - i - 1 }

// SolidRun is the part of Solid that a stretch covers.
func (w *Words) SolidRun(s Stretch) []byte { return w.Solid()[w.SolidAt(s.First):w.SolidAt(s.Last+1)] }

// FromSolid returns the first token that starts at or after an offset in Solid, or Len.
func (w *Words) FromSolid(offset int) int {
	return sort.Search(w.Len(), func(i int) bool { return w.SolidAt(i) >= offset })
}
