// Package expr is the one reader of values: plain text, Unicode, LaTeX and number words become a tree,
// and a tree becomes plain text or TeX that shows how it was read.
package expr

import (
	"slices"
	"strconv"
	"strings"

	"goldspan/engine/internal/match/value/num"
	"goldspan/engine/internal/match/value/unit"
)

// Op says what a node is.
type Op uint8

// The kinds of node. Those up to Series stand for one number.
const (
	// Number has as its Text an ASCII literal without a sign, such as 8.60 or 6.02e23.
	Number Op = iota
	Symbol
	// Constant is π, e, i or ∞.
	Constant
	// Opaque equals only what has the same Text: a time of day, a version, a numeral in another base.
	Opaque
	// Add has the Text "mixed" if it is a mixed number.
	Add
	Neg
	// PlusMinus has the Text ± or ∓.
	PlusMinus
	Mul
	Div
	Pow
	// Func is a known function, and Call one that is only a name, such as f.
	Func
	Call
	Quantity
	Ratio
	// Series is a "sum" or "prod" of a variable, two limits and a term.
	Series

	// Growth has the Text O, o, Θ, Ω or ω.
	Growth
	// Tuple has its two brackets as its Text. A pair may be an interval.
	Tuple
	Set
	// List has no brackets. Its Text is "or", "and" or ",".
	List
	// Matrix holds a List for each row.
	Matrix
	// Relation has in its Text a byte for each sign between its Args: = < > or one of those below.
	Relation
	// Combination has the Text ∪, ∩ or ∖.
	Combination
	// Numbers is a named set, such as ℝ.
	Numbers
	// Builder is the set of the values of its first Arg for which the second holds.
	Builder
)

// The signs of a Relation that are not ASCII.
const (
	AtMost   = 'l'
	AtLeast  = 'g'
	NotEqual = '!'
	About    = '~'
	In       = 'e'
)

// Node is a value, or a part of one. It is not changed once it has been read.
type Node struct {
	Op Op
	// Bracketed is true if the node stood in round brackets of its own.
	Bracketed bool
	depth     uint8
	Text      string
	Args      []*Node
	Unit      unit.Unit
	// Start and End are byte offsets in the text that was read.
	Start, End int
}

// New makes a node that reaches from its first part to its last.
func New(op Op, text string, args ...*Node) *Node {
	n := &Node{Op: op, Text: text, Args: args}
	for _, arg := range args {
		n.depth = max(n.depth, min(arg.depth, mostDepth)+1)
	}
	if len(args) > 0 {
		n.Start, n.End = args[0].Start, args[len(args)-1].End
	}
	return n
}

// Is reports whether n has that Op and Text.
func (n *Node) Is(op Op, text string) bool { return n.Op == op && n.Text == text }

// Has reports whether n or any part of it passes a test.
func (n *Node) Has(test func(*Node) bool) bool {
	if test(n) {
		return true
	}
	for _, arg := range n.Args {
		if arg.Has(test) {
			return true
		}
	}
	return false
}

// HasOp reports whether n or any part of it is of that kind.
func (n *Node) HasOp(op Op) bool { return n.Has(func(m *Node) bool { return m.Op == op }) }

// IsScalar reports whether n stands for one number.
func (n *Node) IsScalar() bool {
	return !n.Has(func(m *Node) bool { return m.Op > Series || m.Op == PlusMinus })
}

// IsConstant reports whether n has no variable.
func (n *Node) IsConstant() bool {
	return !n.Has(func(m *Node) bool { return m.Op == Symbol || m.Op == Call })
}

// Replace returns n with each part for which change returns a node replaced by that node.
func (n *Node) Replace(change func(*Node) *Node) *Node {
	if m := change(n); m != nil {
		return m
	}
	copied := n
	for i, arg := range n.Args {
		if m := arg.Replace(change); m != arg {
			if copied == n {
				clone := *n
				clone.Args, copied = slices.Clone(n.Args), &clone
			}
			copied.Args[i] = m
		}
	}
	return copied
}

// MostSymbols is the most variables that are told apart in one comparison.
const MostSymbols = 64

// AppendSymbols adds the names of n's free variables that are not there yet. It stops once there are too many.
func (n *Node) AppendSymbols(names []string) []string {
	if n.Op == Symbol && len(names) <= MostSymbols && !slices.Contains(names, n.Text) {
		return append(names, n.Text)
	}
	before := len(names)
	for _, arg := range n.Args {
		names = arg.AppendSymbols(names)
	}
	if n.Op == Series && len(names) > before && names[before] == n.Args[0].Text {
		return slices.Delete(names, before, before+1)
	}
	return names
}

// IsName reports whether n only names something, as x, f(x), AB, |z| and (p, q) do.
func (n *Node) IsName() bool {
	allNames := func() bool { return !slices.ContainsFunc(n.Args, func(m *Node) bool { return !m.IsName() }) }
	switch n.Op {
	case Symbol, Call:
		return true
	case Mul:
		if len(n.Args) == 2 && n.Args[0].Op == Symbol && n.Args[1].Bracketed && len(n.Args[1].Args) == 0 {
			return true // v(t)
		}
		first := n.Args[0].Text
		return allNames() && (first >= "A" && first < "[" && n.Args[1].Text < "[" || first == "Δ" || first == "d")
	case Div, Ratio, Tuple:
		return allNames()
	}
	return n.Is(Func, "abs") && allNames()
}

// Bare returns n without its unit, and the unit.
func (n *Node) Bare() (*Node, unit.Unit) {
	switch {
	case n.Op == Quantity:
		return n.Args[0], n.Unit
	case n.Op == Neg && n.Args[0].Op == Quantity:
		return New(Neg, "", n.Args[0].Args[0]), n.Args[0].Unit
	}
	return n, nil
}

// Literal is the value of a Number.
func (n *Node) Literal(c *num.Calc) num.Number {
	whole, part, exponent := n.digits()
	return c.Decimal(whole+part, exponent)
}

// digits returns those of a Number on each side of its point, and the power of ten that the last one stands for.
func (n *Node) digits() (whole, part string, exponent int64) {
	digits, power, scaled := strings.Cut(n.Text, "e")
	if scaled {
		exponent, _ = strconv.ParseInt(power, 10, 48)
	}
	whole, part, _ = strings.Cut(digits, ".")
	return whole, part, exponent - int64(len(part))
}

// IsOptionLetter reports whether n could name an option of a multiple-choice question.
func (n *Node) IsOptionLetter() bool {
	return n.Op == Symbol && len(n.Text) == 1 && n.Text >= "A" && n.Text <= "E"
}
