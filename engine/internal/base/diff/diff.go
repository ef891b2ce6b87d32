// Package diff compares two texts line by line.
package diff

import (
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"
)

// Kind says what became of a line.
type Kind string

// The kinds of line. A Gap stands for unchanged lines that are left out.
const (
	Same    Kind = "same"
	Added   Kind = "added"
	Removed Kind = "removed"
	Gap     Kind = "gap"
)

// context is how many unchanged lines are kept on each side of a change.
const context = 3

// Line is one line of a diff, without its line break.
type Line struct {
	Kind Kind   `json:"kind"`
	Text string `json:"text"`
}

// Lines returns the lines to remove and add that turn before into after, with some context.
func Lines(before, after string) []Line {
	var lines []Line
	emit := func(kind Kind, text string) {
		for line := range strings.Lines(text) {
			lines = append(lines, Line{kind, strings.TrimSuffix(line, "\n")})
		}
	}
	at := 0
	for _, edit := range udiff.Lines(before, after) {
		emit(Same, before[at:edit.Start])
		emit(Removed, before[edit.Start:edit.End])
		emit(Added, edit.New)
		at = edit.End
	}
	emit(Same, before[at:])
	return shorten(lines)
}

func shorten(lines []Line) []Line {
	short := []Line{}
	for i, line := range lines {
		nearby := lines[max(i-context, 0):min(i+context+1, len(lines))]
		if slices.ContainsFunc(nearby, func(l Line) bool { return l.Kind != Same }) {
			short = append(short, line)
		} else if len(short) == 0 || short[len(short)-1].Kind != Gap {
			short = append(short, Line{Kind: Gap})
		}
	}
	return short
}

// Text writes lines with the signs of a unified diff.
func Text(lines []Line) string {
	signs := map[Kind]string{Same: " ", Added: "+", Removed: "-", Gap: "@@"}
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(signs[line.Kind] + line.Text + "\n")
	}
	return text.String()
}
