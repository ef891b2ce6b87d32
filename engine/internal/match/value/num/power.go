package num

import "math/big"

// Pow is x^y. An odd root of a negative number is the real one, and any other root the principal one.
func (c *Calc) Pow(x, y Number) Number {
	if !x.isFinite() || !y.isFinite() {
		return Number{}
	}
	if n, ok := y.Whole(); ok {
		return c.wholePower(x, n)
	}
	switch {
	case x.IsZero() && y.Sign() > 0:
		return c.zero(x)
	case x.IsZero():
		return Number{}
	case x == Int(1):
		return x
	case x.IsReal() && x.Sign() < 0 && y.IsExact() && y.ratio().q.Bit(0) == 1:
		power := c.Pow(Neg(x), y)
		if y.ratio().p.Bit(0) == 1 {
			return Neg(power)
		}
		return power
	case y.q == 2:
		return c.wholePower(c.Sqrt(x), int64(y.p))
	}
	power := c.Exp(c.Mul(y, c.Log(x)))
	if y.q > 0 && y.q < 64 && x.q > 0 && x.p > 0 {
		if root := c.exactRoot(x, int64(y.q)); root.IsDefined() {
			return c.wholePower(root, int64(y.p))
		}
	}
	return power
}

// zero is the value of a root at an x that cannot be told from zero.
func (c *Calc) zero(x Number) Number {
	if x.z() != nil && !(x.z().re.isNegligible() && x.z().im.isNegligible()) {
		return c.overflow()
	}
	return Int(0)
}

// exactRoot returns the nth root of a small rational above zero, if that is rational.
func (c *Calc) exactRoot(x Number, n int64) Number {
	root := func(of int64) int64 {
		low, high := int64(1), int64(1)<<(31/n+1)
		for low < high {
			mid, power := (low+high)/2, int64(1)
			for k := int64(0); k < n && power <= of; k++ {
				power *= mid
			}
			switch {
			case power == of && c.wholePower(Int(mid), n) == Int(of):
				return mid
			case power < of:
				low = mid + 1
			default:
				high = mid
			}
		}
		return 0
	}
	if p := root(int64(x.p)); p > 0 {
		if q := root(int64(x.q)); q > 0 {
			return Frac(p, q)
		}
	}
	return Number{}
}

func (c *Calc) wholePower(x Number, n int64) Number {
	switch {
	case n == 0 && (x.IsZero() || !x.isFinite()):
		return Number{}
	case n == 0:
		return Int(1)
	case n < 0:
		x, n = c.Inverse(x), -n
	}
	if x.IsExact() && x.bits() > 1 && int64(x.bits())*n > 62 {
		if size := int64(x.bits()) * n; size <= int64(c.ExactBits) && c.Spend(int(8+size>>10+size*size>>19)) {
			return lowest(bigPower(x.ratio().p, n), bigPower(x.ratio().q, n))
		}
		x = c.inexact(x.ball())
	}
	power := x
	for n--; n > 0; n >>= 1 {
		if n&1 == 1 {
			power = c.Mul(power, x)
		}
		if n > 1 {
			x = c.Mul(x, x)
		}
	}
	return power
}

// bigPower spares the download big.Int.Exp and its modular arithmetic.
func bigPower(x *big.Int, n int64) *big.Int {
	if n == 1 {
		return x
	}
	half := bigPower(x, n/2)
	if n&1 == 1 {
		return product(product(half, half), x)
	}
	return product(half, half)
}

// Sqrt is the principal square root.
func (c *Calc) Sqrt(x Number) Number {
	switch {
	case !x.isFinite():
		return Number{}
	case x.IsZero():
		return c.zero(x)
	case !x.IsReal():
		return c.Exp(c.Mul(Frac(1, 2), c.Log(x)))
	case x.Sign() < 0:
		c.LeftReals = true
		return c.Mul(I(), c.Sqrt(Neg(x)))
	case x.q > 0:
		if root := c.exactRoot(x, 2); root.IsDefined() {
			return root
		}
	}
	c.Spend(seriesSteps / 4)
	return c.inexact(complexBall{re: x.ball().re.sqrt()})
}

// Factorial is x! for a whole number or a half.
func (c *Calc) Factorial(x Number) Number {
	twice, ok := c.Add(x, x).Whole()
	switch {
	case !ok && x.IsWhole() && x.Sign() > 0, ok && max(twice, -twice) > 2*int64(c.Steps):
		return c.overflow()
	case !ok || twice < 0 && twice&1 == 0:
		return Number{}
	}
	result := Int(1)
	if twice&1 == 1 {
		result = c.Sqrt(Pi())
		for ; twice < -1; twice += 2 {
			result = c.Div(result, Frac(twice+2, 2))
		}
	}
	return c.Mul(result, c.falling(twice, (twice+1)/2))
}

// falling multiplies that many numbers, counting down from half of top. It splits them, so that few products are large.
func (c *Calc) falling(top, count int64) Number {
	switch {
	case count <= 0:
		return Int(1)
	case count == 1 || c.Steps < 0:
		return Frac(top, 2)
	}
	return c.Mul(c.falling(top, count/2), c.falling(top-count/2*2, count-count/2))
}

// Binomial is n choose k, for a whole k.
func (c *Calc) Binomial(n, k Number) Number {
	count, ok := k.Whole()
	if rest, whole := c.Sub(n, k).Whole(); whole && n.Sign() >= 0 && (!ok || rest < count) && k.IsWhole() {
		count, ok = rest, true
	}
	switch {
	case !ok || !n.isFinite():
		return Number{}
	case count < 0:
		return Int(0)
	}
	above := Int(1)
	for i := int64(0); i < count && above.IsDefined(); i++ {
		above = c.Mul(above, c.Sub(n, Int(i)))
	}
	return c.Div(above, c.Factorial(Int(count)))
}

// Floor is the largest whole number that is not above x.
func (c *Calc) Floor(x Number) Number {
	if n, ok := x.Whole(); ok && (x.z() == nil || !c.Absorbed) {
		return Int(n)
	} else if ok {
		return c.overflow()
	}
	switch {
	case x.IsExact():
		c.Spend(4 + x.bits()*x.bits()>>17)
		return lowest(new(big.Int).Div(x.ratio().p, x.ratio().q), bigOne)
	case x.z() == nil || !x.IsReal():
		return Number{}
	case x.z().re.mid.exp > 60 || !x.z().re.isNegligible():
		return c.overflow()
	}
	n := x.z().re.mid.nearest()
	if c.Order(x, Int(n)) < 0 {
		n--
	}
	return Int(n)
}

// GCD is the greatest common divisor of two whole numbers.
func (c *Calc) GCD(x, y Number) Number {
	if !x.IsWhole() || !y.IsWhole() || !c.Spend(4+x.bits()*y.bits()>>15) {
		return Number{}
	}
	return lowest(new(big.Int).GCD(nil, nil, x.ratio().p, y.ratio().p), bigOne)
}
