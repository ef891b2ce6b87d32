package tree

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/jsonscan"
)

// Decoder reads values out of nodes. A faulty value adds a problem and reads as its zero value,
// so that one pass finds every fault. An absent node reads as the zero value without a problem.
type Decoder struct {
	Problems problem.List
}

// Fail adds a problem on n's line.
func (d *Decoder) Fail(n *Node, text, hint string) {
	p := problem.Problem{Text: text, Hint: hint}
	if n != nil {
		p.Line = n.Line
	}
	d.Problems = append(d.Problems, p)
}

// Object reports whether n is an object, and adds a problem for each unknown or repeated key.
// what names n in messages, as in "an item".
func (d *Decoder) Object(n *Node, what string, known ...string) bool {
	if n == nil {
		return false
	}
	if n.Kind != jsonscan.Object {
		d.Fail(n, what+" must be an object with keys, not "+n.Kind.String(), "its keys are "+strings.Join(known, ", "))
		return false
	}
	seen := make([]bool, len(known))
	for _, m := range n.Members {
		at := &Node{Line: m.Line}
		switch i := slices.Index(known, m.Key); {
		case i < 0:
			d.Fail(at, "unknown key "+problem.Quote(m.Key)+" in "+what, cmp.Or(problem.DidYouMean(m.Key, known), "its keys are "+strings.Join(known, ", ")))
		case seen[i]:
			d.Fail(at, "the key "+problem.Quote(m.Key)+" stands twice in "+what, "merge the two")
		default:
			seen[i] = true
		}
	}
	return true
}

// Need returns the value of key, and adds a problem if the object n lacks it.
func (d *Decoder) Need(n *Node, what, key string) *Node {
	v := n.Get(key)
	if v == nil {
		d.Fail(n, what+" needs the key "+problem.Quote(key), "")
	}
	return v
}

// Text reads a scalar as typed: the number 1.10 is the text "1.10". Null is the empty text.
func (d *Decoder) Text(n *Node, what string) string {
	switch {
	case n == nil || n.Kind == jsonscan.Null:
		return ""
	case n.Kind == jsonscan.Array || n.Kind == jsonscan.Object:
		d.Fail(n, what+" must be text, not "+n.Kind.String(), "put it in quotes if it holds a colon, a brace or a bracket")
		return ""
	}
	return n.Text
}

// Word is Text for a place where null has no meaning, so that a bare null is the word as typed.
func (d *Decoder) Word(n *Node, what string) string {
	if n.Is(jsonscan.Null) && !n.Typed {
		d.Fail(n, what+" must be text, but has no value", "")
		return ""
	}
	if n.Is(jsonscan.Null) {
		return n.Text
	}
	return d.Text(n, what)
}

// Words reads one word or a list of them.
func (d *Decoder) Words(n *Node, what string) []string {
	var words []string
	for _, item := range OneOrMany(n) {
		words = append(words, d.Word(item, what))
	}
	return words
}

// OneOrMany returns a list's items, or a lone value as a list of one.
func OneOrMany(n *Node) []*Node {
	switch {
	case n == nil || n.Kind == jsonscan.Null && !n.Typed:
		return nil
	case n.Kind == jsonscan.Array:
		return n.Items
	}
	return []*Node{n}
}

// List returns a list's items. Null is the empty list.
func (d *Decoder) List(n *Node, what string) []*Node {
	if n == nil || n.Kind == jsonscan.Null {
		return nil
	}
	if n.Kind != jsonscan.Array {
		d.Fail(n, what+" must be a list, not "+n.Kind.String(), "")
	}
	return n.Items
}

// Bool reads true or false, which YAML authors also write as yes or no.
func (d *Decoder) Bool(n *Node, what string) bool {
	switch text := d.Text(n, what); strings.ToLower(text) {
	case "true", "yes":
		return true
	case "false", "no", "":
	default:
		d.Fail(n, what+" must be true or false, not "+problem.Quote(text), "")
	}
	return false
}

// Int reads a whole number of at least least.
func (d *Decoder) Int(n *Node, what string, least int) int {
	if n == nil {
		return 0
	}
	v, err := strconv.ParseInt(strings.TrimSuffix(n.Text, ".0"), 10, 32)
	if err != nil || int(v) < least {
		d.Fail(n, what+" must be a whole number of at least "+strconv.Itoa(least)+", not "+n.found(), "")
		return 0
	}
	return int(v)
}

// Number reads a finite number.
func (d *Decoder) Number(n *Node, what string) float64 {
	if n == nil {
		return 0
	}
	v, err := strconv.ParseFloat(n.Text, 64)
	if err != nil || math.IsNaN(v) || math.IsInf(v, 0) {
		d.Fail(n, what+" must be a number such as 0.5, not "+n.found(), "")
		return 0
	}
	return v
}

// found names a value in a message.
func (n *Node) found() string {
	if n.Text != "" {
		return problem.Quote(n.Text)
	}
	return n.Kind.String()
}

// Choice reads one of the given words, or the empty text if n is absent.
func (d *Decoder) Choice(n *Node, what string, choices ...string) string {
	text := d.Text(n, what)
	if text != "" && !slices.Contains(choices, text) {
		d.Fail(n, what+" must be one of "+strings.Join(choices, ", ")+", not "+problem.Quote(text), problem.DidYouMean(text, choices))
		return ""
	}
	return text
}
