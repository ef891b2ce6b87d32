package editor

import (
	"slices"

	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/format/tree"
)

// SetID returns a piece's text with an id, and all else as it was, whether or not that is a valid item.
func SetID(text, id string) (string, error) {
	n := parseEntry(text)
	if n == nil || n.Kind != jsonscan.Object {
		return text, nil
	}
	n.Members = slices.DeleteFunc(n.Members, func(m tree.Member) bool { return m.Key == "id" })
	n.Members = slices.Insert(n.Members, 0, tree.Member{Key: "id", Value: &tree.Node{Kind: jsonscan.String, Text: id}})
	return setEntry(text, n)
}
