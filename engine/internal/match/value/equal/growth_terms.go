package equal

import (
	"goldspan/engine/internal/match/value/expr"
)

func single(variable string, level int) []term { return []term{{1, []rate{{variable, level, 1}}}} }

// terms writes n as a sum of them. What does not fit the levels stands as a variable of its own.
func (c *comparer) terms(n *expr.Node) (all []term) {
	// In a growth, e and i are variables like any other, as in O(v + e).
	isLetter := func(m *expr.Node) bool { return m.Is(expr.Constant, "e") || m.Is(expr.Constant, "i") }
	switch args := n.Args; {
	case n.Op == expr.Symbol || isLetter(n):
		return single(n.Text, linear)
	case n.IsConstant() && !n.Has(isLetter):
		if x := c.evaluate(n); x.IsReal() && !x.IsZero() && !x.IsInfinite() {
			return []term{{times: x.Float()}}
		}
		return nil
	case n.Op == expr.Add || n.Is(expr.Func, "max"):
		for _, arg := range args {
			all = append(all, c.terms(arg)...)
		}
		return c.collect(all)
	case n.Op == expr.Neg:
		return c.product(c.terms(args[0]), []term{{times: -1}})
	case n.Op == expr.Mul:
		all = []term{{times: 1}}
		for _, arg := range args {
			all = c.product(all, c.terms(arg))
		}
		return all
	case n.Op == expr.Div:
		if below := leading(c.terms(args[1])); len(below) == 1 {
			return c.product(c.terms(args[0]), []term{c.raised(below[0], -1)})
		}
	case n.Op == expr.Pow:
		return c.power(args[0], args[1])
	case n.Op == expr.Func:
		if all = c.functionTerms(n); all != nil {
			return all
		}
	}
	return single(spelling(n), linear)
}

func (c *comparer) functionTerms(n *expr.Node) []term {
	arg, last := n.Args[0], n.Args[len(n.Args)-1]
	switch n.Text {
	case "abs", "floor", "ceil":
		return c.terms(arg)
	case "sqrt":
		return c.power(arg, expr.New(expr.Number, "0.5"))
	case "root":
		return c.power(arg, expr.New(expr.Div, "", expr.New(expr.Number, "1"), last))
	case "exp":
		return c.power(expr.New(expr.Constant, "e"), arg)
	case "binom":
		if last.IsWholeLiteral() {
			return c.power(arg, last)
		}
	case "factorial":
		if arg.Op == expr.Symbol {
			return single(arg.Text, factorial)
		}
	case "ln":
		return c.logarithm(c.terms(arg))
	case "log", "lg":
		base := 2.0
		if len(n.Args) == 2 && !last.IsConstant() {
			return c.terms(expr.New(expr.Div, "", expr.New(expr.Func, "ln", arg), expr.New(expr.Func, "ln", last)))
		} else if len(n.Args) == 2 {
			base = c.evaluate(last).Float()
		}
		if base > 1 {
			return c.product(c.logarithm(c.terms(arg)), []term{{times: 1 / c.real(c.Log, base)}})
		}
	}
	return nil
}

// logarithm relies on log(a + b) growing as log a + log b does.
func (c *comparer) logarithm(of []term) (sum []term) {
	for _, t := range leading(of) {
		for _, r := range t.rates {
			rates := []rate{{r.variable, r.level - 1, 1}}
			if r.level > exponential {
				rates = []rate{{r.variable, linear, 1}, {r.variable, linear - 1, 1}}
			}
			sum = append(sum, term{r.power, rates})
		}
	}
	return c.collect(sum)
}

func (c *comparer) power(base, exponent *expr.Node) (all []term) {
	if power := c.evaluate(exponent); exponent.IsConstant() && power.IsReal() {
		terms := c.terms(base)
		if n, whole := power.Whole(); whole && n > 0 && n <= 8 && len(terms) > 1 {
			for all = terms; n > 1; n-- {
				all = c.product(all, terms)
			}
			return all
		}
		for _, t := range leading(terms) {
			all = append(all, c.raised(t, power.Float()))
		}
		return all
	}
	// b^x is e^(x ln b), which is a factor for each term of x ln b.
	logarithm := []term{{times: c.Log(c.evaluate(base)).Float()}}
	if base.Op == expr.Symbol || isAbs(base) {
		logarithm = c.logarithm(c.terms(base))
	} else if !base.IsConstant() {
		return single(spelling(expr.New(expr.Pow, "", base, exponent)), linear)
	}
	result := term{times: 1}
	for _, t := range c.product(c.terms(exponent), logarithm) {
		r := rate{"(" + keyOfTerms([]term{t}) + ")", exponential, t.times}
		switch rates := t.rates; {
		case len(rates) == 0:
			continue
		case len(rates) == 1 && rates[0].power == 1 && rates[0].level <= linear:
			r.variable, r.level = rates[0].variable, rates[0].level+1
		case len(rates) == 2 && rates[0] == rate{rates[1].variable, linear, 1} && rates[1].level == linear-1 && rates[1].power == 1:
			r.variable, r.level = rates[0].variable, tower
		}
		result = result.mul(term{1, []rate{r}})
	}
	return []term{result}
}
