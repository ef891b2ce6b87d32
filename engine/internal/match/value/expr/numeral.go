package expr

import (
	"strings"

	"goldspan/engine/internal/match/value/num"
)

func (n *Node) unsigned() *Node {
	if n.Op == Neg {
		return n.Args[0]
	}
	return n
}

// IsWholeLiteral reports whether n is written in digits alone.
func (n *Node) IsWholeLiteral() bool { return n.Op == Number && !strings.ContainsAny(n.Text, ".e") }

func (n *Node) isPower() bool {
	return n.Op == Pow && n.Args[0].unsigned().Op == Number && n.Args[1].unsigned().Op == Number
}

// IsNumeral reports whether n is a way to write a number, and not a sum to work out:
// 2,500, -3/4, 1 1/2, 2^10 and 6.02 × 10^23 are, and 3 + 1 and √2 are not.
func (n *Node) IsNumeral() bool {
	switch n = n.unsigned(); n.Op {
	case Add:
		return n.Text == "mixed"
	case Div:
		return n.Args[0].unsigned().Op == Number && n.Args[1].unsigned().Op == Number
	}
	return n.isPower() || n.mantissa() != nil
}

// mantissa returns the literal of a decimal, which may have a sign and a power of ten. It is nil for anything else.
func (n *Node) mantissa() *Node {
	n = n.unsigned()
	if n.Op == Mul && len(n.Args) == 2 && n.Args[1].isPower() && n.Args[1].Args[0].Text == "10" {
		n = n.Args[0].unsigned()
	}
	if n.Op != Number {
		return nil
	}
	return n
}

// Figures counts the significant figures of a decimal. The zeros that end 1500 may or may not be
// significant, so it has from 2 to 4. Both counts are 0 for what is not a decimal.
func (n *Node) Figures() (least, most int) {
	if n = n.mantissa(); n == nil {
		return 0, 0
	}
	whole, part, _ := n.digits()
	all := whole + part
	digits := strings.TrimLeft(all, "0")
	switch {
	case digits == "":
		return 1, len(all)
	case strings.Contains(n.Text, "."):
		return len(digits), len(digits)
	}
	return len(strings.TrimRight(digits, "0")), len(digits)
}

// LastPlace is what a 1 in the last place of a decimal is worth, as 0.01 for 9.81. It is undefined for what is not a decimal.
func (n *Node) LastPlace(c *num.Calc) num.Number {
	literal := n.mantissa()
	if literal == nil {
		return num.Number{}
	}
	_, _, exponent := literal.digits()
	place := c.Decimal("1", exponent)
	if n = n.unsigned(); n.Op == Mul {
		power := n.Args[1].Args[1]
		tens := c.Pow(num.Int(10), power.unsigned().Literal(c))
		if power.Op == Neg {
			return c.Div(place, tens)
		}
		return c.Mul(place, tens)
	}
	return place
}

// Places counts the digits after the point of a decimal.
func (n *Node) Places() int {
	if n = n.mantissa(); n == nil {
		return 0
	}
	_, part, _ := n.digits()
	return len(part)
}
