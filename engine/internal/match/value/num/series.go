package num

import "sync"

// tables holds what the series share. It is worked out on first use, so that it adds nothing to the download.
type tables struct {
	// factorial[k] is 1/k!, and odd[k] is 1/(2k+1).
	factorial [46]float
	odd       [64]float
	pi, ln2   float
	// overPi and overLn2 are their inverses.
	overPi, overLn2 float
}

var constants = sync.OnceValue(func() *tables {
	t := new(tables)
	product := one
	for k := range t.factorial {
		t.factorial[k] = product.inverse()
		product = product.mul(floatOf(int64(k + 1)))
	}
	for k := range t.odd {
		t.odd[k] = floatOf(int64(2*k + 1)).inverse()
	}
	t.ln2 = t.arc(t.odd[1], false, 64).scaled(1)
	t.pi = t.arc(t.odd[2], true, 64).scaled(4).sub(t.arc(floatOf(239).inverse(), true, 16).scaled(2)) // Machin's formula
	t.overPi, t.overLn2 = t.pi.inverse(), t.ln2.inverse()
	return t
})

// arc sums the first terms of the series for atan(x), or for atanh(x) if they do not alternate.
func (t *tables) arc(x float, alternate bool, terms int) float {
	square := x.mul(x)
	if alternate {
		square = square.negated()
	}
	var sum float
	for k := terms - 1; k >= 0; k-- {
		sum = sum.mul(square).add(t.odd[k])
	}
	return sum.mul(x)
}

// taylor sums x^j/k! over k = first, first+step and so on up to last, where j counts the terms.
func (t *tables) taylor(x float, first, step, last int) float {
	var sum float
	for k := last; k >= first; k -= step {
		sum = sum.mul(x).add(t.factorial[k])
	}
	return sum
}

func (x float) exponential() float {
	t := constants()
	twos := x.mul(t.overLn2).nearest()
	return t.taylor(x.sub(t.ln2.mul(floatOf(twos))), 0, 1, 36).scaled(twos)
}

func (x float) logarithm() float {
	const rootHalf = 0xb504f333f9de6484
	t, twos := constants(), x.exp
	if x.hi < rootHalf {
		twos--
	}
	m := x.scaled(-twos)
	return t.arc(m.sub(one).mul(m.add(one).inverse()), false, 39).scaled(1).add(t.ln2.mul(floatOf(twos)))
}

// sine is sin(x + quarters·π/2).
func (x float) sine(quarters int64) float {
	t := constants()
	turns := x.mul(t.overPi).scaled(1).nearest()
	r := x.sub(t.pi.mul(floatOf(turns)).scaled(-1))
	square := r.mul(r).negated()
	var y float
	if quarters += turns; quarters&1 == 0 {
		y = t.taylor(square, 1, 2, 45).mul(r)
	} else {
		y = t.taylor(square, 0, 2, 44)
	}
	if quarters&2 != 0 {
		return y.negated()
	}
	return y
}

func (x float) arctangent() float {
	for range 3 { // each step halves the angle
		x = x.mul(one.add(one.add(x.mul(x)).sqrt()).inverse())
	}
	return constants().arc(x, true, 42).scaled(3)
}
