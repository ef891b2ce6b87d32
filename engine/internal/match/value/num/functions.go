package num

// Re is the real part.
func Re(x Number) Number {
	if x.z() == nil {
		return x
	}
	return realOf(x.z().re)
}

// Im is the imaginary part.
func Im(x Number) Number {
	switch {
	case !x.isFinite():
		return Number{}
	case x.IsReal():
		return Int(0)
	}
	return realOf(x.z().im)
}

// Abs is the absolute value, or the modulus.
func (c *Calc) Abs(x Number) Number {
	switch {
	case !x.IsDefined():
		return x
	case !x.IsReal():
		return c.Sqrt(realOf(c.norm(*x.z())))
	case x.Sign() < 0:
		return Neg(Re(x))
	}
	return Re(x)
}

// argument readies x for a series. It notes an x so small that the result would not show it.
func (c *Calc) argument(x Number) (z complexBall, ok bool) {
	if !x.isFinite() || !c.Spend(seriesSteps) {
		return z, false
	}
	z = x.ball()
	for _, part := range [...]ball{z.re, z.im} {
		if part.mid.exp > 38 || !part.rad.smaller(one.scaled(-8)) {
			c.Overflowed = true
			return z, false
		}
		if !part.holdsZero() && part.mid.exp < -agreementBits/2 {
			c.Absorbed = true
		}
	}
	return z, true
}

// Exp is e^x.
func (c *Calc) Exp(x Number) Number {
	if x == Int(0) {
		return Int(1)
	}
	z, ok := c.argument(x)
	if !ok {
		return Number{}
	}
	size := z.re.exponential()
	if z.im.isExactZero() {
		return c.inexact(complexBall{re: size})
	}
	return c.inexact(complexBall{size.mul(z.im.sine(1)), size.mul(z.im.sine(0))})
}

// Log is the principal natural logarithm.
func (c *Calc) Log(x Number) Number {
	switch {
	case !x.isFinite() || x.IsZero() || !c.Spend(seriesSteps):
		return Number{}
	case x == Int(1):
		return Int(0)
	case x.IsReal() && x.Sign() > 0:
		return c.inexact(complexBall{re: x.ball().re.logarithm()})
	case x.IsReal():
		c.LeftReals = true
	}
	return c.Add(c.Log(c.Abs(x)), c.Mul(I(), c.Arg(x)))
}

// Arg is the angle of x, above -π and up to π.
func (c *Calc) Arg(x Number) Number {
	switch {
	case !x.isFinite() || x.IsZero():
		return Number{}
	case x.IsReal() && x.Sign() > 0:
		return Int(0)
	case x.IsReal():
		return Pi()
	}
	quarter := c.Mul(Pi(), Frac(int64(Im(x).Sign()), 2))
	return c.Sub(quarter, c.Atan(c.Div(Re(x), Im(x))))
}

// Sin is the sine.
func (c *Calc) Sin(x Number) Number { return c.sine(x, 0) }

// Cos is the cosine.
func (c *Calc) Cos(x Number) Number { return c.sine(x, 1) }

func (c *Calc) sine(x Number, quarters int64) Number {
	if x == Int(0) {
		return Int(quarters)
	}
	z, ok := c.argument(x)
	if !ok {
		return Number{}
	}
	if z.im.isExactZero() {
		return c.inexact(complexBall{re: z.re.sine(quarters)})
	}
	up, down := z.im.exponential().scaled(-1), z.im.negated().exponential().scaled(-1)
	return c.inexact(complexBall{z.re.sine(quarters).mul(c.add(up, down)), z.re.sine(quarters + 1).mul(c.add(up, down.negated()))})
}

// Atan is the inverse tangent.
func (c *Calc) Atan(x Number) Number {
	switch {
	case x.IsInfinite():
		return c.Mul(Pi(), Frac(int64(x.p), 2))
	case !x.isFinite() || !c.Spend(2*seriesSteps):
		return Number{}
	case x.IsReal():
		re := x.ball().re
		if !re.holdsZero() && max(re.mid.exp, -re.mid.exp) > agreementBits/2 {
			c.Absorbed = true
		}
		return c.inexact(complexBall{re: re.arctangent()})
	}
	ix := c.Mul(I(), x)
	return c.Mul(c.Mul(I(), Frac(1, 2)), c.Sub(c.Log(c.Sub(Int(1), ix)), c.Log(c.Add(Int(1), ix))))
}

// Asin is the inverse sine.
func (c *Calc) Asin(x Number) Number {
	return c.Mul(Int(2), c.Atan(c.Div(x, c.Add(Int(1), c.Sqrt(c.Sub(Int(1), c.Mul(x, x)))))))
}
