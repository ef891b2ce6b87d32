// Package yamltext writes a document as YAML that a person would be content to have typed.
//
// The YAML library's emitter would add to the page's size, and chooses styles for machines.
package yamltext

import (
	"slices"
	"strings"

	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/format/tree"
)

const (
	// width is the longest line that a list or an object is written on.
	width = 100
	// longestKey keeps a key within what YAML allows without the ? mark.
	longestKey = 1000
)

// spaced names the lists of a pack whose entries stand as blocks, with an empty line between them.
var spaced = []string{"items", "lesson"}

// Document writes a pack's top-level object.
func Document(n *tree.Node) string {
	var lines []string
	for _, m := range n.Members {
		if m.Key == "lab" || slices.Contains(spaced, m.Key) {
			lines = append(lines, "")
		}
		if !slices.Contains(spaced, m.Key) || len(m.Value.Items) == 0 {
			lines = append(lines, Member(m, 0)...)
			continue
		}
		lines = append(lines, m.Key+":")
		for i, entry := range m.Value.Items {
			if i > 0 {
				lines = append(lines, "")
			}
			lines = append(lines, BlockEntry(entry, 2)...)
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

// Member writes a key and its value, with the key at the given indentation.
func Member(m tree.Member, indent int) []string {
	margin, key := strings.Repeat(" ", indent), text(m.Key, false)
	if len(key) > longestKey {
		return append([]string{margin + "? " + key}, value(margin+":", m.Value, indent+2)...)
	}
	return value(margin+key+":", m.Value, indent+2)
}

// Entry writes one entry of a list, with its dash at the given indentation.
func Entry(n *tree.Node, indent int) []string {
	if _, fits := flow(n, width-indent-2); fits {
		return value(strings.Repeat(" ", indent)+"-", n, indent+2)
	}
	return BlockEntry(n, indent)
}

// BlockEntry is Entry, but gives each key of an object a line of its own however short they are.
func BlockEntry(n *tree.Node, indent int) []string {
	dash := strings.Repeat(" ", indent) + "-"
	if len(n.Members) == 0 {
		return value(dash, n, indent+2)
	}
	lines := block(n, indent+2)
	lines[0] = dash + lines[0][len(dash):]
	return lines
}

// value writes n after lead, which ends in a colon or a dash. Further lines stand at indent.
func value(lead string, n *tree.Node, indent int) []string {
	if len(n.Items)+len(n.Members) > 0 {
		if line, fits := flow(n, width-len(lead)-1); fits {
			return []string{lead + " " + line}
		}
		return append([]string{lead}, block(n, indent)...)
	}
	header, body, ok := literalBlock(n.Text)
	if !ok {
		return []string{strings.TrimSuffix(lead+" "+leaf(n, false), " ")}
	}
	lines := []string{lead + " " + header}
	for _, line := range body {
		if line != "" {
			line = strings.Repeat(" ", indent) + line
		}
		lines = append(lines, line)
	}
	return lines
}

func block(n *tree.Node, indent int) (lines []string) {
	for _, m := range n.Members {
		lines = append(lines, Member(m, indent)...)
	}
	for _, entry := range n.Items {
		lines = append(lines, Entry(entry, indent)...)
	}
	return lines
}

func leaf(n *tree.Node, inFlow bool) string {
	switch n.Kind {
	case jsonscan.Array:
		return "[]"
	case jsonscan.Object:
		return "{}"
	}
	return scalar(n, inFlow)
}

// flow writes n on one line, if that fits the room and holds no list of objects.
func flow(n *tree.Node, room int) (line string, fits bool) {
	if len(n.Items)+len(n.Members) == 0 {
		if len(n.Text) > room || strings.Contains(n.Text, "\n") {
			return "", false
		}
		line = leaf(n, true)
		return line, line != ""
	}
	add := func(key string, part *tree.Node) bool {
		written, ok := flow(part, room-len(line))
		line += ", " + key + written
		return ok && len(line) <= room
	}
	for _, entry := range n.Items {
		if entry.Kind == jsonscan.Object || !add("", entry) {
			return "", false
		}
	}
	for _, m := range n.Members {
		if !add(text(m.Key, true)+": ", m.Value) {
			return "", false
		}
	}
	if n.Kind == jsonscan.Array {
		return "[" + line[2:] + "]", true
	}
	return "{" + line[2:] + "}", true
}
