package problem

import (
	"strings"

	"goldspan/engine/internal/base/spelling"
)

// DidYouMean is the hint for a mistyped name. It is empty if no known name is close: within one slip
// in three letters, or a long part of the other.
func DidYouMean(name string, known []string) string {
	const longest = 64
	typed := []rune(strings.ToLower(strings.TrimLeft(name, "-")))
	typed = typed[:min(len(typed), longest)]
	best, least := "", longest
	for _, k := range known {
		lower := []rune(strings.ToLower(strings.TrimLeft(k, "-")))
		d := spelling.Distance(typed, lower, longest)
		short, long := min(len(typed), len(lower)), max(len(typed), len(lower))
		isClose := d*3 <= long && d < short
		if short > 2 && short*3 >= long && (strings.Contains(string(lower), string(typed)) || strings.Contains(string(typed), string(lower))) {
			d, isClose = min(d, 2), true
		}
		if isClose && d < least {
			best, least = k, d
		}
	}
	if best == "" {
		return ""
	}
	return "did you mean " + Quote(best) + "?"
}
