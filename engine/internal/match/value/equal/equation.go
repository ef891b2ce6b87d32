package equal

import (
	"slices"
	"strings"

	"goldspan/engine/internal/match/value/expr"
	"goldspan/engine/internal/match/value/num"
)

// IsEquation reports whether n is a chain of = and ≈.
func IsEquation(n *expr.Node) bool { return n.Op == expr.Relation && strings.Trim(n.Text, "=~") == "" }

// NameOf returns what an equation gives the value of, or nil.
func NameOf(n *expr.Node) *expr.Node {
	if !IsEquation(n) {
		return nil
	}
	if first, last := n.Args[0], n.Args[len(n.Args)-1]; first.IsName() {
		return first
	} else if last.Op == expr.Symbol && !first.Has(func(m *expr.Node) bool { return m.Is(expr.Symbol, last.Text) }) {
		return last
	}
	return nil
}

// Result is the value that an equation gives to a name or to a sum, and for anything else n itself.
func Result(n *expr.Node) *expr.Node {
	switch name := NameOf(n); {
	case name != nil && name != n.Args[0]:
		return n.Args[len(n.Args)-2]
	case name != nil || IsEquation(n) && n.IsConstant():
		return n.Args[len(n.Args)-1]
	}
	return n
}

// Results returns the values that n states. An equation states its last side, and the sides before it as far as they
// are equal to that one or were rounded to it: "3 + 1 = 5" states 5, and "x = 1/3 ≈ 0.33" both 1/3 and 0.33.
func Results(calc *num.Calc, n *expr.Node) []*expr.Node {
	if !IsEquation(n) {
		return []*expr.Node{n}
	}
	c, sides, signs := borrow(calc, Rules{}), n.Args, n.Text
	defer c.release(calc)
	switch name := NameOf(n); name {
	case sides[0]:
		sides, signs = sides[1:], signs[1:]
	case sides[len(sides)-1]:
		sides = sides[:len(sides)-1]
	}
	first := len(sides) - 1
	for ; first > 0 && len(sides)-first < 8; first-- {
		before, after := sides[first-1], sides[first]
		c.cause = ""
		if !(signs[first-1] == expr.About && before.IsConstant() && c.isNear(before, after)) && !c.same(before, after) && c.cause != Rounding {
			break
		}
	}
	return sides[first:]
}

// isNear reports whether two constants are within a tenth of each other, as the sides of an honest ≈ are.
func (c *comparer) isNear(x, y *expr.Node) bool {
	return Same(c.Calc, x, y, Rules{Tolerance: num.Frac(1, 10), Relative: true})
}

func (c *comparer) sameRelation(want, have *expr.Node) bool {
	wantName, haveName := NameOf(want), NameOf(have)
	switch {
	case want.Op != expr.Relation:
		return IsEquation(have) && (haveName != nil || !c.isToSolve(have)) && c.shareResult(want, have)
	case have.Op != expr.Relation:
		if y := expr.New(expr.Symbol, "y"); c.Gold && want.Text == "=" && wantName == nil && have.IsScalar() && slices.Equal(have.AppendSymbols(nil), []string{"x"}) {
			return c.sameLink(want, expr.New(expr.Relation, "=", y, have)) // a curve, given as a function of x
		}
		return IsEquation(want) && (c.Gold && (len(Results(c.Calc, want)) > 1 || want.Args[0].Op == expr.Func && want.Args[1].IsConstant()) ||
			wantName != nil || len(want.Args) > 2 || want.IsConstant() || want.Text == string(expr.About)) && c.shareResult(want, have)
	case wantName != nil && haveName != nil:
		if renamed := c.asNamed(have, haveName, wantName); renamed != nil && c.shareResult(want, renamed) {
			return true
		}
	case IsEquation(want) && IsEquation(have) && (wantName != nil && have.IsConstant() || haveName != nil && want.IsConstant()):
		return c.shareResult(want, have)
	}
	witness := c.witness
	same := c.inAnyOrder(links(want), links(have), c.sameLink)
	c.witness = witness
	return same
}

// isToSolve tells "x² + y = 0" and "2x = 7", which are no ways to answer 0 and 7, from "a + b = 7" and "sin θ = 0.6".
func (c *comparer) isToSolve(n *expr.Node) bool {
	names := n.AppendSymbols(nil)
	if len(names) == 0 || len(n.Args) > 2 || !n.Args[1].IsConstant() {
		return false
	}
	c.names = nil
	return n.Args[1].Is(expr.Number, "0") && n.Args[0].Op != expr.Func || len(names) == 1 && len(c.polynomial(n.Args[0], names[0])) == 2
}

func (c *comparer) shareResult(want, have *expr.Node) bool {
	results := Results(c.Calc, have)
	for _, w := range Results(c.Calc, want) {
		for _, h := range results {
			if !IsEquation(w) && !IsEquation(h) && c.same(w, h) {
				return true
			}
		}
	}
	return false
}

// asNamed returns an equation for the same thing as another name, or nil: f(t) = 2t is f(x) = 2x, but y = 1 is not x = 1.
func (c *comparer) asNamed(n, name, other *expr.Node) *expr.Node {
	switch {
	case c.identical(name, other):
		return n
	case name.Op == expr.Call && other.Op == expr.Call && name.Text == other.Text && len(name.Args) == 1 && len(other.Args) == 1:
		from, to := name.Args[0], other.Args[0]
		if from.Op != expr.Symbol || to.Op != expr.Symbol || slices.Contains(n.AppendSymbols(nil), to.Text) {
			return nil
		}
		return substitute(n, from, to)
	case isTerm(name, other) || isTerm(other, name):
		return n
	case name.Op == expr.Call && other.Is(expr.Symbol, "y"), other.Op == expr.Call && name.Is(expr.Symbol, "y"):
		return n
	}
	return nil
}

// isTerm reports whether two names are a(n) and a_n.
func isTerm(x, y *expr.Node) bool {
	return x.Op == expr.Mul && len(x.Args) == 2 && y.Is(expr.Symbol, x.Args[0].Text+"_"+x.Args[1].Text)
}

func substitute(n, symbol, value *expr.Node) *expr.Node {
	return n.Replace(func(m *expr.Node) *expr.Node {
		if m.Is(expr.Symbol, symbol.Text) {
			return value
		}
		return nil
	})
}

// Restates reports whether two values say the same, if one may be the other rounded to a few places.
func Restates(calc *num.Calc, x, y *expr.Node) bool {
	x, y = Result(x), Result(y)
	c := borrow(calc, Rules{})
	defer c.release(calc)
	if x.Op == expr.Quantity && y.Op == expr.Quantity && !x.Unit.Is(y.Unit) {
		c.Rules = Rules{Tolerance: num.Frac(1, 100), Relative: true} // a conversion is seldom exact
	}
	for range 2 {
		bare, _ := x.Bare()
		if c.cause = ""; c.same(x, y) || c.cause == Rounding && bare.Places() == 0 && c.isNear(x, y) {
			return true
		}
		x, y = y, x
	}
	return false
}
