// Package span finds one span of a contract in an answer, and explains what it forgave or nearly found.
//
// Every place in this package is a byte offset in the answer's text.
package span

import (
	"strconv"

	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/match/value"
)

// Mode is how a span's text is compared with an answer.
type Mode string

// The match modes.
const (
	Literal Mode = "literal"
	Words   Mode = "words"
	Loose   Mode = "loose"
)

// Spec is a span as its author wrote it. Any is set, or else the field of one [Kind].
type Spec struct {
	// Any holds the alternatives. A span written as a plain string has one.
	Any   []string
	Regex string
	// Number and Tolerance are kept as typed.
	Number, Tolerance string
	// Unit holds the spellings of which one must follow the number.
	Unit []string
	// Quantity is a number with its unit, and Math an expression.
	Quantity, Math string
	// Figures is the count of significant figures that is asked for, or 0.
	Figures int
	// Form is one of [Forms], or empty.
	Form    string
	Formula string
	// Wildcard is the whole answer, with * for any text.
	Wildcard string
	Case     bool
	// Except holds longer phrases inside which the span does not count.
	Except []string
	Hint   string
	// Line is where the span stands in its file, or 0.
	Line int

	// gold is set where Math is a cell of a data set, and holds it as it was read.
	gold *value.Want
}

// Forms lists the forms that a math span can ask for.
var Forms = []string{"expanded", "factored", "lowest_terms"}

// Text is the span of one plain string.
func Text(text string) Spec { return Spec{Any: []string{text}} }

// GoldMath is the span of a data set's cell.
func GoldMath(want *value.Want) Spec { return Spec{Math: want.Text, gold: want} }

// Label names the span in results: its text as written, or its first alternative.
func (s Spec) Label() string {
	if len(s.Any) > 0 {
		return s.Any[0]
	}
	if k := s.Kind(); k != nil {
		return *k.Field(&s)
	}
	return ""
}

// MarshalJSON writes the span in the shortest form that a pack allows.
func (s Spec) MarshalJSON() ([]byte, error) {
	if len(s.Any) == 1 && !s.Case && len(s.Except) == 0 && s.Hint == "" {
		return jsonscan.AppendString(nil, s.Any[0]), nil
	}
	out := appendWords([]byte{'{'}, "any", s.Any)
	switch k := s.Kind(); {
	case k == numberKind:
		out = appendNumber(out, k.Key, s.Number)
	case k != nil:
		out = appendText(out, k.Key, *k.Field(&s))
	}
	out = appendWords(appendNumber(out, "tolerance", s.Tolerance), "unit", s.Unit)
	if out = appendText(out, "form", s.Form); s.Figures != 0 {
		out = jsonscan.AppendInt(out, "figures", s.Figures)
	}
	if s.Case {
		out = jsonscan.AppendTrue(out, "case")
	}
	return append(appendText(appendWords(out, "except", s.Except), "hint", s.Hint), '}'), nil
}

func appendText(dst []byte, key, text string) []byte {
	if text == "" {
		return dst
	}
	return jsonscan.AppendText(dst, key, text)
}

func appendWords(dst []byte, key string, words []string) []byte {
	if len(words) == 0 {
		return dst
	}
	return jsonscan.AppendList(dst, key, words, jsonscan.AppendString)
}

// appendNumber writes a number as text if a JavaScript reader would respell it, as it would 1.10.
func appendNumber(dst []byte, key, typed string) []byte {
	v, err := strconv.ParseFloat(typed, 64)
	if size := max(v, -v); err == nil && (v == 0 || size >= 1e-6 && size < 1e15) && strconv.FormatFloat(v, 'f', -1, 64) == typed {
		return append(jsonscan.AppendKey(dst, key), typed...)
	}
	return appendText(dst, key, typed)
}
