package bank

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"goldspan/engine/internal/base/problem"
)

var decimal = regexp.MustCompile(`^[-+]?(?:\d{1,40}\.?\d{0,40}|\.\d{1,40})(?:[eE][-+]?\d{1,2})?$`)

// exactly reads a number as a bank has it, where a comma is a decimal sign. It returns nil for anything else.
func exactly(text string) *big.Rat {
	if text = strings.NewReplacer(",", ".", "−", "-").Replace(strings.TrimSpace(text)); !decimal.MatchString(text) {
		return nil
	}
	r, _ := new(big.Rat).SetString(text)
	return r
}

// spelled writes a decimal in full, without an exponent.
func spelled(r *big.Rat) string {
	digits, _ := r.FloatPrec()
	return r.FloatString(digits)
}

var thousandsOrDecimals = regexp.MustCompile(`^[-+]?[1-9]\d{0,2},\d{3}$`)

func (q *Question) number(text string) *big.Rat {
	r := exactly(text)
	switch text = strings.TrimSpace(text); {
	case r == nil:
		q.Fail(problem.Quote(text) + " stands where a number is due")
		return new(big.Rat)
	case thousandsOrDecimals.MatchString(text):
		q.Fail("the comma in " + problem.Quote(text) + " may mark decimals or thousands")
	}
	return r
}

// Within is the answer of a number and its tolerance, which may be empty. One that is no number is q's fault.
func (q *Question) Within(value, tolerance string) Answer {
	if strings.TrimSpace(value) == Anything {
		return Answer{Text: Anything}
	}
	off := new(big.Rat)
	if strings.TrimSpace(tolerance) != "" {
		off.Abs(q.number(tolerance))
	}
	return Answer{Text: spelled(q.number(value)), Tolerance: spelled(off)}
}

// Between is the answer of a range, both ends included.
func (q *Question) Between(low, high string) Answer {
	from, half := q.number(low), big.NewRat(1, 2)
	off := new(big.Rat).Sub(q.number(high), from)
	middle := new(big.Rat).Add(from, off.Mul(off, half))
	return Answer{Text: spelled(middle), Tolerance: spelled(off.Abs(off))}
}

// Percent reads a weight such as 33,33 as a share.
func (q *Question) Percent(text string) float64 {
	percent, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
	if err != nil || !(percent >= -1000 && percent <= 1000) {
		q.Fail(problem.Quote(text) + " stands where a percentage is due")
		return 0
	}
	return min(max(percent/100, -1), 1)
}

// AsPercent writes a share as Moodle does, with up to five decimals.
func AsPercent(share float64) string {
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(share*100, 'f', 5, 64), "0"), ".")
}

// reach gives the ends of a numeric answer's range.
func (a Answer) reach() (low, high *big.Rat) {
	value, _ := new(big.Rat).SetString(a.Text)
	off, _ := new(big.Rat).SetString(a.Tolerance)
	return new(big.Rat).Sub(value, off), new(big.Rat).Add(value, off)
}

// times scales a number that this package has spelled.
func times(number string, factor *big.Rat) string {
	r, _ := new(big.Rat).SetString(number)
	return spelled(r.Mul(r, factor))
}
