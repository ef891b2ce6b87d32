package packfile

import (
	"slices"
	"strings"

	"goldspan/engine/internal/course/pack"
	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/format/tree"
)

// spansIn reads a cell of spans. The strongest separator in it divides them, so that a span can hold
// a weaker one: a line break, else a semicolon, else a comma. A bar divides the alternatives of one span.
func spansIn(cell string) []*tree.Node {
	if written := writtenOut(cell); written != nil {
		return written
	}
	parts := byStrongest(cell, "\n", ";", ",")
	spans := texts(parts)
	for i, part := range parts {
		if alternatives := alternativesIn(part); len(alternatives) > 1 {
			spans[i] = object(member("any", list(texts(alternatives)...)))
		}
	}
	return spans
}

// byStrongest cuts a cell at the first of the separators that it has.
func byStrongest(cell string, separators ...string) (parts []string) {
	for _, separator := range separators {
		if parts = split(cell, separator); len(parts) != 1 || parts[0] != cell {
			break
		}
	}
	return parts
}

// alternativesIn cuts a text at its bars. Those that stand at an end or side by side are notation, as in |x| and a || b.
func alternativesIn(text string) []string {
	if slices.Contains(strings.Split(text, "|"), "") {
		return []string{text}
	}
	return byStrongest(text, "|")
}

// writtenOut reads a cell that holds a list or a span as a pack would write it, or returns nil.
// A list of numbers alone, such as [0, 1], is more likely an answer, and a set such as {a, b} always is.
func writtenOut(cell string) []*tree.Node {
	if !strings.HasPrefix(cell, "[") && !strings.HasPrefix(cell, "{") {
		return nil
	}
	n, err := pack.Parse([]byte(cell))
	if err != nil {
		return nil
	}
	entries := tree.OneOrMany(n)
	isNumber := func(n *tree.Node) bool { return n.Kind == jsonscan.Number }
	if n.Kind == jsonscan.Object && !strings.Contains(cell, ":") || len(entries) > 0 && len(slices.DeleteFunc(slices.Clone(entries), isNumber)) == 0 {
		return nil
	}
	return append([]*tree.Node{}, entries...)
}

// split cuts text at the separators that stand outside brackets and numbers, and drops blank parts.
func split(text, separators string) (parts []string) {
	add := func(part string) {
		if part = strings.TrimSpace(part); part != "" {
			parts = append(parts, part)
		}
	}
	isDigit := func(i int) bool { return i >= 0 && i < len(text) && '0' <= text[i] && text[i] <= '9' }
	depth, start := 0, 0
	for i, c := range text {
		switch {
		case strings.ContainsRune("([{", c):
			depth++
		case strings.ContainsRune(")]}", c):
			depth = max(depth-1, 0)
		case !strings.ContainsRune(separators, c), c == ',' && isDigit(i-1) && isDigit(i+1):
		case depth == 0 || c == '\n':
			add(text[start:i])
			depth, start = 0, i+1
		}
	}
	add(text[start:])
	return parts
}
