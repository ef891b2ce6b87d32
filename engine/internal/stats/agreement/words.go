package agreement

import (
	"bytes"
	"math"
	"slices"
	"strconv"
	"strings"

	"goldspan/engine/internal/base/problem"
)

// Words are a user's own words for a pass and a fail. They go before the usual ones. A nil *Words has none.
type Words struct {
	Pass []string `json:"pass"`
	Fail []string `json:"fail"`
}

// Check refuses a blank word, and one that stands for both verdicts.
func (w *Words) Check() error {
	if w == nil {
		return nil
	}
	if slices.ContainsFunc(slices.Concat(w.Pass, w.Fail), func(word string) bool { return strings.TrimSpace(word) == "" }) {
		return problem.Problem{Code: "blank_word", Text: "a word for a verdict is blank", Hint: "a blank cell always means that there is no verdict"}
	}
	for _, word := range w.Pass {
		if holds(w.Fail, bytes.TrimSpace([]byte(word))) {
			return problem.Problem{Code: "word_for_both", Text: problem.Quote(word) + " is given as a word for a pass and for a fail", Hint: "keep one"}
		}
	}
	return nil
}

// Parse is [Parse] with these words. Once they name a step of a scale, such as 4, a 1 is no longer a pass by itself.
func (w *Words) Parse(cell []byte) Opinion {
	if w == nil {
		return Parse(cell)
	}
	if own := w.Own(cell); own.Decided() {
		return own
	}
	if _, numeric := number(bytes.TrimSpace(cell)); numeric && (slices.ContainsFunc(w.Pass, isStep) || slices.ContainsFunc(w.Fail, isStep)) {
		return Unrecognised
	}
	return Parse(cell)
}

// Own reads a cell in these words alone.
func (w *Words) Own(cell []byte) Opinion {
	switch {
	case w != nil && holds(w.Pass, bytes.TrimSpace(cell)):
		return Pass
	case w != nil && holds(w.Fail, bytes.TrimSpace(cell)):
		return Fail
	}
	return Unrecognised
}

// holds compares words in any case, and numbers by value.
func holds(words []string, cell []byte) bool {
	value, numeric := number(cell)
	return slices.ContainsFunc(words, func(word string) bool {
		word = strings.TrimSpace(word)
		if numeric {
			other, ok := number([]byte(word))
			return ok && other == value
		}
		return strings.EqualFold(word, string(cell))
	})
}

func isStep(word string) bool {
	value, numeric := number(bytes.TrimSpace([]byte(word)))
	return numeric && (value < 0 || value > 1)
}

// number reads a trimmed cell, with either decimal sign.
func number(cell []byte) (float64, bool) {
	if len(cell) == 0 || len(cell) > 32 || (cell[0] < '0' || cell[0] > '9') && cell[0] != '-' && cell[0] != '+' && cell[0] != '.' {
		return 0, false
	}
	value, err := strconv.ParseFloat(strings.Replace(string(cell), ",", ".", 1), 64)
	return value, err == nil && !math.IsInf(value, 0)
}
