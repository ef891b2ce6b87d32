package contract

import (
	"bytes"
	"slices"

	"goldspan/engine/internal/match/span"
)

// isDoubtful reports whether a person should look at an answer. It is given the spans that are present,
// and the best rule that holds, if any.
func (c *Contract) isDoubtful(a *span.Answer, present []int32, best *rule) bool {
	if best != nil && best.credit == 1 {
		sure := 0
		for _, i := range present {
			if best.required.has(i) && !c.set.IsShaky(a, i) {
				sure++
			}
		}
		return sure < best.needed
	}
	if !c.exactHolds(a.Text()) {
		return slices.ContainsFunc(c.exactKeys, func(key []byte) bool { return bytes.Equal(key, a.Words().Key) })
	}
	// An answer that meets a rule of less credit was foreseen by the author.
	for i := 0; best == nil && i < len(c.rules); i++ {
		if r := &c.rules[i]; r.credit == 1 && c.nearlyHolds(a, present, r) {
			return true
		}
	}
	return false
}

// nearlyHolds reports whether the answer comes close to each span that it lacks, and seems to deny each that is forbidden.
func (c *Contract) nearlyHolds(a *span.Answer, present []int32, r *rule) bool {
	found, forbidden := 0, false
	for _, i := range present {
		if r.required.has(i) {
			found++
		}
		forbidden = forbidden || c.banned.has(i) || r.forbidden.has(i)
	}
	if found >= r.needed && !forbidden {
		// Of the checks on arrangement, only this one guesses.
		return c.item.Only && !c.item.Whole && !c.item.Ordered
	}
	for i := r.required.from; i < r.required.to && found < r.needed && found+r.required.to-i >= r.needed; i++ {
		if !slices.Contains(present, int32(i)) && c.set.IsClose(a, i) {
			found++
		}
	}
	return found >= r.needed && !slices.ContainsFunc(present, func(i int32) bool {
		return (c.banned.has(i) || r.forbidden.has(i)) && !c.set.IsShaky(a, i)
	})
}
