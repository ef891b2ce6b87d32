package equal

import (
	"goldspan/engine/internal/match/value/expr"
	"goldspan/engine/internal/match/value/num"
)

var (
	zero = num.Int(0)
	one  = num.Int(1)
	half = num.Frac(1, 2)
)

// Value works out a constant. It is undefined for anything else.
func Value(calc *num.Calc, n *expr.Node) num.Number {
	c := borrow(calc, Rules{})
	defer c.release(calc)
	return c.evaluate(n)
}

// evaluate works n out at the comparer's point.
func (c *comparer) evaluate(n *expr.Node) num.Number {
	if !c.Spend(1) {
		return num.Number{}
	}
	switch args := n.Args; n.Op {
	case expr.Number:
		return n.Literal(c.Calc)
	case expr.Symbol:
		for i := len(c.names) - 1; i >= 0; i-- {
			if c.names[i] == n.Text {
				return c.values[i]
			}
		}
	case expr.Constant:
		return c.constant(n.Text)
	case expr.Add:
		return c.fold(args, c.Add)
	case expr.Neg:
		return num.Neg(c.evaluate(args[0]))
	case expr.Mul:
		return c.fold(args, c.Mul)
	case expr.Div, expr.Ratio:
		if len(args) == 2 {
			return c.fold(args, c.Div)
		}
	case expr.Pow:
		if args[0].Is(expr.Constant, "e") {
			return c.Exp(c.evaluate(args[1]))
		}
		base := c.evaluate(args[0])
		if base.Sign() < 0 && !args[0].IsConstant() && !args[1].IsConstant() {
			c.LeftReals = true // whether x^y is real depends on y
		}
		return c.Pow(base, c.evaluate(args[1]))
	case expr.Func:
		return c.function(n)
	case expr.Call, expr.Opaque:
		return c.unknown(n)
	case expr.Quantity:
		return c.Mul(c.evaluate(args[0]), n.Unit.Worth(c.Calc))
	case expr.Series:
		return c.series(n)
	}
	return num.Number{}
}

func (c *comparer) fold(args []*expr.Node, combine func(x, y num.Number) num.Number) num.Number {
	x := c.evaluate(args[0])
	for _, arg := range args[1:] {
		if !x.IsDefined() {
			break
		}
		x = combine(x, c.evaluate(arg))
	}
	return x
}

func (c *comparer) constant(name string) num.Number {
	switch name {
	case "π":
		return num.Pi()
	case "e":
		return c.Exp(one)
	case "i":
		return num.I()
	}
	return num.Infinity()
}

// hash is FNV-1a.
func hash(text string, seed int) int64 {
	h := uint32(2166136261) + uint32(seed)*2654435761
	for i := range len(text) {
		h = (h ^ uint32(text[i])) * 16777619
	}
	return int64((h ^ h>>15) * 2246822519 >> 8)
}

// unknown stands in for a function that is only a name: one with no symmetry, and another for each name.
func (c *comparer) unknown(n *expr.Node) num.Number {
	x := num.Frac(hash(n.Text, 0)+1<<24, 1<<23+9)
	for i, arg := range n.Args {
		shifted := c.Add(c.evaluate(arg), num.Frac(hash(n.Text, i+1)%1000+1, 1009))
		x = c.Add(c.Mul(x, c.Mul(shifted, shifted)), c.Inverse(shifted))
	}
	return x
}

func (c *comparer) series(n *expr.Node) num.Number {
	from, whole := c.evaluate(n.Args[1]).Whole()
	to, ends := c.evaluate(n.Args[2]).Whole()
	if !whole || !ends || to < from-1 {
		return num.Number{}
	}
	x, combine := zero, c.Add
	if n.Text == "prod" {
		x, combine = one, c.Mul
	}
	last := len(c.names)
	c.names, c.values = append(c.names[:last:last], n.Args[0].Text), append(c.values[:last:last], zero)
	for k := from; k <= to && x.IsDefined(); k++ {
		c.values[last] = num.Int(k)
		x = combine(x, c.evaluate(n.Args[3]))
	}
	c.names, c.values = c.names[:last], c.values[:last]
	return x
}

func (c *comparer) function(n *expr.Node) num.Number {
	switch name := n.Text; {
	case name == "binom":
		return c.fold(n.Args, c.Binomial)
	case name == "gcd":
		return c.fold(n.Args, c.GCD)
	case name == "lcm":
		return c.fold(n.Args, func(x, y num.Number) num.Number { return c.Abs(c.Div(c.Mul(x, y), c.GCD(x, y))) })
	case name == "root":
		return c.fold(n.Args, func(x, y num.Number) num.Number { return c.Pow(x, c.Inverse(y)) })
	case name == "log" && len(n.Args) == 2:
		return c.fold(n.Args, func(x, y num.Number) num.Number { return c.Div(c.Log(x), c.Log(y)) })
	case name == "min" || name == "max":
		return c.fold(n.Args, func(x, y num.Number) num.Number {
			if !x.IsReal() || !y.IsReal() {
				return num.Number{}
			} else if c.Order(x, y) < 0 == (name == "min") {
				return x
			}
			return y
		})
	}
	return c.apply(n.Text, c.evaluate(n.Args[0]))
}

// reciprocals pairs each function with the one that it is 1 over, or whose argument is.
var reciprocals = map[string]string{
	"sec": "cos", "csc": "sin", "coth": "tanh", "sech": "cosh", "csch": "sinh", "arcsec": "arccos", "arccsc": "arcsin",
}

func (c *comparer) apply(name string, x num.Number) num.Number {
	if other := reciprocals[name]; other != "" && name[0] == 'a' {
		return c.apply(other, c.Inverse(x))
	} else if other != "" {
		return c.Inverse(c.apply(other, x))
	}
	switch name {
	case "sin":
		return c.Sin(x)
	case "cos":
		return c.Cos(x)
	case "tan":
		return c.Div(c.Sin(x), c.Cos(x))
	case "cot":
		return c.Div(c.Cos(x), c.Sin(x))
	case "sinh":
		return c.Mul(half, c.Sub(c.Exp(x), c.Exp(num.Neg(x))))
	case "cosh":
		return c.Mul(half, c.Add(c.Exp(x), c.Exp(num.Neg(x))))
	case "tanh":
		return c.Div(c.apply("sinh", x), c.apply("cosh", x))
	case "arcsin":
		return c.Asin(x)
	case "arccos":
		return c.Sub(c.Mul(half, num.Pi()), c.Asin(x))
	case "arctan":
		return c.Atan(x)
	case "arccot":
		c.LeftReals = c.LeftReals || x.Sign() < 0 // books differ there
		return c.Sub(c.Mul(half, num.Pi()), c.Atan(x))
	case "arsinh":
		return c.Log(c.Add(x, c.Sqrt(c.Add(c.Mul(x, x), one))))
	case "arcosh":
		return c.Log(c.Add(x, c.Sqrt(c.Sub(c.Mul(x, x), one))))
	case "artanh":
		return c.Mul(half, c.Log(c.Div(c.Add(one, x), c.Sub(one, x))))
	case "exp":
		return c.Exp(x)
	case "ln", "log", "lg":
		if name == "lg" || name == "log" && c.logTen {
			return c.Div(c.Log(x), c.Log(num.Int(10)))
		}
		return c.Log(x)
	case "sqrt":
		return c.Sqrt(x)
	case "abs":
		return c.Abs(x)
	case "floor":
		return c.Floor(x)
	case "ceil":
		return num.Neg(c.Floor(num.Neg(x)))
	case "sign":
		if x.IsReal() {
			return num.Int(int64(x.Sign()))
		}
	case "factorial":
		return c.Factorial(x)
	case "double factorial":
		if n, whole := x.Whole(); whole && n >= -1 {
			for x = one; n > 1 && x.IsDefined(); n -= 2 {
				x = c.Mul(x, num.Int(n))
			}
			return x
		}
	case "Re":
		return num.Re(x)
	case "Im":
		return num.Im(x)
	case "arg":
		return c.Arg(x)
	case "conj":
		return c.Sub(num.Re(x), c.Mul(num.I(), num.Im(x)))
	}
	return num.Number{}
}
