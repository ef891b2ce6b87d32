package num

import (
	"math"
	"math/big"
	"math/bits"
)

// precision is the length of a float's mantissa in bits, which is 57 decimal digits.
const precision = 192

// float is ±0.m × 2^exp, where m is hi, mid and lo side by side and the top bit of hi is set. Zero has no bit set.
// Every operation truncates, and uses integers alone, so that it gives the same bits on every machine.
type float struct {
	hi, mid, lo uint64
	exp         int64
	neg         bool
}

var one = floatOf(1)

func floatOf(n int64) float {
	if n < 0 {
		return float{hi: -uint64(n), exp: 64, neg: true}.normal()
	}
	return float{hi: uint64(n), exp: 64}.normal()
}

func floatOfBig(n *big.Int) float {
	length := n.BitLen()
	top := new(big.Int).Abs(n)
	if length > precision {
		top.Rsh(top, uint(length-precision))
	}
	f := float{exp: int64(max(length, precision)), neg: n.Sign() < 0}
	for i, b := range top.FillBytes(make([]byte, precision/8)) {
		limb := [...]*uint64{&f.hi, &f.mid, &f.lo}[i/8]
		*limb = *limb<<8 | uint64(b)
	}
	return f.normal()
}

func (x float) normal() float {
	if x.hi|x.mid|x.lo == 0 {
		return float{}
	}
	for x.hi == 0 {
		x.hi, x.mid, x.lo, x.exp = x.mid, x.lo, 0, x.exp-64
	}
	n := uint(bits.LeadingZeros64(x.hi))
	x.hi, x.mid, x.lo = x.hi<<n|x.mid>>(64-n), x.mid<<n|x.lo>>(64-n), x.lo<<n
	x.exp -= int64(n)
	return x
}

func (x float) isZero() bool { return x.hi == 0 }

func (x float) abs() float {
	x.neg = false
	return x
}

func (x float) negated() float {
	x.neg = !x.neg && !x.isZero()
	return x
}

// scaled is x × 2^n.
func (x float) scaled(n int64) float {
	if !x.isZero() {
		x.exp += n
	}
	return x
}

// smaller reports whether |x| < |y|.
func (x float) smaller(y float) bool {
	switch {
	case x.isZero() || y.isZero():
		return !y.isZero()
	case x.exp != y.exp:
		return x.exp < y.exp
	case x.hi != y.hi:
		return x.hi < y.hi
	case x.mid != y.mid:
		return x.mid < y.mid
	}
	return x.lo < y.lo
}

func (x float) add(y float) float {
	if x.smaller(y) {
		x, y = y, x
	}
	if y.isZero() || x.exp-y.exp >= precision {
		return x
	}
	n := uint(x.exp - y.exp)
	for ; n >= 64; n -= 64 {
		y.hi, y.mid, y.lo = 0, y.hi, y.mid
	}
	y.hi, y.mid, y.lo = y.hi>>n, y.mid>>n|y.hi<<(64-n), y.lo>>n|y.mid<<(64-n)
	var carry uint64
	if x.neg != y.neg {
		x.lo, carry = bits.Sub64(x.lo, y.lo, 0)
		x.mid, carry = bits.Sub64(x.mid, y.mid, carry)
		x.hi -= y.hi + carry
		return x.normal()
	}
	x.lo, carry = bits.Add64(x.lo, y.lo, 0)
	x.mid, carry = bits.Add64(x.mid, y.mid, carry)
	x.hi, carry = bits.Add64(x.hi, y.hi, carry)
	if carry != 0 {
		x.hi, x.mid, x.lo, x.exp = x.hi>>1|1<<63, x.mid>>1|x.hi<<63, x.lo>>1|x.mid<<63, x.exp+1
	}
	return x
}

func (x float) sub(y float) float { return x.add(y.negated()) }

// mul leaves out the lowest partial products, which costs it at most four bits.
func (x float) mul(y float) float {
	if x.isZero() || y.isZero() {
		return float{}
	}
	z := float{exp: x.exp + y.exp, neg: x.neg != y.neg}
	z.hi, z.mid = bits.Mul64(x.hi, y.hi)
	z.accumulate(bits.Mul64(x.hi, y.mid))
	z.accumulate(bits.Mul64(x.mid, y.hi))
	a, _ := bits.Mul64(x.hi, y.lo)
	b, _ := bits.Mul64(x.mid, y.mid)
	c, _ := bits.Mul64(x.lo, y.hi)
	z.accumulate(0, a)
	z.accumulate(0, b)
	z.accumulate(0, c)
	return z.normal()
}

func (x *float) accumulate(mid, lo uint64) {
	var carry uint64
	x.lo, carry = bits.Add64(x.lo, lo, 0)
	x.mid, carry = bits.Add64(x.mid, mid, carry)
	x.hi += carry
}

// inverse is 1/x by Newton's method, for an x other than zero.
func (x float) inverse() float {
	guess, _ := bits.Div64(1<<62, 0, x.hi)
	y := float{hi: guess, exp: 2 - x.exp, neg: x.neg}.normal()
	for range 2 {
		y = y.add(y.mul(one.sub(x.mul(y))))
	}
	return y
}

// sqrt is for an x above zero. It starts from math.Sqrt, whose result IEEE 754 fixes to the last bit.
func (x float) sqrt() float {
	half := x.exp >> 1
	m := x.scaled(-2 * half)
	y := floatOf(int64(math.Sqrt(float64(m.hi>>11) * float64(int64(1)<<(51+m.exp))))).scaled(-52).inverse()
	for range 2 {
		y = y.add(y.mul(one.sub(m.mul(y).mul(y))).scaled(-1))
	}
	return m.mul(y).scaled(half)
}

// nearest is the whole number closest to x, whose exp must be below 62.
func (x float) nearest() int64 {
	if x.exp < 0 {
		return 0
	}
	n := int64(x.hi>>(63-x.exp)+1) >> 1
	if x.neg {
		return -n
	}
	return n
}

func (x float) float64() float64 {
	f := math.Ldexp(float64(x.hi>>1), int(min(max(x.exp, -2000), 2000))-63)
	if x.neg {
		return -f
	}
	return f
}
