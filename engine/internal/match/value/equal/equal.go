// Package equal tells whether two values are the same, and if not, where they differ.
//
// There is no algebra system here. Rationals are compared exactly, and anything else at fixed
// points, with a bound on the error. Each comparison has the budget [num.Budget].
package equal

import (
	"slices"
	"strings"
	"sync"

	"goldspan/engine/internal/match/value/expr"
	"goldspan/engine/internal/match/value/num"
)

// Rules say how close is close enough.
type Rules struct {
	// Tolerance is undefined for none. If it is Relative, it is a share of the wanted value.
	Tolerance num.Number
	Relative  bool
	// Gold is for a wanted value from a data set, whose unit an answer may leave out, and which may be rounded.
	Gold bool
}

// The causes of an outcome. The first three are for values that are equal.
const (
	WithinTolerance = "tolerance"
	// Domain is for two expressions that are equal only where both are real.
	Domain = "domain"
	// Rounding is for a decimal that is the other value, rounded. Only the wanted one may be.
	Rounding     = "rounding"
	UnitWrong    = "unit_wrong"
	UnitMissing  = "unit_missing"
	GrowthSymbol = "growth_symbol"
	TooBig       = "too_big"
)

// Outcome is the result of a comparison.
type Outcome struct {
	Equal bool
	Cause string
}

type comparer struct {
	Rules
	*num.Calc
	cause string
	// witness is worded only if it is asked for.
	witness  func() string
	explains bool
	// inMembers is true inside a set or a list, where {1} is not 1.
	inMembers bool
	// logTen reads a log without a base as the one to base 10.
	logTen bool
	// names and values are the point at which expressions are worked out.
	names  []string
	values []num.Number
}

// Same reports whether have is the wanted value. It takes its steps from calc.
func Same(calc *num.Calc, want, have *expr.Node, r Rules) bool {
	c := borrow(calc, r)
	defer c.release(calc)
	return c.decide(want, have)
}

var comparers = sync.Pool{New: func() any { return &comparer{Calc: new(num.Calc)} }}

// borrow takes over what is left of a budget, which release gives back.
func borrow(calc *num.Calc, r Rules) *comparer {
	c := comparers.Get().(*comparer)
	*c.Calc, *c = *calc, comparer{Rules: r, Calc: c.Calc, values: c.values[:0]}
	return c
}

func (c *comparer) release(calc *num.Calc) {
	*calc = *c.Calc
	comparers.Put(c)
}

// Witness shows where a value differs from the wanted one, as in "at n = 3 yours is 6, not 3". It may be "".
func Witness(want, have *expr.Node, r Rules) string {
	c := comparer{Rules: r, Calc: num.NewCalc(), explains: true}
	// The numbers that stand in for a name or a unit would mean nothing to a reader.
	standsIn := func(n *expr.Node) bool {
		return n.Op == expr.Call || n.Op == expr.Opaque || n.Op == expr.Quantity && !n.Unit.IsPlain()
	}
	if Result(want).Has(standsIn) || Result(have).Has(standsIn) || c.decide(want, have) || c.witness == nil {
		return ""
	}
	return c.witness()
}

// Explain is Same with its reason.
func Explain(calc *num.Calc, want, have *expr.Node, r Rules) Outcome {
	c := borrow(calc, r)
	defer c.release(calc)
	o := Outcome{Equal: c.decide(want, have)}
	if o.Cause = c.cause; !o.Equal && c.Steps < 0 {
		o.Cause = TooBig
	}
	if o.Equal != (o.Cause == WithinTolerance || o.Cause == Domain) && o.Cause != Rounding {
		o.Cause = ""
	}
	return o
}

func (c *comparer) decide(want, have *expr.Node) bool {
	if c.same(want, have) {
		return c.Steps >= 0
	}
	cause, witness := c.cause, c.witness
	// A log is natural to some and common to others, so either reading will do.
	isBare := func(n *expr.Node) bool { return n.Is(expr.Func, "log") && len(n.Args) == 1 }
	c.cause, c.logTen = "", want.Has(isBare) || have.Has(isBare)
	same := c.logTen && c.same(want, have)
	if c.logTen = false; !same && c.Gold && !want.IsConstant() {
		same = c.sameFamily(want, have)
	}
	if !same {
		c.cause, c.witness = cause, witness
	}
	return same && c.Steps >= 0
}

// same compares values of any shape.
func (c *comparer) same(want, have *expr.Node) bool {
	switch {
	case !c.Spend(1):
		return false
	case c.identical(want, have):
		return true
	case isPoint(want) && have.Op == expr.Tuple, isPoint(have) && want.Op == expr.Tuple:
		return (want.Text == "()" || have.Text == "()") && c.inOrder(want.Args, have.Args)
	case want.IsScalar() && have.IsScalar():
		return c.sameMeasure(want, have)
	case want.Op == expr.Tuple && have.Op == expr.Tuple:
		return c.sameBrackets(want, have) && c.inOrder(want.Args, have.Args)
	case isRegion(want) && have.IsScalar() && have.Op != expr.Symbol, isRegion(have) && want.IsScalar() && want.Op != expr.Symbol:
		return false
	case isRegion(want) || isRegion(have):
		if same, decided := c.sameRegion(want, have); decided {
			return same
		}
	}
	switch {
	case want.Op == expr.Relation && (have.Op == expr.Tuple || have.Op == expr.List) && spreadOut(want, have) != nil:
		return c.same(spreadOut(want, have), have)
	case have.Op == expr.Relation && (want.Op == expr.Tuple || want.Op == expr.List) && spreadOut(have, want) != nil:
		return c.same(want, spreadOut(have, want))
	case isSeveral(want) || isSeveral(have):
		return c.sameMembers(want, have)
	case want.Op == expr.Relation || have.Op == expr.Relation:
		return c.sameRelation(want, have)
	case want.Op == expr.Growth && have.Op == expr.Growth:
		return c.sameGrowth(want, have)
	case want.Op == have.Op && want.Text == have.Text && (want.Op == expr.Combination || want.Op == expr.Builder):
		return c.inOrder(want.Args, have.Args) || want.Text != "∖" && c.inAnyOrder(want.Args, have.Args, c.same)
	case want.Op == expr.Quantity || have.Op == expr.Quantity:
		return c.sameMeasure(want, have)
	}
	return c.sameMatrix(want, have)
}

func (c *comparer) identical(x, y *expr.Node) bool {
	return x.Op == y.Op && x.Text == y.Text && x.Unit.Is(y.Unit) && slices.EqualFunc(x.Args, y.Args, c.identical)
}

// sameBrackets lets the bracket beside an infinity be either, and a long vector have square ones.
func (c *comparer) sameBrackets(want, have *expr.Node) bool {
	if len(want.Args) != 2 {
		return want.Text == have.Text || c.Gold
	}
	for i, end := range want.Args {
		if want.Text[i] != have.Text[i] && !end.Has(isInfinity) {
			return false
		}
	}
	return true
}

// isPoint is for P(1, 2).
func isPoint(n *expr.Node) bool {
	return n.Op == expr.Call && len(n.Args) > 1 && n.Text >= "A" && n.Text < "["
}

func isInfinity(n *expr.Node) bool { return n.Is(expr.Constant, "∞") }

func (c *comparer) inOrder(want, have []*expr.Node) bool {
	same := slices.EqualFunc(want, have, c.same)
	c.witness = nil
	return same
}

// inAnyOrder pairs each wanted value with another of those at hand.
func (c *comparer) inAnyOrder(want, have []*expr.Node, same func(want, have *expr.Node) bool) bool {
	if len(want) != len(have) {
		return false
	}
	have = slices.Clone(have)
	for _, w := range want {
		i := slices.IndexFunc(have, func(h *expr.Node) bool { return same(w, h) })
		if c.witness = nil; i < 0 {
			return false
		}
		have = slices.Delete(have, i, i+1)
	}
	return true
}

// spelling is the same for two trees that differ only in the order of terms and factors.
func spelling(n *expr.Node) string {
	parts := make([]string, len(n.Args))
	for i, arg := range n.Args {
		parts[i] = spelling(arg)
	}
	if n.Op == expr.Add || n.Op == expr.Mul {
		slices.Sort(parts)
	}
	return string(rune('a'+n.Op)) + n.Text + n.Unit.String() + "(" + strings.Join(parts, ",") + ")"
}

// sortFew is an insertion sort. Package slices would add 10 kB to the download for each type that it sorts.
func sortFew[T any](items []T, order func(x, y T) int) {
	for i := range items {
		for ; i > 0 && order(items[i-1], items[i]) > 0; i-- {
			items[i-1], items[i] = items[i], items[i-1]
		}
	}
}
