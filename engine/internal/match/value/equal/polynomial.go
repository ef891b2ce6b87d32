package equal

import (
	"slices"

	"goldspan/engine/internal/match/value/expr"
	"goldspan/engine/internal/match/value/num"
)

// polynomial holds coefficients, the constant first. The last is not zero, unless it is the only one.
type polynomial []num.Number

const mostDegree = 64

func trimmed(p polynomial) polynomial {
	for len(p) > 1 && p[len(p)-1].IsZero() {
		p = p[:len(p)-1]
	}
	if len(p) > mostDegree+1 || slices.ContainsFunc(p, func(x num.Number) bool { return !x.IsReal() }) {
		return nil
	}
	return p
}

// polynomial multiplies n out in one variable, with the others as the comparer's point has them. It is nil if n is none.
func (c *comparer) polynomial(n *expr.Node, variable string) (p polynomial) {
	isVariable := func(m *expr.Node) bool { return m.Is(expr.Symbol, variable) }
	switch args := n.Args; {
	case isVariable(n):
		return polynomial{zero, one}
	case !n.Has(isVariable):
		return trimmed(polynomial{c.evaluate(n)})
	case n.Op == expr.Neg:
		return c.times(c.polynomial(args[0], variable), polynomial{num.Int(-1)})
	case n.Op == expr.Div && !args[1].Has(isVariable):
		return c.times(c.polynomial(args[0], variable), polynomial{c.Inverse(c.evaluate(args[1]))})
	case n.Op == expr.Add:
		for _, arg := range args {
			term := c.polynomial(arg, variable)
			if term == nil {
				return nil
			}
			for i, x := range term {
				if i == len(p) {
					p = append(p, zero)
				}
				p[i] = c.Add(p[i], x)
			}
		}
		return trimmed(p)
	case n.Op == expr.Mul:
		p = polynomial{one}
		for _, arg := range args {
			p = c.times(p, c.polynomial(arg, variable))
		}
	case n.Op == expr.Pow && args[1].IsWholeLiteral():
		if power, ok := c.evaluate(args[1]).Whole(); ok && power <= mostDegree {
			base := c.polynomial(args[0], variable)
			for p = (polynomial{one}); power > 0; power-- {
				p = c.times(p, base)
			}
		}
	}
	return p
}

func (c *comparer) times(p, q polynomial) polynomial {
	if p == nil || q == nil {
		return nil
	}
	product := make(polynomial, len(p)+len(q)-1)
	for i := range product {
		product[i] = zero
	}
	for i, x := range p {
		for j, y := range q {
			product[i+j] = c.Add(product[i+j], c.Mul(x, y))
		}
	}
	return trimmed(product)
}

func (p polynomial) isZero() bool { return len(p) == 1 && p[0].IsZero() }

// remainder is for a q that is not constant.
func (c *comparer) remainder(p, q polynomial) polynomial {
	p = slices.Clone(p)
	for ; len(p) >= len(q); p = p[:len(p)-1] {
		factor := c.Div(p[len(p)-1], q[len(q)-1])
		for i, y := range q {
			at := len(p) - len(q) + i
			p[at] = c.Sub(p[at], c.Mul(factor, y))
		}
	}
	return trimmed(p)
}

// shareFactor is Euclid's algorithm.
func (c *comparer) shareFactor(p, q polynomial) bool {
	for len(p) > 1 && len(q) > 1 {
		if p, q = q, c.remainder(p, q); q.isZero() {
			return true
		}
	}
	return false
}

// content is the greatest common divisor of whole coefficients, and undefined for any others.
func (c *comparer) content(p polynomial) num.Number {
	divisor := zero
	for _, x := range p {
		divisor = c.GCD(divisor, x)
	}
	return divisor
}

// splits reports whether p has a rational factor of degree 1 or 2, by Kronecker's method.
func (c *comparer) splits(p polynomial) bool {
	for i := range p {
		if _, below, ok := p[i].Small(); ok && below > 1 {
			p = c.times(p, polynomial{num.Int(below)})
		}
		if p == nil {
			return false
		}
	}
	if len(p) < 3 {
		return false
	}
	atOne := zero
	for _, x := range p {
		atOne = c.Add(atOne, x)
	}
	if p[0].IsZero() || atOne.IsZero() {
		return true
	}
	leads, constants, sums := c.divisors(p[len(p)-1]), c.divisors(p[0]), c.divisors(atOne)
	for _, a := range leads {
		for _, k := range constants {
			if a < 0 || c.Steps < 0 {
				break
			}
			if c.remainder(p, polynomial{num.Int(k), num.Int(a)}).isZero() || len(p) > 4 && slices.ContainsFunc(sums, func(sum int64) bool {
				return c.remainder(p, polynomial{num.Int(k), num.Int(sum - a - k), num.Int(a)}).isZero()
			}) {
				return true
			}
		}
	}
	return false
}

// divisors lists those of a small whole number, with both signs.
func (c *comparer) divisors(x num.Number) (all []int64) {
	n, _ := c.Abs(x).Whole()
	for d := int64(1); d*d <= n && (d%8 != 0 || c.Spend(1)); d++ {
		if n%d == 0 {
			all = append(all, d, -d, n/d, -n/d)
		}
	}
	return all
}
