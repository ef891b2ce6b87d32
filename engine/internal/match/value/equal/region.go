package equal

import (
	"slices"

	"goldspan/engine/internal/match/value/expr"
	"goldspan/engine/internal/match/value/num"
)

// isRegion reports whether n can only be a set of real numbers that has intervals in it.
func isRegion(n *expr.Node) bool {
	switch n.Op {
	case expr.Combination, expr.Builder, expr.Numbers:
		return true
	case expr.Tuple:
		return len(n.Args) == 2 && (n.Text != "()" || n.Has(isInfinity))
	case expr.Relation:
		return !IsEquation(n)
	}
	return n.Op == expr.List && slices.ContainsFunc(n.Args, isRegion)
}

// holds tells whether a number is in a region.
type holds func(x num.Number) bool

// regions reads sets of real numbers. Two are the same if they agree at all their edges, and between those.
type regions struct {
	*comparer
	// subject is what the inequalities are about.
	subject *expr.Node
	edges   []num.Number
	// vague is set by an inequality whose edges could not be found.
	vague bool
}

// mostEdges bounds the ends of intervals in one comparison.
const mostEdges = 200

func (c *comparer) sameRegion(want, have *expr.Node) (same, decided bool) {
	defer func() { c.names = nil }()
	r := regions{comparer: c}
	x := r.read(want)
	vague := r.vague
	r.vague = false
	y := r.read(have)
	if x == nil || y == nil || vague && r.vague || len(r.edges) > mostEdges {
		return false, false
	}
	trials := r.trials()
	if vague || r.vague {
		for _, edge := range r.edges {
			trials = append(trials, c.Add(edge, num.Frac(1, 1e9)), c.Sub(edge, num.Frac(1, 1e9)))
		}
		for k := int64(-60); k <= 60; k++ {
			trials = append(trials, num.Frac(k, 4), num.Frac(k*k*k*k*k, 701))
		}
	}
	for _, at := range trials {
		if inside := y(at); inside != x(at) {
			c.witness = func() string {
				if inside {
					return "yours includes " + at.String() + ", and should not"
				}
				return "yours leaves out " + at.String()
			}
			return false, true
		}
	}
	return true, true
}

// trials lists the edges, and a number in each stretch between or beyond them.
func (r *regions) trials() []num.Number {
	edges := append(slices.Clone(r.edges), zero)
	sortFew(edges, r.Order)
	all := []num.Number{r.Sub(edges[0], one), r.Add(edges[len(edges)-1], one), edges[0]}
	for i, edge := range edges[1:] {
		all = append(all, edge, r.Mul(half, r.Add(edges[i], edge)))
	}
	return all
}

// edge works out a real constant, which may be infinite.
func (r *regions) edge(n *expr.Node) (num.Number, bool) {
	if r.names = nil; r.Gold {
		if bare, u := n.Bare(); u != nil && !u.IsPlain() {
			n = bare
		}
	}
	x := r.evaluate(n)
	if x.IsReal() && !x.IsInfinite() {
		r.edges = append(r.edges, x)
	}
	return x, x.IsReal() && n.IsConstant()
}

// read returns nil for what is no region.
func (r *regions) read(n *expr.Node) holds {
	switch {
	case n.Is(expr.Numbers, "ℝ") || n.Is(expr.Symbol, "R"):
		return func(num.Number) bool { return true }
	case n.Op == expr.Tuple && len(n.Args) == 2:
		low, lowIsReal := r.edge(n.Args[0])
		high, highIsReal := r.edge(n.Args[1])
		if !lowIsReal || !highIsReal || r.Order(low, high) > 0 || r.Order(low, high) == 0 && n.Text != "[]" {
			return nil
		}
		return func(x num.Number) bool {
			above, below := r.Order(x, low), r.Order(high, x)
			return (above > 0 || above == 0 && n.Text[0] == '[') && (below > 0 || below == 0 && n.Text[1] == ']')
		}
	case n.Op == expr.Builder:
		outer := r.subject
		r.subject = n.Args[0]
		defer func() { r.subject = outer }()
		return r.read(n.Args[1])
	case n.Op == expr.Relation && n.HasOp(expr.PlusMinus) && len(n.Args) == 2:
		if IsEquation(n) {
			return r.combine(expr.New(expr.List, "or", Members(n)...))
		}
		return r.combine(expr.New(expr.List, "and", Members(n)...))
	case n.Op == expr.Relation:
		return r.relation(n)
	case n.Op == expr.Set || n.Op == expr.List || n.Op == expr.Combination:
		return r.combine(n)
	}
	if at, ok := r.edge(n); ok && !at.IsInfinite() {
		return func(x num.Number) bool { return r.Order(at, x) == 0 }
	}
	return nil
}

func (r *regions) combine(n *expr.Node) holds {
	var parts []holds
	items := n.Args
	if n.Op == expr.Set {
		items = Members(n)
	}
	for i, item := range items {
		if i > 0 && item.IsScalar() && items[i-1].Op == expr.Relation && !IsEquation(items[i-1]) {
			return nil // "x > 3 or 4" hedges
		}
		part := r.read(item)
		if part == nil || n.Op == expr.Set && item.Op == expr.Tuple || len(r.edges) > mostEdges {
			return nil
		}
		parts = append(parts, part)
	}
	anyOf := func(parts []holds, x num.Number, is bool) bool {
		return slices.ContainsFunc(parts, func(part holds) bool { return part(x) == is })
	}
	all := func(x num.Number) bool { return !anyOf(parts, x, false) }
	conditions := n.Op == expr.List && !slices.ContainsFunc(items, func(m *expr.Node) bool { return m.Op != expr.Relation || IsEquation(m) })
	switch {
	case n.Text == "∖":
		return func(x num.Number) bool { return parts[0](x) && !anyOf(parts[1:], x, true) }
	// A comma is "and" between conditions that can hold together, and "or" between any others.
	case n.Text == "∩", conditions && (n.Text == "and" || n.Text == "," && slices.ContainsFunc(r.trials(), all)):
		return all
	}
	return func(x num.Number) bool { return anyOf(parts, x, true) }
}

// compares reports whether the sign of a difference is what the sign of one of [links] says.
func compares(order int, sign byte) bool {
	switch sign {
	case '>':
		return order > 0
	case expr.AtLeast:
		return order >= 0
	}
	return order == 0 != (sign == expr.NotEqual)
}

func (r *regions) isAbout(subject *expr.Node) bool {
	if r.subject == nil {
		r.subject = subject
	}
	return r.identical(r.subject, subject)
}

// unknown stands for the subject in an inequality.
var unknown = expr.New(expr.Symbol, "")

func (r *regions) relation(n *expr.Node) holds {
	if last := n.Args[len(n.Args)-1]; len(n.Args) == 2 && n.Args[0].IsName() && (n.Text == string(expr.In) || IsEquation(n) && last.Op > expr.Series) {
		if n.Text == string(expr.In) && !r.isAbout(n.Args[0]) {
			return nil
		}
		return r.read(last)
	}
	var subject *expr.Node
	if names := n.AppendSymbols(nil); len(names) == 1 && !n.HasOp(expr.Call) {
		subject = expr.New(expr.Symbol, names[0])
	} else if i := slices.IndexFunc(n.Args, (*expr.Node).IsName); i >= 0 {
		subject = n.Args[i]
	}
	if subject == nil || len(n.Args) > mostEdges || !r.isAbout(subject) {
		return nil
	}
	all := links(n.Replace(func(m *expr.Node) *expr.Node {
		if r.identical(m, subject) {
			return unknown
		}
		return nil
	}))
	for _, link := range all {
		d := difference(link)
		if !d.IsScalar() || link.Text == string(expr.In) || d.Has(func(m *expr.Node) bool { return m.Op == expr.Call || m.Op == expr.Symbol && m != unknown }) {
			return nil
		}
		r.findEdges(d, 0)
	}
	return func(x num.Number) bool {
		return !slices.ContainsFunc(all, func(link *expr.Node) bool {
			r.LeftReals = false
			d := r.at(difference(link), x)
			return !d.IsReal() || r.LeftReals || !compares(d.Sign(), link.Text[0])
		})
	}
}

func (r *regions) at(n *expr.Node, x num.Number) num.Number {
	r.names, r.values = []string{unknown.Text}, append(r.values[:0], x)
	return r.evaluate(n)
}

// findEdges adds the zeros of d, if it is at most quadratic on each side of its bars.
func (r *regions) findEdges(d *expr.Node, depth int) {
	var bars *expr.Node
	if d.Has(func(n *expr.Node) bool { bars = n; return isAbs(n) && !n.IsConstant() }) && depth < 3 {
		r.findEdges(bars.Args[0], depth+1)
		for _, inside := range [...]*expr.Node{bars.Args[0], expr.New(expr.Neg, "", bars.Args[0])} {
			r.findEdges(d.Replace(func(n *expr.Node) *expr.Node {
				if n == bars {
					return inside
				}
				return nil
			}), depth+1)
		}
		return
	}
	if d.Has(isInfinity) {
		return
	}
	r.names = nil
	switch p := r.polynomial(d, unknown.Text); len(p) {
	case 1:
	case 2:
		r.edges = append(r.edges, num.Neg(r.Div(p[0], p[1])))
	case 3:
		middle := num.Neg(r.Div(p[1], r.Add(p[2], p[2])))
		if reach := r.Sqrt(r.Sub(r.Mul(middle, middle), r.Div(p[0], p[2]))); reach.IsReal() {
			r.edges = append(r.edges, r.Sub(middle, reach), r.Add(middle, reach))
		}
	default:
		r.vague = true
	}
}
