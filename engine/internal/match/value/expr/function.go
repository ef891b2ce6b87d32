package expr

import "strings"

var accents = map[string]string{"bar": "\u0304", "vec": "\u20d7", "hat": "\u0302", "tilde": "\u0303", "dot": "\u0307"}

func (r *Reader) function() *Node {
	first, name := r.at, r.peek().Text
	r.at++
	var n *Node
	switch name {
	case "frac", "binom":
		n = r.ofTwo(first, name)
	case "sqrt", "cbrt", "∜":
		n = r.root(first, name)
	case "sum", "prod":
		n = r.series(first, name)
	case "matrix":
		if rows := r.arguments(); rows != nil && (len(rows) == 1 || areRows(rows) || rows[0].Op != Tuple) {
			if rows[0].Op != Tuple && len(rows) > 1 && !rows[0].Bracketed {
				rows = []*Node{New(Tuple, "[]", rows...)}
			}
			n = r.node(first, Matrix, "", asRows(rows)...)
		}
	case "∠", "△":
		for (r.peek().Kind == Letter || r.peek().Kind == Word || r.peek().Kind == Digits) && (r.at == first+1 || r.peek().Has(Continues)) {
			name += r.peek().Text
			r.at++
			n = r.node(first, Symbol, name)
		}
	default:
		if accent := accents[name]; accent == "" {
			n = r.applied(first, name)
		} else if n = r.argument(); n != nil && n.Op == Symbol && name == "vec" {
			n.Start = int(r.Tokens[first].Start) // an arrow says no more than bold type does
		} else if n != nil && n.Op == Symbol || n != nil && (name != "bar" || n.IsName()) {
			n = r.node(first, Symbol, strings.ReplaceAll(n.String(), "·", "")+accent)
		} else if n != nil {
			n = r.node(first, Func, "conj", n)
		}
	}
	if n == nil {
		return r.fail(first)
	}
	return n
}

// argument reads one of a LaTeX command: a group, or a single token.
func (r *Reader) argument() *Node {
	switch t := r.peek(); {
	case t.Kind == Digits && !strings.Contains(t.Text, "/"):
		r.at++
		return r.node(r.at-1, Number, t.Text)
	case t.Kind == Letter && r.ahead(1).Kind == Open && t.Text != "π":
		r.at++
		return r.node(r.at-1, Symbol, t.Text)
	case r.depth >= mostDepth:
		r.TooDeep = true
		return nil
	}
	r.depth++
	n := r.primary()
	r.depth--
	return n
}

func (r *Reader) ofTwo(first int, name string) *Node {
	var args []*Node
	if name == "binom" && r.peek().Is(Open, "(") {
		args = r.arguments()
	} else if above := r.argument(); above != nil {
		if below := r.argument(); below != nil {
			args = []*Node{above, below}
		}
	}
	switch {
	case len(args) != 2:
		return nil
	case name == "frac":
		return r.node(first, Div, "", args...)
	}
	return r.node(first, Func, name, args...)
}

func (r *Reader) root(first int, name string) *Node {
	var index, of *Node
	switch {
	case name == "cbrt":
		index = New(Number, "3")
	case name == "∜":
		index = New(Number, "4")
	case r.peek().Is(Open, "[") && r.Tokens[first].Has(Command):
		if index = r.brackets(); index == nil {
			return nil
		}
	}
	if r.peek().Kind == Open || r.Tokens[first].Has(Command) {
		of = r.argument()
	} else {
		of = r.signedPower()
	}
	switch {
	case of == nil:
		return nil
	case index == nil:
		return r.node(first, Func, "sqrt", of)
	}
	return r.node(first, Func, "root", of, index)
}

// series reads _{k=1}^{n} and the term.
func (r *Reader) series(first int, name string) *Node {
	if !r.take(Sign, "_") || !r.peek().Is(Open, "{") || r.ahead(1).Kind != Letter {
		return nil
	}
	r.bound = append(r.bound, r.ahead(1).Text)
	defer func() { r.bound = r.bound[:len(r.bound)-1] }()
	start := r.brackets()
	if start == nil || !start.Is(Relation, "=") || start.Args[0].Op != Symbol || !r.take(Sign, "^") {
		return nil
	}
	if end := r.argument(); end != nil {
		if term := r.product(); term != nil {
			return r.node(first, Series, name, start.Args[0], start.Args[1], end, term)
		}
	}
	return nil
}

// applied reads what follows a name such as sin or log: a base, a power and the argument.
func (r *Reader) applied(first int, name string) *Node {
	var base, power *Node
	if name == "log" && (r.take(Sign, "*") || r.peek().Is(Sign, "^") && r.ahead(1).Is(Sign, "*") && r.take(Sign, "^") && r.take(Sign, "*")) {
		if of := r.power(); of != nil {
			return r.node(first, Call, "log*", of)
		}
		return nil
	}
	for range 2 {
		if name == "log" && r.peek().Is(Sign, "_") {
			base = r.after((*Reader).argument)
		} else if r.peek().Is(Sign, "^") {
			power = r.after(func(r *Reader) *Node { return r.signed((*Reader).argument) })
		}
	}
	if t, next := r.peek(), r.ahead(1); name == "log" && base == nil && !t.Has(Spaced) && !r.Tokens[first].Has(Command) &&
		(t.Is(Digits, "2") || t.Is(Digits, "10")) && (next.Is(Open, "(") || next.Kind == Letter && (next.Has(Spaced) || next.Text == "n")) {
		base = r.argument()
	}
	var args []*Node
	if t := r.peek(); t.Kind == Open && t.Text != "⌊" && t.Text != "⌈" {
		args = r.arguments()
	} else if n := r.signed((*Reader).looseArgument); n != nil {
		args = []*Node{n}
	}
	switch {
	case (name == "log" || name == "lg") && base == nil && len(args) == 2:
		name = "log"
	case len(args) == 0 || len(args) > 1 && !isListed(name, " min max gcd lcm "):
		return nil
	case base != nil:
		args = append(args, base)
	}
	if power != nil && power.Op == Neg && power.Args[0].Is(Number, "1") && isListed(name, " sin cos tan cot sec csc sinh cosh tanh ") {
		if name, power = "arc"+name, nil; strings.HasSuffix(name, "h") {
			name = "ar" + name[3:]
		}
	}
	n := r.node(first, Func, name, args...)
	if power != nil {
		return r.node(first, Pow, "", n, power)
	}
	return n
}

// looseArgument reads the argument of sin 2x, which ends at the next function, bracket or operator.
func (r *Reader) looseArgument() *Node {
	first := r.at
	n := r.power()
	if n == nil {
		return nil
	}
	factors := []*Node{n}
	for r.peek().Kind == Letter && !r.peek().Has(Edge) && !(n.Op == Symbol && r.peek().Is(Letter, "e")) {
		if n = r.power(); n == nil {
			break
		}
		factors = append(factors, n)
	}
	if n = factors[0]; len(factors) > 1 {
		n = r.node(first, Mul, "", factors...)
	}
	if r.peek().Kind == Word {
		back := r.at
		if u := r.unit(n, false); u != nil && u.IsPlain() {
			return r.measured(first, n, u)
		}
		r.at = back
	}
	return n
}
