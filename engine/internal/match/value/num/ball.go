package num

// ball is a real number that is known to lie within rad of mid. Its zero value is exactly zero.
type ball struct{ mid, rad float }

const (
	// roundingBits bounds the error of one operation, and seriesBits that of one function, relative to the result.
	roundingBits = precision - 8
	seriesBits   = precision - 16
	// agreementBits is how closely two inexact numbers must be known for their overlap to count as equality: 30 digits.
	agreementBits = 100
)

func rounded(mid, rad float) ball { return ball{mid, rad.add(mid.abs().scaled(-roundingBits))} }

func (x ball) isExactZero() bool { return x.mid.isZero() && x.rad.isZero() }

// holdsZero leaves a margin, which covers the rounding of the radius itself.
func (x ball) holdsZero() bool { return !x.rad.scaled(1).smaller(x.mid) }

// isNegligible reports whether a ball that holds zero is tight enough to be taken for it.
func (x ball) isNegligible() bool { return x.rad.smaller(one.scaled(-agreementBits)) }

func (x ball) negated() ball { return ball{x.mid.negated(), x.rad} }

func (x ball) scaled(n int64) ball { return ball{x.mid.scaled(n), x.rad.scaled(n)} }

// add notes an addend that is lost in the other's error, as 1 is beside e^1000.
func (c *Calc) add(x, y ball) ball {
	if x.mid.smaller(y.mid) {
		x, y = y, x
	}
	if y.isExactZero() {
		return x
	}
	rad := x.rad.add(y.rad).add(x.mid.abs().scaled(-roundingBits))
	if lost := rad.scaled(16); !y.holdsZero() && y.mid.smaller(lost) || !x.holdsZero() && x.mid.smaller(lost) {
		c.Absorbed = true
	}
	return ball{x.mid.add(y.mid), rad}
}

func (x ball) mul(y ball) ball {
	if x.isExactZero() || y.isExactZero() {
		return ball{}
	}
	return rounded(x.mid.mul(y.mid), x.mid.abs().add(x.rad).mul(y.rad).add(y.mid.abs().mul(x.rad)))
}

// inverse, like sqrt and logarithm, is for a ball that does not hold zero.
func (x ball) inverse() ball {
	y := x.mid.inverse()
	return rounded(y, x.rad.mul(y).mul(y).scaled(1))
}

func (x ball) relativeError() float { return x.rad.mul(x.mid.abs().inverse()) }

func (x ball) sqrt() ball {
	y := x.mid.sqrt()
	return rounded(y, x.relativeError().mul(y))
}

func (x ball) logarithm() ball {
	y := x.mid.logarithm()
	return ball{y, x.relativeError().scaled(1).add(y.abs().add(one).scaled(-seriesBits))}
}

// slack is the error that a function with a slope of at most 1 has at x.
func (x ball) slack() float { return x.rad.add(x.mid.abs().scaled(-seriesBits)) }

func (x ball) exponential() ball {
	y := x.mid.exponential()
	return ball{y, y.mul(x.slack().add(one.scaled(-seriesBits))).scaled(1)}
}

func (x ball) sine(quarters int64) ball {
	y := x.mid.sine(quarters)
	return ball{y, x.slack().add(y.abs().scaled(-seriesBits))}
}

func (x ball) arctangent() ball {
	y, rad := x.mid.arctangent(), x.rad
	if !x.holdsZero() && one.smaller(x.mid) {
		rad = x.relativeError().scaled(2)
	}
	return ball{y, rad.add(y.abs().scaled(-seriesBits))}
}

func piBall() ball { return ball{constants().pi, one.scaled(-seriesBits)} }
