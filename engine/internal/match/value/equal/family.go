package equal

import (
	"slices"
	"strings"

	"goldspan/engine/internal/match/value/expr"
)

// sameFamily compares two answers with a letter that stands for any number: the k of 2kπ, the C of an integral.
func (c *comparer) sameFamily(want, have *expr.Node) bool {
	x, y := want.AppendSymbols(nil), have.AppendSymbols(nil)
	lone := func(letters string, some, others []string) (found string) {
		for _, name := range some {
			if len(name) == 1 && strings.Contains(letters, name) && !slices.Contains(others, name) {
				found += name
			}
		}
		return found
	}
	to, from := lone("cC", x, y), lone("cCkK", y, x)
	if want.Has(isMultipleOfPi) {
		to, from = lone("knm", x, y), lone("knm", y, x)
	}
	if len(to) == 1 && len(from) == 1 {
		if have = substitute(have, expr.New(expr.Symbol, from), expr.New(expr.Symbol, to)); c.same(want, have) {
			return true
		}
	}
	want, have = Result(want), Result(have)
	if len(x) != 2 || !isIntegral(want) || !isIntegral(have) {
		return false
	}
	// Two integrals differ by a constant if their difference is the same at x as at 2x + 0.1.
	d := expr.New(expr.Add, "", want, expr.New(expr.Neg, "", have))
	variable := expr.New(expr.Symbol, x[0])
	moved := expr.New(expr.Add, "", variable, variable, expr.New(expr.Number, "0.1"))
	return c.sameScalar(d, substitute(d, variable, moved))
}

func isMultipleOfPi(n *expr.Node) bool {
	return n.Op == expr.Mul && len(n.Args) <= 3 && !n.IsConstant() && slices.ContainsFunc(n.Args, func(m *expr.Node) bool { return m.Is(expr.Constant, "π") })
}

// isIntegral reports whether n is a function of x or t, plus C.
func isIntegral(n *expr.Node) bool {
	if n.Op != expr.Add || !n.Args[len(n.Args)-1].Is(expr.Symbol, "C") {
		return false
	}
	names := expr.New(expr.Add, "", n.Args[:len(n.Args)-1]...).AppendSymbols(nil)
	return len(names) == 1 && (names[0] == "x" || names[0] == "t")
}

// spreadOut writes a chain in the shape of another value: a < x ≤ 2a as the interval (a, 2a],
// and a = b = 1 as a = 1, b = 1. It is nil for any other relation.
func spreadOut(n, other *expr.Node) *expr.Node {
	last := len(n.Args) - 1
	if IsEquation(n) {
		if last < 2 || n.Args[last].IsName() || slices.ContainsFunc(n.Args[:last], func(m *expr.Node) bool { return m.Op != expr.Symbol }) {
			return nil
		}
		each := make([]*expr.Node, last)
		for i := range each {
			each[i] = expr.New(expr.Relation, "=", n.Args[i], n.Args[last])
		}
		return expr.New(expr.List, ",", each...)
	}
	infinity := expr.New(expr.Constant, "∞")
	ends, brackets, subject := []*expr.Node{expr.New(expr.Neg, "", infinity), infinity}, []byte("()"), n.Args[last-1]
	if other.Op != expr.Tuple || last > 2 || subject.Op != expr.Symbol || slices.Contains(other.AppendSymbols(nil), subject.Text) {
		return nil
	}
	for _, link := range links(n) {
		end := slices.Index(link.Args, subject)
		if link.Text != ">" && link.Text != string(expr.AtLeast) || !ends[end].Has(isInfinity) {
			return nil
		}
		if ends[end] = link.Args[1-end]; link.Text != ">" {
			brackets[end] = "[]"[end]
		}
	}
	return expr.New(expr.Tuple, string(brackets), ends...)
}
