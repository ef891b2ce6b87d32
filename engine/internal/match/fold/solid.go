package fold

import "sort"

// Stretch is a run of tokens.
type Stretch struct{ First, Last int }

// Solid is the folded tokens with nothing between them, in which "quick sort" and "quicksort" are one.
func (w *Words) Solid() []byte {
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

// SolidAt is the offset in Solid at which token i starts.
func (w *Words) SolidAt(i int) int { return int(w.Tokens[i].Key) - i - 1 }

// SolidRun is the part of Solid that a stretch covers.
func (w *Words) SolidRun(s Stretch) []byte { return w.Solid()[w.SolidAt(s.First):w.SolidAt(s.Last+1)] }

// FromSolid returns the first token that starts at or after an offset in Solid, or Len.
func (w *Words) FromSolid(offset int) int {
	return sort.Search(w.Len(), func(i int) bool { return w.SolidAt(i) >= offset })
}
