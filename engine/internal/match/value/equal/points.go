package equal

import (
	"slices"
	"strings"

	"goldspan/engine/internal/match/value/expr"
	"goldspan/engine/internal/match/value/num"
)

// sizes holds the least size of the variables at each pair of points, in hundredths. The first pair is whole numbers.
var sizes = [...]int64{0, 30, 110, 400, 2, 1700, 50, 200, 6000, 800, 70_000, 10_000_000, 1e14}

const points = 2 * len(sizes)

// survey is what decides where two expressions are compared.
type survey struct {
	names []string
	// whole holds the variables that only count, and complex is true if they may be complex.
	whole   []string
	complex bool
	// imaginary is true if i occurs.
	imaginary bool
	// piecewise is true unless the expressions are made of sums, products, whole powers, sines and
	// exponentials. Two of those that agree near one point agree everywhere, so a few points will do.
	piecewise bool
}

func surveyOf(nodes ...*expr.Node) (s survey) {
	for _, n := range nodes {
		s.names = n.AppendSymbols(s.names)
		n.Has(func(m *expr.Node) bool {
			s.look(m)
			return false
		})
	}
	s.piecewise = s.piecewise || len(s.whole) > 0
	return s
}

func (s *survey) look(n *expr.Node) {
	switch n.Op {
	case expr.Constant:
		s.imaginary = s.imaginary || n.Text == "i"
	case expr.Series:
		s.whole = n.Args[2].AppendSymbols(n.Args[1].AppendSymbols(s.whole))
	case expr.Pow:
		base, exponent := n.Args[0], n.Args[1]
		if base.Op == expr.Neg && base.IsConstant() || base.Is(expr.Constant, "i") {
			s.whole = exponent.AppendSymbols(s.whole)
		}
		if exponent.Op == expr.Neg {
			exponent = exponent.Args[0]
		}
		s.piecewise = s.piecewise || !exponent.IsWholeLiteral() && !base.IsConstant()
	case expr.Func:
		switch arg := n.Args[len(n.Args)-1]; n.Text {
		case "sin", "cos", "tan", "cot", "sec", "csc", "sinh", "cosh", "tanh", "exp":
			return
		case "factorial", "double factorial", "binom":
			if !arg.IsConstant() {
				s.whole = n.AppendSymbols(s.whole)
			}
			return
		case "gcd", "lcm":
			s.whole = n.AppendSymbols(s.whole)
		case "floor", "ceil":
			if names := arg.AppendSymbols(nil); arg.Op != expr.Symbol && len(names) == 1 && strings.Contains("nNmk", names[0]) {
				s.whole = arg.AppendSymbols(s.whole)
			}
		case "Re", "Im", "conj", "arg":
			s.complex = true
		}
		s.piecewise = s.piecewise || !n.IsConstant()
	}
}

var firstValues = [...]int64{3, 2, 5, 7, 11, 13, 17, 19}

// moveTo sets the variables to one of the fixed points. At an even one all are positive. At an odd one the first is
// negative or else some other is. They have like sizes at some points, and unlike at others.
func (c *comparer) moveTo(point int, s *survey) {
	c.names, c.values = s.names, c.values[:0]
	for i, name := range s.names {
		chance, size := hash("", point*expr.MostSymbols+i), sizes[point/2]
		if size != 0 && point%4 >= 2 && len(s.names) > 1 {
			size = sizes[1+(point/2+int(chance>>12))%(len(sizes)-4)]
		}
		x := num.Frac(size*(997+chance%997), 99_700)
		switch {
		case size == 0:
			x = num.Int(firstValues[(i+point)%len(firstValues)] + int64(i/len(firstValues)*20))
		case slices.Contains(s.whole, name):
			x = num.Int(1 + (chance>>1%8)*2 + int64(point/2+i*point/4)%2)
		}
		turn := point / 2 % 3
		if negative := len(s.names) == 1 || turn == 0 || i < 2 && i == turn-1 || i >= 2 && chance&1 == 1; point%2 == 1 && negative && !slices.Contains(s.whole, name) {
			x = num.Neg(x)
		}
		if s.complex && point >= 2 && !slices.Contains(s.whole, name) {
			x = c.Add(x, c.Mul(num.I(), num.Frac(chance%401-200, 97)))
		}
		c.values = append(c.values, x)
	}
}

// place words the point for a witness.
func place(names []string, values []num.Number) string {
	parts := make([]string, len(names))
	for i, name := range names {
		parts[i] = name + " = " + values[i].String()
	}
	return "at " + strings.Join(parts, ", ")
}
