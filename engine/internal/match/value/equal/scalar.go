package equal

import (
	"slices"
	"strings"

	"goldspan/engine/internal/match/value/expr"
	"goldspan/engine/internal/match/value/num"
)

const (
	// enough is how many points must agree, and plenty how many settle it for expressions that are not piecewise.
	enough = 3
	plenty = 5
	// quickBits is the size past which a rational at a point is first tried as an inexact number.
	quickBits = 400
	// nearPoints are those of moderate size, at which a tolerance means something.
	nearPoints = 8
)

// sameMeasure compares two values of which either may have a unit.
func (c *comparer) sameMeasure(want, have *expr.Node) bool {
	w, wanted := want.Bare()
	h, given := have.Bare()
	switch {
	case wanted == nil && given == nil:
		return c.sameScalar(want, have)
	case wanted.Is(given):
		return c.same(w, h)
	case wanted != nil && given != nil:
		if wanted.Measures(given) && h.IsConstant() && w.IsConstant() {
			if c.sameConstant(w, given.Convert(c.Calc, c.evaluate(h), wanted), nil) {
				return true
			}
		} else if wanted.Measures(given) && c.sameScalar(want, have) {
			return true
		}
		if c.witness = nil; c.same(w, h) {
			c.cause = UnitWrong
		}
		return false
	case (wanted == nil || wanted.IsPlain()) && (given == nil || given.IsPlain()) && c.sameScalar(want, have):
		return true
	case given == nil && wanted.IsPlain() && w.IsConstant() && have.IsConstant() && have.IsScalar() && have.Places() == 0 &&
		c.sameConstant(w, c.Div(c.evaluate(have), wanted.Worth(c.Calc)), have):
		return true
	case !c.same(w, h):
		return false
	case wanted == nil:
		// "35%" is an answer to "how many per cent", but 0.35% is not 0.35.
		return !given.Measures(nil) || c.Order(c.Abs(c.evaluate(w)), one) >= 0
	}
	c.cause = UnitMissing
	return c.Gold
}

func (c *comparer) sameScalar(want, have *expr.Node) bool {
	switch {
	case !want.IsScalar() || !have.IsScalar():
		return false
	case want.Op == expr.Ratio && have.Op == expr.Ratio:
		return c.sameRatio(want, have)
	case want.Op == expr.Opaque || have.Op == expr.Opaque:
		return c.Gold && (isNumeralOf(want, have) || isNumeralOf(have, want))
	case want.IsConstant() && have.IsConstant() && !want.HasOp(expr.Series) && !have.HasOp(expr.Series):
		c.Absorbed, c.Overflowed = false, false
		return c.sameConstant(want, c.evaluate(have), have)
	}
	return c.sameFunction(want, have, one)
}

// isNumeralOf reports whether digits are a numeral without its base, or a time without its half of the day.
func isNumeralOf(digits, numeral *expr.Node) bool {
	if digits.Op == expr.Ratio || digits.Op == expr.Opaque {
		return strings.HasPrefix(numeral.Text, strings.ReplaceAll(digits.String(), " ", "")+" ")
	}
	return digits.IsWholeLiteral() && strings.HasPrefix(numeral.Text, digits.Text+"_")
}

func (c *comparer) sameRatio(want, have *expr.Node) bool {
	if len(want.Args) != len(have.Args) || isTime(want) && isTime(have) {
		return false
	}
	if c.evaluate(have.Args[0]) == zero != (c.evaluate(want.Args[0]) == zero) {
		return false
	}
	for i := 1; i < len(want.Args); i++ {
		if !c.sameScalar(expr.New(expr.Mul, "", want.Args[i-1], have.Args[i]), expr.New(expr.Mul, "", want.Args[i], have.Args[i-1])) ||
			c.evaluate(have.Args[i]) == zero != (c.evaluate(want.Args[i]) == zero) {
			c.witness = nil
			return false
		}
	}
	return true
}

// isTime is for 4:30, which is not 2:15.
func isTime(n *expr.Node) bool {
	hour, minute := n.Args[0].Text, n.Args[1].Text
	return len(n.Args) == 2 && n.Args[0].IsWholeLiteral() && n.Args[1].IsWholeLiteral() && (len(hour) == 1 || len(hour) == 2 && hour < "24") &&
		len(minute) == 2 && minute < "60" && (minute[1] == '0' || minute[1] == '5')
}

// sameConstant takes the value y of have, which is nil where y was converted from it.
func (c *comparer) sameConstant(want *expr.Node, y num.Number, have *expr.Node) bool {
	x := c.evaluate(want)
	switch c.agree(x, y) {
	case num.Same:
		return true
	case num.Unsure:
		if have != nil && spelling(want) == spelling(have) {
			return true
		}
		if c.Overflowed || x.IsDefined() && y.IsDefined() {
			c.cause = TooBig
		}
		return false
	}
	if have == nil {
		return false
	}
	if c.explains && (!have.IsNumeral() || !want.IsNumeral()) {
		c.witness = func() string { return differing(y, x) }
	}
	if c.rounds(have, y, x) {
		least, _ := have.Figures()
		c.cause = Rounding
		return c.Gold && least >= 4 && have.Places() == 2 && c.isEndless(x) // as a sum of money is
	}
	// An exact answer is not wrong for a gold cell's having been rounded to a few places.
	if least, _ := want.Figures(); c.Gold && least >= 3 && want.Places() >= 2 && want.Places() <= 4 && c.rounds(want, x, y) && c.isEndless(y) {
		c.cause = Rounding
		return true
	}
	return false
}

// isEndless reports whether no decimal is exactly x.
func (c *comparer) isEndless(x num.Number) bool { return !c.Mul(x, c.Decimal("1", 60)).IsWhole() }

// differing words two numbers with enough figures to tell them apart, if there are that many.
func differing(have, want num.Number) string {
	if have.String() != want.String() {
		return "yours is " + have.String() + ", not " + want.String()
	}
	if have.Digits(15) != want.Digits(15) {
		return "yours is " + have.Digits(15) + ", not " + want.Digits(15)
	}
	return "yours agrees to 15 figures, and then differs"
}

// rounds reports whether a decimal with the value x is y, rounded to its last place.
func (c *comparer) rounds(decimal *expr.Node, x, y num.Number) bool {
	return decimal.Places() > 0 && y.IsReal() && c.Order(c.Abs(c.Sub(x, y)), c.Mul(half, decimal.LastPlace(c.Calc))) <= 0
}

// agree compares two numbers, within any tolerance.
func (c *comparer) agree(want, have num.Number) num.Agreement {
	agreement := c.Compare(want, have)
	if agreement == num.Same || !c.Tolerance.IsDefined() || !want.IsDefined() || !have.IsDefined() || want.IsInfinite() {
		return agreement
	}
	room := c.Tolerance
	if c.Relative {
		room = c.Mul(room, c.Abs(want))
	}
	// An error bound as wide as the tolerance would leave any difference within it.
	gap := c.Abs(c.Sub(want, have))
	if gap.IsDefined() && room.Sign() > 0 && (c.Order(gap, room) < 0 || c.Compare(gap, room) == num.Same) {
		c.cause = WithinTolerance
		return num.Same
	}
	return agreement
}

// sameFunction reports whether want is factor × have at every point at which both are real.
func (c *comparer) sameFunction(want, have *expr.Node, factor num.Number) bool {
	s := surveyOf(want, have)
	if len(s.names) > expr.MostSymbols {
		c.cause = TooBig
		return false
	}
	exactBits := c.ExactBits
	c.ExactBits = quickBits
	agreement := c.sample(want, have, factor, &s)
	if c.ExactBits = exactBits; agreement == num.Unsure {
		if factor == one && spelling(want) == spelling(have) {
			return true
		}
		agreement = c.sample(want, have, factor, &s)
	}
	c.names = nil
	return agreement == num.Same
}

func (c *comparer) sample(want, have *expr.Node, factor num.Number, s *survey) num.Agreement {
	// The points at which something is not real are counted apart.
	var agreeing, agreeingUnreal, differingUnreal, vague int
	for point := 0; point < points && c.Steps > 0 && (s.piecewise || agreeing < plenty); point++ {
		if c.Tolerance.IsDefined() && point == nearPoints && agreeing >= enough {
			break
		}
		c.moveTo(point, s)
		c.Absorbed, c.Overflowed, c.LeftReals = false, false, false
		x := c.evaluate(want)
		wantLeft := c.LeftReals
		c.LeftReals = false
		y := c.Mul(factor, c.evaluate(have))
		unreal := (wantLeft || c.LeftReals) && !s.imaginary && !s.complex
		switch agreement := c.agree(x, y); {
		case agreement == num.Unsure:
			if c.Overflowed || x.IsDefined() && y.IsDefined() {
				vague++
			}
		case agreement == num.Same && unreal:
			agreeingUnreal++
		case agreement == num.Same:
			agreeing++
		// Bars are there for the sake of negative values, so ln|x| is not ln x.
		case unreal && !(!wantLeft && want.Has(isAbs) || !c.LeftReals && have.Has(isAbs)):
			differingUnreal++
		case !c.explains:
			return num.Different
		default:
			names, values := s.names, slices.Clone(c.values)
			c.witness = func() string { return place(names, values) + " " + differing(y, x) }
			if len(names) == 0 {
				c.witness = func() string { return differing(y, x) }
			}
			return num.Different
		}
		if len(s.names) == 0 && agreeing+agreeingUnreal > 0 {
			return num.Same
		}
	}
	switch {
	case c.Steps <= 0:
	case agreeing >= enough && differingUnreal > 0:
		c.cause = Domain
		return num.Same
	case differingUnreal > 0:
		return num.Different
	case agreeing+agreeingUnreal >= enough && (agreeing > 0 || vague == 0):
		return num.Same
	}
	if vague > 0 {
		c.cause = TooBig
	}
	return num.Unsure
}

func isAbs(n *expr.Node) bool { return n.Is(expr.Func, "abs") }
