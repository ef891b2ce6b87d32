package runs

import (
	"math"
	"strconv"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/jsonscan"
)

// Name reads a task's id, which tools write as text or as a number.
func Name(v jsonscan.Value) (string, bool) {
	if v.Kind != jsonscan.String && v.Kind != jsonscan.Number {
		return "", false
	}
	name := v.Text()
	return name, name != ""
}

// Whole reads a whole number, which a data frame may have written as 3.0.
// One too large to count with reads as the largest that is not, so that it meets a limit.
func Whole(v jsonscan.Value) (int, bool) {
	if v.Kind != jsonscan.Number {
		return 0, false
	}
	f, err := strconv.ParseFloat(string(v.Raw), 64)
	if err != nil || f != math.Trunc(f) {
		return 0, false
	}
	return int(max(min(f, math.MaxInt32), math.MinInt32)), true
}

// Describe shows a faulty value inside a message.
func Describe(v jsonscan.Value) string {
	switch {
	case v.Kind == jsonscan.String:
		return problem.Quote(v.Text())
	case v.Kind == jsonscan.Bool, v.Kind == jsonscan.Number && len(v.Raw) <= 24:
		return string(v.Raw)
	}
	return v.Kind.String()
}

// Targets reads a right answer, or a list of them.
func Targets(v jsonscan.Value) (targets []string) {
	if text, ok := Name(v); ok {
		return []string{text}
	}
	for one := range v.Elements() {
		if text, ok := Name(one); ok {
			targets = append(targets, text)
		}
	}
	return targets
}
