// Package diff compares two texts line by line.
package diff

import (
	"slices"
	"strings"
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

const (
	// context is how many unchanged lines are kept on each side of a change.
	context = 3
	// mostCells bounds the table of common lines. Past it, texts show as wholly replaced.
	mostCells = 1 << 22
)

// Line is one line of a diff, without its line break.
type Line struct {
	Kind Kind   `json:"kind"`
	Text string `json:"text"`
}

// Lines returns the fewest lines to remove and add that turn before into after, with some context.
func Lines(before, after string) []Line {
	a, b := slices.Collect(strings.Lines(before)), slices.Collect(strings.Lines(after))
	common := commonLengths(a, b)
	var lines []Line
	emit := func(kind Kind, text string) { lines = append(lines, Line{kind, strings.TrimSuffix(text, "\n")}) }
	for i, j := 0, 0; i < len(a) || j < len(b); {
		switch {
		case i < len(a) && j < len(b) && a[i] == b[j]:
			emit(Same, a[i])
			i, j = i+1, j+1
		case j == len(b) || i < len(a) && (common == nil || common[i+1][j] >= common[i][j+1]):
			emit(Removed, a[i])
			i++
		default:
			emit(Added, b[j])
			j++
		}
	}
	return shorten(lines)
}

// commonLengths gives the length of the longest common subsequence of each a[i:] and b[j:].
func commonLengths(a, b []string) [][]int32 {
	if (len(a)+1)*(len(b)+1) > mostCells {
		return nil
	}
	table := make([][]int32, len(a)+1)
	table[len(a)] = make([]int32, len(b)+1)
	for i := len(a) - 1; i >= 0; i-- {
		table[i] = make([]int32, len(b)+1)
		for j := len(b) - 1; j >= 0; j-- {
			if table[i][j] = max(table[i+1][j], table[i][j+1]); a[i] == b[j] {
				table[i][j] = table[i+1][j+1] + 1
			}
		}
	}
	return table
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
