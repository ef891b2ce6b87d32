package expr

import "strings"

// String writes n in plain text, with the brackets and signs that show how it was read.
func (n *Node) String() string { return printer{}.node(n) }

// TeX writes n for typesetting.
func (n *Node) TeX() string { return printer{tex: true}.node(n) }

type printer struct{ tex bool }

// How tightly each kind of node binds.
const (
	listLevel = iota
	relationLevel
	sumLevel
	productLevel
	powerLevel
	atomLevel
)

func (p printer) level(n *Node) int {
	switch n.Op {
	case List:
		return listLevel
	case Relation, Ratio, Combination:
		return relationLevel
	case Add, Neg, PlusMinus:
		return sumLevel
	case Mul, Div, Quantity, Series:
		return productLevel
	case Pow:
		return powerLevel
	case Number:
		if strings.Contains(n.Text, "e") {
			return productLevel
		}
	}
	return atomLevel
}

func (p printer) pick(plain, tex string) string {
	if p.tex {
		return tex
	}
	return plain
}

func (p printer) brackets(open, inside, close string) string {
	return p.pick(open+inside+close, `\left`+open+" "+inside+`\right`+close)
}

// part puts n in brackets unless it binds at least that tightly.
func (p printer) part(n *Node, level int) string {
	if p.level(n) < level {
		return p.brackets("(", p.node(n), ")")
	}
	return p.node(n)
}

func (p printer) join(args []*Node, sign string, level int) string {
	parts := make([]string, len(args))
	for i, arg := range args {
		parts[i] = p.part(arg, level)
	}
	return strings.Join(parts, sign)
}

// text is for what the user typed, which must not become a command.
func (p printer) text(s string) string {
	return p.pick(s, `\text{`+strings.NewReplacer(`\`, "", "{", "", "}", "", "%", `\%`, "$", `\$`, "_", `\_`, "^", "", "&", "", "#", "").Replace(s)+"}")
}

func (p printer) name(s string) string {
	name, lowered, _ := strings.Cut(s, "_")
	if !p.tex {
		return s
	}
	if asciiLetters(name) > 1 {
		name = p.text(name)
	}
	if lowered != "" {
		name += "_{" + p.text(lowered) + "}"
	}
	return name
}

var relationSigns = map[byte]string{AtMost: "≤", AtLeast: "≥", NotEqual: "≠", About: "≈", In: "∈", '=': "=", '<': "<", '>': ">"}

func (p printer) node(n *Node) string {
	var b strings.Builder
	switch args := n.Args; n.Op {
	case Number:
		digits, power, scaled := strings.Cut(n.Text, "e")
		if scaled {
			return digits + p.pick("×10^", `\times 10^{`) + strings.TrimPrefix(power, "+") + p.pick("", "}")
		}
		return digits
	case Symbol, Constant, Numbers:
		return p.name(n.Text)
	case Opaque:
		return p.text(n.Text)
	case Add:
		for i, term := range args {
			switch {
			case i == 0:
				b.WriteString(p.part(term, sumLevel))
			case term.Op == Neg:
				b.WriteString(" - " + p.part(term.Args[0], productLevel))
			case term.Op == PlusMinus:
				b.WriteString(" " + term.Text + " " + p.part(term.Args[0], productLevel))
			default:
				b.WriteString(" + " + p.part(term, productLevel))
			}
		}
	case Neg:
		return "-" + p.part(args[0], productLevel)
	case PlusMinus:
		return n.Text + p.part(args[0], productLevel)
	case Mul:
		for i, factor := range args {
			text := p.part(factor, productLevel)
			if !p.tex && (factor.Op == Div || factor.Op == Quantity) {
				text = "(" + text + ")"
			}
			if i > 0 && (isASCIIDigit(text[0]) || text[0] == '.' || factor.Op == Div) {
				b.WriteString(p.pick("·", `\cdot `))
			} else if i > 0 {
				b.WriteString(p.pick("·", `\,`))
			}
			b.WriteString(text)
		}
	case Div:
		if p.tex {
			return `\frac{` + p.node(args[0]) + "}{" + p.node(args[1]) + "}"
		}
		if args[0].Op == Div {
			return "(" + p.node(args[0]) + ")/" + p.part(args[1], powerLevel)
		}
		return p.part(args[0], productLevel) + "/" + p.part(args[1], powerLevel)
	case Pow:
		if p.tex {
			return "{" + p.part(args[0], atomLevel) + "}^{" + p.node(args[1]) + "}"
		}
		return p.part(args[0], atomLevel) + "^" + p.part(args[1], atomLevel)
	case Func:
		return p.function(n)
	case Call, Growth:
		if n.Text == "mod" {
			return p.join(args, p.pick(" mod ", `\bmod `), sumLevel)
		}
		if name, indexed := strings.CutSuffix(n.Text, "_"); indexed {
			return p.name(name) + p.pick("_(", "_{") + p.node(args[0]) + p.pick(")", "}")
		}
		return p.name(n.Text) + p.brackets("(", p.join(args, ", ", relationLevel), ")")
	case Quantity:
		u := n.Unit.String()
		if p.tex {
			u = strings.ReplaceAll(p.text(strings.NewReplacer("^2", "²", "^3", "³", "^4", "⁴").Replace(u)), "per ", "/")
		}
		if !n.Unit.IsPlain() || len(n.Unit.String()) > 2 {
			u = p.pick(" ", `\,`) + u
		}
		return p.part(args[0], productLevel) + u
	case Ratio:
		return p.join(args, " : ", sumLevel)
	case Series:
		return p.pick("", `\`) + n.Text + "_{" + p.node(args[0]) + " = " + p.node(args[1]) + "}^{" + p.node(args[2]) + "} " + p.part(args[3], productLevel)
	case Tuple:
		return p.brackets(n.Text[:1], p.join(args, ", ", relationLevel), n.Text[1:])
	case Set:
		return p.brackets(p.pick("{", `\{`), p.join(args, ", ", relationLevel), p.pick("}", `\}`))
	case Builder:
		return p.brackets(p.pick("{", `\{`), p.join(args, p.pick(" | ", `\mid `), listLevel), p.pick("}", `\}`))
	case List:
		if n.Text == "," {
			return p.join(args, p.pick(", ", `,\ `), relationLevel)
		}
		return p.join(args, p.text(" "+n.Text+" "), relationLevel)
	case Matrix:
		rows := make([]string, len(args))
		for i, row := range args {
			rows[i] = p.join(row.Args, p.pick(", ", " & "), relationLevel)
		}
		return p.pick("[[", `\begin{pmatrix}`) + strings.Join(rows, p.pick("], [", `\\ `)) + p.pick("]]", `\end{pmatrix}`)
	case Relation:
		for i, side := range args {
			if i > 0 {
				b.WriteString(" " + relationSigns[n.Text[i-1]] + " ")
			}
			b.WriteString(p.part(side, relationLevel))
		}
	case Combination:
		return p.join(args, " "+n.Text+" ", sumLevel)
	}
	return b.String()
}

func (p printer) function(n *Node) string {
	first := n.Args[0]
	switch name := n.Text; {
	case name == "abs":
		return p.brackets("|", p.node(first), "|")
	case name == "factorial":
		return p.part(first, atomLevel) + "!"
	case name == "double factorial":
		return p.part(first, atomLevel) + "!!"
	case name == "log" && len(n.Args) == 2:
		return p.pick("log_", `\log_{`) + p.part(n.Args[1], atomLevel) + p.pick("", "}") + p.brackets("(", p.node(first), ")")
	case name == "root" && !p.tex:
		return p.part(first, atomLevel) + "^(1/" + p.part(n.Args[1], atomLevel) + ")"
	case !p.tex:
	case name == "root":
		return `\sqrt[{` + p.node(n.Args[1]) + "}]{" + p.node(first) + "}"
	case name == "sqrt":
		return `\sqrt{` + p.node(first) + "}"
	case name == "binom":
		return `\binom{` + p.node(first) + "}{" + p.node(n.Args[1]) + "}"
	case name == "floor" || name == "ceil":
		return p.brackets(`\l`+name, p.node(first), `\r`+name+" ")
	}
	return p.pick(n.Text, `\operatorname{`+n.Text+"}") + p.brackets("(", p.join(n.Args, ", ", relationLevel), ")")
}
