// Package problem is the one diagnostic type for packs, tables, logs and scripts.
//
// The small grader links this package, so it stays clear of fmt and encoding/json.
package problem

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

// Problem is one fault in a user's input. A place that does not apply is zero.
type Problem struct {
	Text   string `json:"text"`
	File   string `json:"file,omitempty"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
	// Row counts a table's data rows from 1.
	Row int `json:"row,omitempty"`
	// Hint says how to mend the fault.
	Hint string `json:"hint,omitempty"`
	// Code names the kind of fault, for programs. Text and Hint may be reworded, and Code may not.
	Code string `json:"code,omitempty"`
	// Option is the setting that would mend the fault, in snake case. Hint then says what to do with
	// it, in words that the command ends with a flag and the page with the name of a control.
	Option string `json:"option,omitempty"`
}

func (p Problem) Error() string {
	var place []string
	if p.File != "" {
		place = append(place, p.File)
	}
	if p.Row > 0 {
		place = append(place, "row "+strconv.Itoa(p.Row))
	}
	if p.Line > 0 {
		place = append(place, "line "+strconv.Itoa(p.Line))
	}
	text := p.Text
	if len(place) > 0 {
		text = strings.Join(place, ", ") + ": " + text
	}
	if p.Hint != "" {
		text += " (" + p.Hint + ")"
	}
	return text
}

// List is every fault found in one input.
type List []Problem

func (l List) Error() string {
	lines := make([]string, len(l))
	for i, p := range l {
		lines[i] = p.Error()
	}
	return strings.Join(lines, "\n")
}

// Err returns the list in the order of the input, or nil if it is empty.
func (l List) Err() error {
	if len(l) == 0 {
		return nil
	}
	slices.SortStableFunc(l, func(a, b Problem) int {
		if a.Line != b.Line {
			return a.Line - b.Line
		}
		return a.Row - b.Row
	})
	return l
}

// From returns the problems that err carries. Any other error becomes one problem without a place.
func From(err error) List {
	if err == nil {
		return nil
	}
	if l, ok := errors.AsType[List](err); ok {
		return l
	}
	if p, ok := errors.AsType[Problem](err); ok {
		return List{p}
	}
	return List{{Text: err.Error()}}
}

// InFile names the file in each of err's problems that has none.
func InFile(name string, err error) error {
	l := slices.Clone(From(err))
	for i := range l {
		if l[i].File == "" {
			l[i].File = name
		}
	}
	return l.Err()
}

// Quote shows a user's text inside a message, cut short if it is long.
func Quote(text string) string {
	const most = 60
	n := 0
	for i := range text {
		if n++; n > most {
			return strconv.Quote(text[:i] + "…")
		}
	}
	return strconv.Quote(text)
}
