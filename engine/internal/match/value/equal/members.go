package equal

import (
	"slices"
	"strings"

	"goldspan/engine/internal/match/value/expr"
)

// isSeveral reports whether n is a set, a list, or a value with ± in it.
func isSeveral(n *expr.Node) bool {
	if n.Op == expr.Relation && len(n.Args) == 2 && n.Args[1].Op == expr.Set && n.Args[0].IsName() {
		return IsEquation(n) || n.Text == string(expr.In)
	}
	return n.Op == expr.Set || n.Op == expr.List || n.HasOp(expr.PlusMinus)
}

// Members lists the values of a set or a list. One with ± counts as two.
func Members(n *expr.Node) (all []*expr.Node) {
	items := []*expr.Node{n}
	if n.Op == expr.Set || n.Op == expr.List {
		items = n.Args
	} else if n.Op == expr.Relation && n.Args[1].Op == expr.Set && isSeveral(n) {
		return Members(n.Args[1])
	}
	for _, item := range items {
		if item.Op == expr.Set || !item.HasOp(expr.PlusMinus) {
			all = append(all, item)
			continue
		}
		all = append(all, withEachSign(item)...)
	}
	return all
}

// withEachSign takes the signs of a value together, but those of a pair such as (±1, ±2) one by one.
func withEachSign(n *expr.Node) (all []*expr.Node) {
	if n.Op != expr.Tuple || len(n.Args) != 2 || !n.Args[0].Is(expr.PlusMinus, "±") || !n.Args[1].Is(expr.PlusMinus, "±") {
		return []*expr.Node{withSign(n, "±"), withSign(n, "∓")}
	}
	for _, x := range withEachSign(n.Args[0]) {
		for _, y := range withEachSign(n.Args[1]) {
			all = append(all, expr.New(expr.Tuple, n.Text, x, y))
		}
	}
	return all
}

// withSign takes one of the two signs for plus, and the other for minus.
func withSign(n *expr.Node, plus string) *expr.Node {
	return n.Replace(func(m *expr.Node) *expr.Node {
		switch {
		case m.Op != expr.PlusMinus:
			return nil
		case m.Text == plus:
			return withSign(m.Args[0], plus)
		}
		return expr.New(expr.Neg, "", withSign(m.Args[0], plus))
	})
}

// record is a list that gives values to several names, once or more: "x = 1, y = 2; x = 3, y = 4".
type record struct {
	names     []string
	equations []*expr.Node
}

func recordOf(items []*expr.Node) (r record, ok bool) {
	var equations []*expr.Node
	for _, item := range items {
		switch name := NameOf(item); {
		case item.Op == expr.List:
			equations = append(equations, item.Args...)
		case name != nil && name.Op == expr.Tuple && item.Args[1].Op == expr.Tuple && len(name.Args) == len(item.Args[1].Args):
			for i, part := range name.Args {
				equations = append(equations, expr.New(expr.Relation, "=", part, item.Args[1].Args[i]))
			}
		default:
			equations = append(equations, item)
		}
	}
	for i, item := range equations {
		if NameOf(item) == nil || i > 4*expr.MostSymbols {
			return r, false
		}
		name := NameOf(item).String()
		if i == len(r.names) && !slices.Contains(r.names, name) {
			r.names = append(r.names, name)
		} else if r.names[i%len(r.names)] != name {
			return r, false
		}
	}
	if len(r.names) < 2 || len(equations)%len(r.names) != 0 {
		return r, false
	}
	r.equations = equations
	return r, true
}

// tuples writes each row as one. Names such as x, y and z have an order of their own.
func (r record) tuples() (all []*expr.Node) {
	sorted := slices.Clone(r.names)
	slices.Sort(sorted)
	if letters := strings.Join(sorted, ""); !strings.HasPrefix("xyz", letters) && !strings.HasPrefix("abcdef", letters) {
		sorted = r.names
	}
	for row := r.equations; len(row) > 0; row = row[len(r.names):] {
		values := make([]*expr.Node, len(r.names))
		for i, name := range sorted {
			values[i] = row[slices.Index(r.names, name)]
		}
		all = append(all, expr.New(expr.Tuple, "()", values...))
	}
	return all
}

// areSolutions is for x₁ and x₂, which number the solutions in no particular order.
func (r record) areSolutions() bool {
	letter, _, _ := strings.Cut(r.names[0], "_")
	return r.names[0] == letter+"_1" && r.names[1] == letter+"_2"
}

func isTuple(n *expr.Node) bool {
	return n.Op == expr.Tuple || IsEquation(n) && n.Args[len(n.Args)-1].Op == expr.Tuple
}

func (c *comparer) sameMembers(want, have *expr.Node) bool {
	inner := c.inMembers
	c.inMembers = true
	defer func() { c.witness, c.inMembers = nil, inner }()
	w, h := Members(want), Members(have)
	wanted, wantsRecord := recordOf(w)
	given, hasRecord := recordOf(h)
	switch {
	case want.Op == expr.List && have.Op == expr.List && (want.Text == "or") != (have.Text == "or") && (wantsRecord && hasRecord || !areValues(w)):
		return false
	case wantsRecord && hasRecord:
		return c.inAnyOrder(wanted.tuples(), given.tuples(), func(x, y *expr.Node) bool { return c.inAnyOrder(x.Args, y.Args, c.same) })
	case wantsRecord && slices.ContainsFunc(h, isTuple):
		w = wanted.tuples()
	case hasRecord && slices.ContainsFunc(w, isTuple):
		h = given.tuples()
	case wantsRecord && !wanted.areSolutions() && !slices.ContainsFunc(h, IsEquation):
		return have.Op == expr.List && c.inOrder(wanted.equations, h)
	case wantsRecord && wanted.areSolutions():
		w = rightSides(w)
	case hasRecord && given.areSolutions():
		h = rightSides(h)
	case c.Gold && want.Is(expr.Tuple, "()") && len(w) == 1 && have.Is(expr.List, ","):
		return c.inOrder(want.Args, h)
	case c.Gold && have.Is(expr.Tuple, "()") && len(h) == 1 && want.Is(expr.List, ",") && len(w) > 1 && !isTuple(w[0]):
		// A pair that rises could be an interval, which is not its two ends.
		return (len(w) > 2 || c.Order(c.evaluate(have.Args[0]), c.evaluate(have.Args[1])) >= 0) && c.inOrder(w, have.Args)
	}
	isSet := func(n *expr.Node) bool { return n.Op == expr.Set || n.Op == expr.Relation && n.Args[1].Op == expr.Set }
	switch {
	case have.Op == expr.Set && want.IsScalar() && (!c.Gold || inner), want.Op == expr.Set && have.IsScalar() && inner:
		return false
	case slices.ContainsFunc(w, isUndivided(want)) && slices.ContainsFunc(h, isUndivided(have)):
		return false
	case isSet(want) || isSet(have) || len(w) == 1 || isTuple(w[0]):
		return c.covers(w, h, c.same) && c.covers(h, w, func(y, x *expr.Node) bool { return c.same(x, y) })
	}
	return c.inAnyOrder(w, h, c.same)
}

// isUndivided is a test for a member that is all of the value that it came from.
func isUndivided(whole *expr.Node) func(*expr.Node) bool {
	return func(n *expr.Node) bool { return n == whole }
}

// areValues is false for a list of conditions, in which "and" is not "or".
func areValues(items []*expr.Node) bool {
	return !slices.ContainsFunc(items, func(n *expr.Node) bool { return n.Op == expr.Relation && NameOf(n) == nil })
}

func rightSides(equations []*expr.Node) []*expr.Node {
	sides := make([]*expr.Node, len(equations))
	for i, n := range equations {
		sides[i] = n.Args[len(n.Args)-1]
	}
	return sides
}

// covers reports whether each of some values is among others.
func (c *comparer) covers(some, others []*expr.Node, same func(x, y *expr.Node) bool) bool {
	for _, x := range some {
		if !slices.ContainsFunc(others, func(y *expr.Node) bool { return same(x, y) }) {
			return false
		}
	}
	return true
}
