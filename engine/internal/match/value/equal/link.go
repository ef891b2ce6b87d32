package equal

import (
	"strings"

	"goldspan/engine/internal/match/value/expr"
	"goldspan/engine/internal/match/value/num"
)

// links cuts a chain into relations of two sides, each turned so that it has no < or ≤.
func links(n *expr.Node) (all []*expr.Node) {
	for i := range len(n.Text) {
		left, right, sign := n.Args[i], n.Args[i+1], n.Text[i:i+1]
		if turned := strings.IndexByte("<l", sign[0]); turned >= 0 {
			left, right, sign = right, left, ">g"[turned:turned+1]
		}
		all = append(all, expr.New(expr.Relation, strings.Replace(sign, "~", "=", 1), left, right))
	}
	return all
}

func difference(link *expr.Node) *expr.Node {
	return expr.New(expr.Add, "", link.Args[0], expr.New(expr.Neg, "", link.Args[1]))
}

func (c *comparer) sameLink(want, have *expr.Node) bool {
	symmetric := want.Text == "=" || want.Text == string(expr.NotEqual)
	switch {
	case want.Text != have.Text:
		return false
	case c.inOrder(want.Args, have.Args), symmetric && c.inOrder(want.Args, []*expr.Node{have.Args[1], have.Args[0]}):
		return true
	}
	x, y := difference(want), difference(have)
	if want.Text == string(expr.In) || !x.IsScalar() || !y.IsScalar() {
		return false
	}
	s := surveyOf(x, y)
	if len(s.names) == 0 || len(s.names) > expr.MostSymbols {
		return false
	}
	factor := c.factorBetween(x, y, &s)
	if factor.IsDefined() && (symmetric || factor.IsReal() && factor.Sign() > 0) && c.sameFunction(x, y, factor) {
		return true
	}
	// Between polynomials, any factor but a constant would add solutions.
	return want.Text == "=" && (x.Has(isBeyondPolynomials) || y.Has(isBeyondPolynomials)) &&
		len(x.AppendSymbols(nil)) == len(y.AppendSymbols(nil)) && c.implies(want, have, &s) && c.implies(have, want, &s)
}

func isBeyondPolynomials(n *expr.Node) bool {
	switch n.Op {
	case expr.Div:
		return !n.Args[1].IsConstant()
	case expr.Pow:
		return !n.Args[1].IsWholeLiteral() && !n.IsConstant()
	}
	return n.Op == expr.Func && !n.IsConstant()
}

// factorBetween is x/y at the first point at which neither is zero.
func (c *comparer) factorBetween(x, y *expr.Node, s *survey) num.Number {
	for point := range points {
		c.moveTo(point, s)
		c.LeftReals = false
		if factor := c.Div(c.evaluate(x), c.evaluate(y)); factor.IsDefined() && !factor.IsZero() && !c.LeftReals {
			return factor
		}
	}
	return num.Number{}
}

// implies solves one equation for some variable at each point, and reports whether the other then holds.
func (c *comparer) implies(solved, other *expr.Node, s *survey) bool {
	defer func() { c.names = nil }()
	d := difference(solved)
	for i := range 2 * len(s.names) {
		agreeing := 0
		for point := 0; point < points/2+enough && c.Steps > 0; point++ {
			c.moveTo(point, s)
			c.Absorbed, c.LeftReals = false, false
			if !c.solve(d, i/2, i%2 == 1) || c.LeftReals {
				continue
			}
			switch c.Compare(c.evaluate(other.Args[0]), c.evaluate(other.Args[1])) {
			case num.Same:
				agreeing++
			case num.Different:
				return false
			}
		}
		if agreeing >= enough {
			return true
		}
	}
	return false
}

// solve sets a variable so that d is zero, if d is linear in it or in its inverse.
func (c *comparer) solve(d *expr.Node, variable int, inverse bool) bool {
	set := func(t num.Number) num.Number {
		if c.values[variable] = t; inverse {
			c.values[variable] = c.Inverse(t)
		}
		return c.evaluate(d)
	}
	at := set(num.Frac(7, 3))
	slope := c.Sub(set(num.Frac(10, 3)), at)
	if c.Compare(set(num.Frac(-26, 3)), c.Sub(at, c.Mul(slope, num.Int(11)))) != num.Same {
		return false
	}
	return set(c.Sub(num.Frac(7, 3), c.Div(at, slope))).IsZero()
}
