// Package tree holds a JSON or YAML document with the line of each part, and decodes it while
// collecting every problem. Scalars keep the text that was typed, so 1.10 is not 1.1.
package tree

import (
	"bytes"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/jsonscan"
)

// Node is one value of a document. Its methods treat a nil node as an absent value.
type Node struct {
	Kind jsonscan.Kind
	// Text is a scalar as typed, without quotes or escapes.
	Text string
	// Typed marks a null that YAML spelled out, as null or ~. Where a word is due, it is that word.
	Typed bool
	// Line counts from 1; it is 0 where the document is not a file.
	Line    int
	Items   []*Node
	Members []Member
}

// Member is one key of an object, in the document's order.
type Member struct {
	Key   string
	Line  int
	Value *Node
}

// Is reports whether n is present and of that kind.
func (n *Node) Is(kind jsonscan.Kind) bool { return n != nil && n.Kind == kind }

// Get returns the value of an object's key, or nil.
func (n *Node) Get(key string) *Node {
	if n == nil {
		return nil
	}
	for _, m := range n.Members {
		if m.Key == key {
			return m.Value
		}
	}
	return nil
}

// FromJSON reads one JSON value. With lines false, every Line is 0.
func FromJSON(data []byte, lines bool) (*Node, error) {
	r := reader{data: data}
	if lines {
		r.line = 1
	}
	r.Reset(data, 0)
	n := r.node()
	if err := r.End(); err != nil {
		return nil, problem.From(err)
	}
	return n, nil
}

type reader struct {
	jsonscan.Scanner
	data          []byte
	line, counted int
}

func (r *reader) currentLine() int {
	if r.line > 0 {
		r.line += bytes.Count(r.data[r.counted:r.Pos()], []byte{'\n'})
		r.counted = r.Pos()
	}
	return r.line
}

func (r *reader) node() *Node {
	n := &Node{Kind: r.Peek()}
	n.Line = r.currentLine()
	switch n.Kind {
	case jsonscan.Object:
		r.Enter(jsonscan.Object)
		for key := r.NextKey(); key.Kind != jsonscan.None; key = r.NextKey() {
			line := r.currentLine()
			n.Members = append(n.Members, Member{key.Text(), line, r.node()})
		}
	case jsonscan.Array:
		for r.Enter(jsonscan.Array); r.NextElement(); {
			n.Items = append(n.Items, r.node())
		}
	default:
		n.Text = r.Value().Text()
	}
	return n
}

// MarshalJSON writes the node as JSON. A Number node always holds a number that JSON allows.
func (n *Node) MarshalJSON() ([]byte, error) { return n.appendJSON(nil), nil }

func (n *Node) appendJSON(dst []byte) []byte {
	switch {
	case n == nil || n.Kind == jsonscan.Null:
		return append(dst, "null"...)
	case n.Kind == jsonscan.String:
		return jsonscan.AppendString(dst, n.Text)
	case n.Kind == jsonscan.Array:
		dst = append(dst, '[')
		for _, item := range n.Items {
			dst = item.appendJSON(jsonscan.Comma(dst))
		}
		return append(dst, ']')
	case n.Kind == jsonscan.Object:
		dst = append(dst, '{')
		for _, m := range n.Members {
			dst = m.Value.appendJSON(jsonscan.AppendKey(dst, m.Key))
		}
		return append(dst, '}')
	}
	return append(dst, n.Text...)
}
