package pack

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/format/tree"
)

var errTooDeep = "YAML is nested deeper than " + limit.Count(limit.Depth) + " levels"

func fromYAML(text []byte) (*tree.Node, error) {
	loader, err := yaml.NewLoader(bytes.NewReader(text))
	if err != nil {
		return nil, err
	}
	var document, second yaml.Node
	if err := loader.Load(&document); errors.Is(err, io.EOF) {
		return nil, problem.Problem{Text: "the pack is empty", Hint: "a pack starts with goldspan: 1 and lists its questions under items"}
	} else if err != nil {
		return nil, syntaxProblem(err, text)
	}
	if err := loader.Load(&second); err == nil && (len(second.Content) != 1 || second.Content[0].Tag != "!!null") {
		return nil, problem.Problem{Line: second.Line, Text: "a second YAML document starts here, and a pack is one", Hint: "remove the ---"}
	} else if err != nil && !errors.Is(err, io.EOF) {
		return nil, syntaxProblem(err, text)
	}
	if err := checkExpansion(&document); err != nil {
		return nil, err
	}
	var c converter
	n := c.convert(&document)
	return n, c.Problems.Err()
}

func syntaxProblem(err error, text []byte) error {
	e, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		return problem.Problem{Text: "invalid YAML: " + err.Error()}
	}
	p := problem.Problem{Text: "invalid YAML: " + e.Message, Line: e.Mark.Line, Column: e.Mark.Column}
	if e.ContextMark.Line > 0 && e.ContextMark.Line != p.Line {
		p.Text += ", " + e.ContextMsg + " that starts on line " + strconv.Itoa(e.ContextMark.Line)
	}
	var line []byte
	if lines := bytes.Split(text, []byte{'\n'}); p.Line > 0 && p.Line <= len(lines) {
		line = lines[p.Line-1]
	}
	switch {
	case strings.Contains(e.Message, "depth"):
		p.Text = errTooDeep
	case bytes.HasPrefix(bytes.TrimLeft(line, " "), []byte{'\t'}):
		p.Hint = "indent with spaces, not tabs"
	case bytes.HasPrefix(bytes.TrimSpace(text), []byte("//")):
		p.Hint = "remove the comment at the top: neither JSON nor YAML has // comments"
	case bytes.Contains(text, []byte(":\u00a0")) || bytes.Contains(text, []byte("\n\u00a0")):
		p.Hint = "the file has a no-break space (U+00A0) after a colon or in an indent, as text copied from a web page may; type a plain space"
	case strings.Contains(e.Message, "escape"):
		p.Hint = "put text with a backslash in 'single quotes'"
	case strings.Contains(e.Message, "mapping values"):
		p.Hint = "check the indentation, and put text that holds a colon in quotes"
	default:
		p.Hint = "check the indentation and brackets, and put text in quotes if it starts with a symbol or holds , ? : or #"
	}
	return p
}

// converter turns YAML's nodes into the tree, with their aliases expanded.
type converter struct{ tree.Decoder }

func (c *converter) convert(y *yaml.Node) *tree.Node {
	n := &tree.Node{Line: y.Line, Kind: jsonscan.Null}
	if y.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(y.Tag, "!!") {
		c.Fail(n, "YAML reads "+problem.Quote(y.Tag)+" as a tag", "put text that starts with ! in quotes")
	}
	switch y.Kind {
	case yaml.DocumentNode:
		return c.convert(y.Content[0])
	case yaml.AliasNode:
		return c.convert(y.Alias)
	case yaml.ScalarNode:
		readScalar(y, n)
	default:
		c.readCollection(y, n)
	}
	return n
}

// readScalar keeps the text as typed. A scalar has a kind other than String only where JSON would read it so.
func readScalar(y *yaml.Node, n *tree.Node) {
	n.Kind, n.Text = jsonscan.String, y.Value
	if y.Style != 0 {
		return
	}
	if y.Tag == "!!null" {
		n.Kind, n.Typed = jsonscan.Null, y.Value != ""
	} else if y.Tag != "!!str" {
		if v, err := jsonscan.Parse([]byte(y.Value), false); err == nil {
			n.Kind = v.Kind
		}
	}
}

func (c *converter) readCollection(y *yaml.Node, n *tree.Node) {
	if y.Kind == yaml.SequenceNode {
		n.Kind = jsonscan.Array
		for _, item := range y.Content {
			n.Items = append(n.Items, c.convert(item))
		}
		return
	}
	n.Kind = jsonscan.Object
	var merged []*tree.Node
	for pair := range slices.Chunk(y.Content, 2) {
		key, value := c.convert(pair[0]), c.convert(pair[1])
		if pair[0].Tag == "!!merge" {
			merged = append(merged, tree.OneOrMany(value)...)
		} else {
			n.Members = append(n.Members, tree.Member{Key: c.Word(key, "a key"), Line: key.Line, Value: value})
		}
	}
	if len(merged) > 0 {
		merge(n, merged)
	}
}

// merge adds the keys that << brings in and the object does not set itself.
func merge(n *tree.Node, sources []*tree.Node) {
	has := map[string]bool{}
	for _, m := range n.Members {
		has[m.Key] = true
	}
	for _, source := range sources {
		for _, m := range source.Members {
			if !has[m.Key] {
				has[m.Key], n.Members = true, append(n.Members, m)
			}
		}
	}
}
