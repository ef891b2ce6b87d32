package equal

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"goldspan/engine/internal/match/value/expr"
	"goldspan/engine/internal/match/value/num"
)

// term is a multiple of a product of rates. The float64 conversions in this file forbid a fused multiply-add.
type term struct {
	times float64
	rates []rate
}

// rate is a power of one way in which a variable grows. Those of a term are sorted by variable, the fastest first.
type rate struct {
	variable string
	level    int
	power    float64
}

// The levels of growth. Each one below linear is the logarithm of the one above.
const (
	linear = iota
	exponential
	factorial
	// tower is n^n.
	tower
)

const (
	mostTerms = 64
	slight    = 1e-9
)

func (c *comparer) sameGrowth(want, have *expr.Node) bool {
	x, y := c.growthKey(want.Args[0]), c.growthKey(have.Args[0])
	same := x == y && x != "" || x == "" && y == "" && c.sameScalar(want.Args[0], have.Args[0])
	if c.witness = nil; same && want.Text != have.Text {
		c.cause = GrowthSymbol
	}
	return same && want.Text == have.Text
}

// growthKey is the same for two expressions that grow alike, and "" for one that is beyond these rules.
func (c *comparer) growthKey(n *expr.Node) string {
	// N is n, unless the two stand side by side.
	if names := n.AppendSymbols(nil); !slices.ContainsFunc(names, func(name string) bool {
		return name != strings.ToLower(name) && slices.Contains(names, strings.ToLower(name))
	}) {
		n = n.Replace(func(m *expr.Node) *expr.Node {
			if m.Op == expr.Symbol {
				return expr.New(expr.Symbol, strings.ToLower(m.Text))
			}
			return nil
		})
	}
	return keyOfTerms(leading(c.terms(n)))
}

func keyOfTerms(terms []term) string {
	keys := make([]string, len(terms))
	for i, t := range terms {
		keys[i] = "1"
		for _, r := range t.rates {
			keys[i] += " " + r.variable + ":" + strconv.Itoa(r.level) + "^" + strconv.FormatFloat(r.power, 'g', 9, 64)
		}
	}
	slices.Sort(keys)
	return "("[:min(len(keys), 1)] + strings.Join(keys, " + ")
}

func (t term) mul(u term) term {
	product := term{times: t.times * u.times}
	all := append(slices.Clone(t.rates), u.rates...)
	sortFew(all, func(r, s rate) int { return cmp.Or(strings.Compare(r.variable, s.variable), s.level-r.level) })
	for i, r := range all {
		if i+1 < len(all) && all[i+1].variable == r.variable && all[i+1].level == r.level {
			all[i+1].power += r.power
		} else if math.Abs(r.power) > slight {
			product.rates = append(product.rates, r)
		}
	}
	return product
}

func (c *comparer) raised(t term, power float64) term {
	raised := term{math.Copysign(c.real(c.Exp, float64(power*c.real(c.Log, math.Abs(t.times)))), t.times), slices.Clone(t.rates)}
	for i := range raised.rates {
		raised.rates[i].power *= power
	}
	return raised
}

// real applies one of num's functions, which unlike those of package math are the same on every machine.
func (c *comparer) real(f func(num.Number) num.Number, x float64) float64 {
	return f(num.Frac(int64(max(-1e6, min(1e6, x))*1e12), 1e12)).Float()
}

// outgrows reports whether t grows at least as fast as u in every variable, and faster in one.
func (t term) outgrows(u term) bool {
	inverse := term{1, slices.Clone(u.rates)}
	for i := range inverse.rates {
		inverse.rates[i].power *= -1
	}
	rates := t.mul(inverse).rates
	for i, r := range rates {
		if (i == 0 || rates[i-1].variable != r.variable) && r.power < 0 {
			return false
		}
	}
	return len(rates) > 0
}

func leading(terms []term) (kept []term) {
	for _, t := range terms {
		if !slices.ContainsFunc(terms, func(u term) bool { return u.outgrows(t) }) {
			kept = append(kept, t)
		}
	}
	return kept
}

// collect adds like terms. It returns nil if there are too many, or none.
func (c *comparer) collect(terms []term) (sum []term) {
	for _, t := range terms {
		if len(sum) > mostTerms || !c.Spend(len(sum)+1) {
			return nil
		}
		i := slices.IndexFunc(sum, func(u term) bool {
			return slices.EqualFunc(t.rates, u.rates, func(r, s rate) bool {
				return r.variable == s.variable && r.level == s.level && math.Abs(r.power-s.power) < slight
			})
		})
		if i < 0 {
			sum = append(sum, t)
		} else if sum[i].times += t.times; math.Abs(sum[i].times) < slight*math.Abs(t.times) {
			sum = slices.Delete(sum, i, i+1)
		}
	}
	return sum
}

func (c *comparer) product(x, y []term) (all []term) {
	for _, t := range x {
		for _, u := range y {
			all = append(all, t.mul(u))
		}
	}
	return c.collect(all)
}

func single(variable string, level int) []term { return []term{{1, []rate{{variable, level, 1}}}} }

// terms writes n as a sum of them. What does not fit the levels stands as a variable of its own.
func (c *comparer) terms(n *expr.Node) (all []term) {
	isEdges := func(m *expr.Node) bool { return m.Is(expr.Constant, "e") || m.Is(expr.Constant, "i") }
	switch args := n.Args; {
	case n.Op == expr.Symbol || isEdges(n):
		return single(n.Text, linear)
	case n.IsConstant() && !n.Has(isEdges):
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
		r := rate{keyOfTerms([]term{t}), exponential, t.times}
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
