package problem

import (
	"strings"

	"goldspan/engine/internal/base/spelling"
)

// Nearest returns the known name that is closest to name, or "" if none is known.
func Nearest(name string, known []string) string {
	const longest = 64
	typed := []rune(strings.ToLower(name))
	typed = typed[:min(len(typed), longest)]
	best, least := "", 2*longest
	for _, k := range known {
		lower := strings.ToLower(k)
		d := spelling.Distance(typed, []rune(lower), longest)
		if len(typed) > 2 && len(lower) > 2 && (strings.Contains(lower, string(typed)) || strings.Contains(string(typed), lower)) {
			d = min(d, 2)
		}
		if d < least {
			best, least = k, d
		}
	}
	return best
}

// DidYouMean is the hint for a mistyped name.
func DidYouMean(name string, known []string) string {
	if len(known) == 0 {
		return ""
	}
	return "did you mean " + Quote(Nearest(name, known)) + "?"
}
