package main

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf16"
)

// pieces is a text, cut where another text may share a stretch of it.
type pieces []string

func (text pieces) String() string { return strings.Join(text, "") }

// shortestShared is the length below which a piece is no dearer than a reference to it.
const shortestShared = 64

// recipe spells a text for a page that holds the given parts. Each piece that stands in a part becomes
// [part, start, end], in UTF-16 units, and any other stays as it is. site/src/shell/handouts.ts follows it.
func (text pieces) recipe(parts map[string]string) []any {
	steps := make([]any, len(text))
	for i, piece := range text {
		steps[i] = piece
		for _, name := range slices.Sorted(maps.Keys(parts)) {
			if before, _, found := strings.Cut(parts[name], piece); found && len(piece) >= shortestShared {
				start := units(before)
				steps[i] = []any{name, start, start + units(piece)}
				break
			}
		}
	}
	return steps
}

func units(text string) (n int) {
	for _, r := range text {
		n += utf16.RuneLen(r)
	}
	return n
}
