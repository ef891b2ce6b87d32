package lang

import (
	"bytes"

	"goldspan/engine/internal/match/fold"
)

// IsCompound reports whether token i and the one before it may also be written as one word.
//
// A hyphen says so itself. Across a space both must be words of some weight, since small ones make
// others by chance: "a tom", "an ion", "in organic", "fact or".
func (l *Language) IsCompound(w *fold.Words, i int) bool {
	if w.Pauses(i) || w.Tokens[i-1].Kind != fold.Word || w.Tokens[i].Kind != fold.Word || w.Tokens[i].Gap&(fold.Quote|fold.Minus|fold.Dot) != 0 {
		return false
	}
	const shortestOpen = 7
	first, second := w.Text(i-1), w.Text(i)
	if w.Tokens[i].Gap&fold.Dash != 0 {
		// The hyphen of ab-c is a minus.
		return max(len(first), len(second)) > 2 || bytes.ContainsAny(first, "aeiou") && bytes.ContainsAny(second, "aeiou")
	}
	weighs := func(word []byte) bool {
		return l.Has(Particle, word) || len(word) > 4 || len(word) > 1 && !l.Has(Filler|Denial, word)
	}
	return l.Has(Compound, w.Run(i-1, i)) || weighs(first) && (l.Has(Particle, second) || weighs(second) && len(second) > 2 && len(first)+len(second) >= shortestOpen)
}
