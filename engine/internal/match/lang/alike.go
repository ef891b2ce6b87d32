package lang

import (
	"bytes"

	"goldspan/engine/internal/base/spelling"
)

// AreAlike reports whether two folded words are so alike, in any language, that a person might take one
// for the other: they start alike, one ends the other, or they are a slip or two apart.
func AreAlike(x, y []byte) bool {
	const enough, longest = 4, 40
	if len(x) > len(y) {
		x, y = y, x
	}
	common := commonStart(x, y)
	switch {
	case len(x) < enough || len(y) > longest:
		return false
	case common > enough || common == enough && len(x) <= enough+2, bytes.HasSuffix(y, x):
		return true
	}
	slips := min(len(y)/4, 2)
	return common > 0 && len(y) > enough && spelling.Distance(x, y, slips) <= slips
}
