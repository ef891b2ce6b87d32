package num

import "math/big"

// smallLimit keeps the products of two small rationals within an int64.
const smallLimit = 1<<31 - 1

// ballSteps is the cost of one operation on inexact numbers, and seriesSteps of one function.
const (
	ballSteps   = 3
	seriesSteps = 40
)

// mostExponent bounds the binary exponent of an inexact number.
const mostExponent = 1 << 40

var bigOne = big.NewInt(1)

func wide(a, b int32) int64 { return int64(a) * int64(b) }

func gcd(a, b int64) int64 {
	for a = max(a, -a); a != 0; {
		a, b = b%a, a
	}
	return b
}

func (x Number) ratio() *ratio {
	if x.big() != nil {
		return x.big()
	}
	return &ratio{big.NewInt(int64(x.p)), big.NewInt(int64(x.q))}
}

// bits is the size of an exact number.
func (x Number) bits() int {
	if x.big() == nil {
		return int(floatOf(int64(max(x.p, -x.p, x.q))).exp)
	}
	return max(x.big().p.BitLen(), x.big().q.BitLen())
}

// staysExact reports whether an operation on x and y is done exactly, and pays for it if so.
func (c *Calc) staysExact(x, y Number) bool {
	if !x.IsExact() || !y.IsExact() {
		return false
	}
	a, b := x.bits(), y.bits()
	if a+b > c.ExactBits {
		return false
	}
	if x.IsWhole() && y.IsWhole() {
		return c.Spend(2 + (a+b)>>9 + a*b>>21)
	}
	return c.Spend(4 + (a+b)>>9 + (a+b)*(a+b)>>17) // reducing costs more than multiplying
}

func product(a, b *big.Int) *big.Int { return new(big.Int).Mul(a, b) }

func reduced(p, q *big.Int) Number {
	if q.BitLen() > 1 {
		g := new(big.Int).GCD(nil, nil, p, q)
		p, q = new(big.Int).Quo(p, g), new(big.Int).Quo(q, g)
	}
	return lowest(p, q)
}

func lowest(p, q *big.Int) Number {
	if p.BitLen() < 32 && q.BitLen() < 32 {
		return Number{p: int32(p.Int64()), q: int32(q.Int64())}
	}
	return large(p, q)
}

func (c *Calc) inexact(z complexBall) Number {
	for _, f := range [...]*float{&z.re.mid, &z.re.rad, &z.im.mid, &z.im.rad} {
		if f.exp > mostExponent || f.exp < -mostExponent {
			return c.overflow()
		}
	}
	if !c.Spend(ballSteps) {
		return Number{}
	}
	return inexactOf(z.re, z.im)
}

// Neg is -x.
func Neg(x Number) Number {
	switch {
	case x.big() != nil:
		return large(new(big.Int).Neg(x.big().p), x.big().q)
	case x.z() != nil:
		return inexactOf(x.z().re.negated(), x.z().im.negated())
	}
	return Number{p: -x.p, q: x.q}
}

// Add is x + y.
func (c *Calc) Add(x, y Number) Number {
	switch {
	case !c.Spend(1) || !x.IsDefined() || !y.IsDefined():
		return Number{}
	case x.q > 0 && y.q > 0:
		return Frac(wide(x.p, y.q)+wide(y.p, x.q), wide(x.q, y.q))
	case x.IsInfinite() && (y.isFinite() || x == y):
		return x
	case y.IsInfinite() && x.isFinite():
		return y
	case x.IsInfinite():
		return Number{}
	case c.staysExact(x, y):
		c.noteGap(x, y)
		a, b := x.ratio(), y.ratio()
		p := product(a.p, b.q)
		return reduced(p.Add(p, product(b.p, a.q)), product(a.q, b.q))
	}
	a, b := x.ball(), y.ball()
	return c.inexact(complexBall{c.add(a.re, b.re), c.add(a.im, b.im)})
}

// noteGap notes an exact sum of which one term would be lost if it were made inexact later.
func (c *Calc) noteGap(x, y Number) {
	if x.bits()+y.bits() > agreementBits {
		c.add(x.ball().re, y.ball().re)
	}
}

// Sub is x - y.
func (c *Calc) Sub(x, y Number) Number { return c.Add(x, Neg(y)) }

// Mul is x × y.
func (c *Calc) Mul(x, y Number) Number {
	switch {
	case !c.Spend(1) || !x.IsDefined() || !y.IsDefined():
		return Number{}
	case x.q > 0 && y.q > 0:
		return Frac(wide(x.p, y.p), wide(x.q, y.q))
	case x.IsInfinite() || y.IsInfinite():
		return Number{p: int32(x.Sign() * y.Sign())}
	case x == Int(0) || y == Int(0):
		return Int(0)
	case c.staysExact(x, y):
		a, b := x.ratio(), y.ratio()
		return reduced(product(a.p, b.p), product(a.q, b.q))
	}
	a, b := x.ball(), y.ball()
	if a.im.isExactZero() && b.im.isExactZero() {
		return c.inexact(complexBall{re: a.re.mul(b.re)})
	}
	return c.inexact(complexBall{c.add(a.re.mul(b.re), a.im.mul(b.im).negated()), c.add(a.re.mul(b.im), a.im.mul(b.re))})
}

// Inverse is 1/x.
func (c *Calc) Inverse(x Number) Number {
	switch {
	case !x.isFinite() || x.IsZero():
		return Number{}
	case x.q > 0:
		return Number{p: x.q * int32(x.Sign()), q: max(x.p, -x.p)}
	case x.big() != nil:
		return lowest(product(x.big().q, big.NewInt(int64(x.Sign()))), new(big.Int).Abs(x.big().p))
	case x.z().im.isExactZero():
		return c.inexact(complexBall{re: x.z().re.inverse()})
	}
	norm := c.norm(*x.z())
	if norm.holdsZero() {
		return c.overflow()
	}
	norm = norm.inverse()
	return c.inexact(complexBall{x.z().re.mul(norm), x.z().im.mul(norm).negated()})
}

func (c *Calc) norm(z complexBall) ball { return c.add(z.re.mul(z.re), z.im.mul(z.im)) }

// Div is x / y.
func (c *Calc) Div(x, y Number) Number { return c.Mul(x, c.Inverse(y)) }

// Decimal is the number with the given ASCII digits, times 10^exponent.
func (c *Calc) Decimal(digits string, exponent int64) Number {
	if len(digits) > 40 {
		c.Absorbed = true
	}
	x := Int(0)
	for len(digits) > 0 && x.IsDefined() {
		chunk, scale := int64(0), int64(1)
		for ; len(digits) > 0 && scale < 1e18; digits = digits[1:] {
			chunk, scale = chunk*10+int64(digits[0]-'0'), scale*10
		}
		if x == Int(0) {
			x = Int(chunk)
		} else {
			x = c.Add(c.Mul(x, Int(scale)), Int(chunk))
		}
	}
	if exponent == 0 {
		return x
	}
	return c.Mul(x, c.wholePower(Int(10), exponent))
}

// Agreement is the outcome of comparing two numbers.
type Agreement uint8

// Two numbers are Unsure if one is undefined, or if too few of their digits are known.
const (
	Unsure Agreement = iota
	Same
	Different
)

// Compare tells whether x and y are equal: exactly if both are rational, and otherwise to 30 digits or more.
func (c *Calc) Compare(x, y Number) Agreement {
	agreement := func(same bool) Agreement {
		if same {
			return Same
		}
		return Different
	}
	switch {
	case !x.IsDefined() || !y.IsDefined():
		return Unsure
	case x.big() != nil && y.big() != nil:
		return agreement(x.big().p.Cmp(y.big().p) == 0 && x.big().q.Cmp(y.big().q) == 0)
	case x.z() == nil && y.z() == nil || x.IsInfinite() || y.IsInfinite():
		return agreement(x == y)
	}
	a, b := x.ball(), y.ball()
	var scratch Calc
	re, im := scratch.add(a.re, b.re.negated()), scratch.add(a.im, b.im.negated())
	if !re.holdsZero() || !im.holdsZero() {
		return Different
	}
	size := a.re.mid.abs().add(a.im.mid.abs())
	if x.IsZero() && y.IsZero() {
		size = one
	}
	if c.Absorbed || x.IsZero() != y.IsZero() || size.smaller(re.rad.add(im.rad).scaled(agreementBits)) {
		return Unsure
	}
	return Same
}

// Order is the sign of x - y for real numbers, and 0 where they cannot be told apart.
func (c *Calc) Order(x, y Number) int {
	if x == y {
		return 0
	}
	absorbed := c.Absorbed
	sign := c.Sub(x, y).Sign()
	c.Absorbed = absorbed
	return sign
}
