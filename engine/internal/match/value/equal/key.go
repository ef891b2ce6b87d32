package equal

import (
	"slices"
	"strings"

	"goldspan/engine/internal/match/value/expr"
	"goldspan/engine/internal/match/value/num"
)

// Key is the same for values that are equal, such as 0.5 and 1/2, or 2n and n + n. It serves to
// group answers, and decides no verdict: values that agree to twelve figures may share one.
func Key(n *expr.Node) string { return (&comparer{Calc: num.NewCalc()}).key(n) }

func (c *comparer) key(n *expr.Node) string {
	parts, kind := n.Args, n.Text
	switch bare, u := n.Bare(); {
	case Result(n) != n:
		return c.key(Result(n))
	case n.Op == expr.Growth:
		return n.Text + c.growthKey(n.Args[0])
	case u != nil && !u.IsPlain() && bare.IsConstant():
		return u.InBaseUnits(c.Calc, c.evaluate(bare)).Key() + u.Key()
	case n.IsScalar():
		return c.scalarKey(n)
	case isSeveral(n):
		parts, kind = Members(n), "{}"
	}
	keys := make([]string, len(parts))
	for i, part := range parts {
		keys[i] = c.key(part)
	}
	if _, named := recordOf(parts); kind == "{}" && !named {
		slices.Sort(keys)
	}
	return kind + "(" + strings.Join(keys, "; ") + ")"
}

// scalarKey gives each variable values that depend on its name alone.
func (c *comparer) scalarKey(n *expr.Node) (key string) {
	c.names = n.AppendSymbols(nil)
	for point := range min(3, 1+2*len(c.names)) {
		c.values = c.values[:0]
		for _, name := range c.names {
			chance := hash(name, point)
			c.values = append(c.values, [...]num.Number{num.Int(5 + chance%23), num.Frac(1+chance%9973, 9974), num.Frac(-9974-chance%9973, 4999)}[point])
		}
		x := c.evaluate(n)
		if point == 0 && !x.IsDefined() {
			return spelling(n)
		}
		key += x.Key() + " "
	}
	c.names = nil
	return key
}
