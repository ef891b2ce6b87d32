// Package num is the arithmetic behind values: exact rationals, and complex numbers with a bound on their error.
//
// It computes with integers alone, so that a verdict is the same natively and as wasm.
package num

import (
	"math/big"
	"strconv"
	"strings"
)

// Number is a rational, an inexact complex number or an infinity. Its zero value is undefined, as 1/0 is.
type Number struct {
	// p/q is the number if q is above zero. Otherwise p is the sign of an infinity.
	p, q int32
	// more is nil for those. A Number is kept to two words, since wasm copies it word by word at every call.
	more *more
}

// more is a large rational, or else an inexact number.
type more struct {
	*ratio
	z complexBall
}

func (x Number) big() *ratio {
	if x.more == nil {
		return nil
	}
	return x.more.ratio
}

func (x Number) z() *complexBall {
	if x.more == nil || x.more.ratio != nil {
		return nil
	}
	return &x.more.z
}

func large(p, q *big.Int) Number { return Number{more: &more{ratio: &ratio{p, q}}} }

func inexactOf(re, im ball) Number { return Number{more: &more{z: complexBall{re, im}}} }

// ratio is in lowest terms, with q above zero.
type ratio struct{ p, q *big.Int }

type complexBall struct{ re, im ball }

// Calc does arithmetic within a budget, and records what makes a result less than it seems.
type Calc struct {
	// Steps is the budget that is left. Once it is spent, every result is undefined.
	Steps int
	// ExactBits is the size past which a rational becomes inexact.
	ExactBits int
	// Absorbed is set when a term was too small to leave a trace in an inexact result.
	Absorbed bool
	// Overflowed is set when a result is undefined for being too large or too vague to work out.
	Overflowed bool
	// LeftReals is set when a function of a real number was not real.
	LeftReals bool
}

// The limits of one comparison. A step is about one operation on small numbers.
const (
	Budget        = 150_000
	MostExactBits = 1 << 17
)

// NewCalc has a whole budget.
func NewCalc() *Calc { return &Calc{Steps: Budget, ExactBits: MostExactBits} }

// Spend takes steps from the budget, and reports whether there were that many.
func (c *Calc) Spend(steps int) bool {
	c.Steps -= steps
	return c.Steps >= 0
}

func (c *Calc) overflow() Number {
	c.Overflowed = true
	return Number{}
}

// Int is a whole number.
func Int(n int64) Number {
	if n > smallLimit || n < -smallLimit {
		return large(big.NewInt(n), bigOne)
	}
	return Number{p: int32(n), q: 1}
}

// Frac is p/q for a q above zero.
func Frac(p, q int64) Number {
	if q == 1 {
		return Int(p)
	}
	g := gcd(p, q)
	if p, q = p/g, q/g; max(p, -p, q) > smallLimit {
		return large(big.NewInt(p), big.NewInt(q))
	}
	return Number{p: int32(p), q: int32(q)}
}

// Infinity is the end of an unbounded interval.
func Infinity() Number { return Number{p: 1} }

// Pi is π.
func Pi() Number { return realOf(piBall()) }

// I is the imaginary unit.
func I() Number { return inexactOf(ball{}, ball{mid: one}) }

func realOf(x ball) Number { return inexactOf(x, ball{}) }

// IsDefined is false for the result of 1/0, and of anything past the budget.
func (x Number) IsDefined() bool { return x != Number{} }

// IsExact reports whether x is held as a rational.
func (x Number) IsExact() bool { return x.q > 0 || x.big() != nil }

// IsInfinite reports whether x is ∞ or -∞.
func (x Number) IsInfinite() bool { return x.q == 0 && x.p != 0 }

func (x Number) isFinite() bool { return x.IsExact() || x.z() != nil }

// IsReal reports whether x is defined, and has no imaginary part that can be told from zero.
func (x Number) IsReal() bool { return x.IsDefined() && (x.z() == nil || x.z().im.holdsZero()) }

// IsZero reports whether x cannot be told from zero.
func (x Number) IsZero() bool {
	return x.q > 0 && x.p == 0 || x.z() != nil && x.z().re.holdsZero() && x.z().im.holdsZero()
}

// IsWhole reports whether x is exactly a whole number.
func (x Number) IsWhole() bool { return x.q == 1 || x.big() != nil && x.big().q.BitLen() == 1 }

// Sign is that of the real part, and 0 where that cannot be told from zero.
func (x Number) Sign() int {
	switch {
	case x.big() != nil:
		return x.big().p.Sign()
	case x.z() == nil:
		return int(max(-1, min(1, x.p)))
	case x.z().re.holdsZero():
		return 0
	case x.z().re.mid.neg:
		return -1
	}
	return 1
}

// Small returns x in lowest terms, if it is a rational whose terms fit 31 bits.
func (x Number) Small() (p, q int64, ok bool) { return int64(x.p), int64(x.q), x.q > 0 }

// Whole returns the small whole number that x is, or cannot be told from.
func (x Number) Whole() (int64, bool) {
	if x.z() == nil {
		return int64(x.p), x.q == 1
	}
	re := x.z().re
	if !x.IsReal() || re.mid.exp > 30 || !re.isNegligible() {
		return 0, false
	}
	n := re.mid.nearest()
	return n, ball{re.mid.sub(floatOf(n)), re.rad}.holdsZero()
}

// Float is the real part, for orders of size. No verdict of equality rests on it.
func (x Number) Float() float64 { return x.ball().re.mid.float64() }

// ball is for a finite x.
func (x Number) ball() complexBall {
	var p, q float
	switch {
	case x.z() != nil:
		return *x.z()
	case x.big() != nil:
		p, q = floatOfBig(x.big().p), floatOfBig(x.big().q)
	case x.q <= 1:
		return complexBall{re: ball{mid: floatOf(int64(x.p))}}
	default:
		p, q = floatOf(int64(x.p)), floatOf(int64(x.q))
	}
	return complexBall{re: rounded(p.mul(q.inverse()), float{})}
}

// String is exact for a small rational, and otherwise has six significant figures.
func (x Number) String() string {
	switch {
	case x.q == 1:
		return strconv.Itoa(int(x.p))
	case x.q > 1 && x.q < 100 && 1000%x.q != 0:
		return strconv.Itoa(int(x.p)) + "/" + strconv.Itoa(int(x.q))
	}
	return x.Digits(6)
}

// Digits writes x with at most that many significant figures, of which 15 can be relied on.
func (x Number) Digits(figures int) string {
	switch {
	case !x.IsDefined():
		return "undefined"
	case x == Infinity():
		return "∞"
	case x.IsInfinite():
		return "-∞"
	}
	z := x.ball()
	if z.im.holdsZero() {
		return z.re.digits(figures)
	}
	im := z.im.digits(figures)
	if im == "1" || im == "-1" {
		im = im[:len(im)-1]
	}
	if z.re.holdsZero() {
		return im + "i"
	}
	return strings.Replace(z.re.digits(figures)+" + "+im+"i", "+ -", "- ", 1)
}

func (x ball) digits(figures int) string {
	if x.holdsZero() {
		return "0"
	}
	if x.mid.exp < 1000 && x.mid.exp > -1000 {
		return strconv.FormatFloat(x.mid.float64(), 'g', figures, 64)
	}
	ln10 := floatOf(10).logarithm()
	tens := x.mid.abs().logarithm().mul(ln10.inverse()).nearest()
	lead := x.mid.mul(ln10.mul(floatOf(-tens)).exponential())
	return strconv.FormatFloat(lead.float64(), 'g', figures, 64) + "e" + strconv.FormatInt(tens, 10)
}

// Key is the same for equal numbers. It tells rationals apart exactly, and others by twelve figures.
func (x Number) Key() string {
	if n, ok := x.Whole(); ok {
		x = Int(n)
	}
	if !x.IsWhole() || x.big() == nil {
		return x.Digits(12)
	}
	return x.Digits(12) + "#" + strconv.FormatUint(uint64(x.big().p.Bits()[0]), 36)
}
