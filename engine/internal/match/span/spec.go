// Package span finds one span of a contract in an answer, and explains what it forgave or nearly found.
//
// Every place in this package is a byte offset in the answer's text.
package span

import (
	"strconv"

	"goldspan/engine/internal/format/jsonscan"
)

// Mode is how a span's text is compared with an answer.
type Mode string

// The match modes.
const (
	Literal Mode = "literal"
	Words   Mode = "words"
	Loose   Mode = "loose"
)

// Spec is a span as its author wrote it. Exactly one of Any, Regex, Number and Formula is set.
type Spec struct {
	// Any holds the alternatives. A span written as a plain string has one.
	Any   []string
	Regex string
	// Number and Tolerance are kept as typed.
	Number, Tolerance string
	// Unit holds the spellings of which one must follow the number.
	Unit    []string
	Formula string
	Case    bool
	// Except holds longer phrases inside which the span does not count.
	Except []string
	Hint   string
	// Line is where the span stands in its file, or 0.
	Line int
}

// Text is the span of one plain string.
func Text(text string) Spec { return Spec{Any: []string{text}} }

// Label names the span in results: its text as written, or its first alternative.
func (s Spec) Label() string {
	if len(s.Any) > 0 {
		return s.Any[0]
	}
	return s.Regex + s.Number + s.Formula
}

// MarshalJSON writes the span in the shortest form that a pack allows.
func (s Spec) MarshalJSON() ([]byte, error) {
	if len(s.Any) == 1 && !s.Case && len(s.Except) == 0 && s.Hint == "" {
		return jsonscan.AppendString(nil, s.Any[0]), nil
	}
	out := appendWords([]byte{'{'}, "any", s.Any)
	out = appendText(appendText(out, "regex", s.Regex), "formula", s.Formula)
	out = appendNumber(appendNumber(out, "number", s.Number), "tolerance", s.Tolerance)
	out = appendWords(out, "unit", s.Unit)
	if s.Case {
		out = append(jsonscan.AppendKey(out, "case"), "true"...)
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
