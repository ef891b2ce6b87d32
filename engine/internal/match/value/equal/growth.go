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
	return strings.Join(keys, " + ")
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
