package expr

// list reads values with commas, "and" or "or" between them.
func (r *Reader) list() *Node {
	first, joiner := r.at, ","
	items := make([]*Node, 0, few)
	for n := r.relation(); n != nil; {
		items = append(items, n)
		back := r.at
		for k := r.peek().Kind; (k == Comma || k == And || k == Or) && r.at < back+2; k = r.peek().Kind {
			if r.at++; k == Or || k == And && joiner != "or" {
				joiner = r.Tokens[r.at-1].Text
			}
		}
		if n = nil; r.at > back {
			if n = r.relation(); n == nil {
				r.fail(back)
			}
		}
	}
	switch len(items) {
	case 0:
		return nil
	case 1:
		return items[0]
	}
	return r.node(first, List, joiner, items...)
}

func (r *Reader) relation() *Node {
	first := r.at
	n := r.combination()
	if n == nil || r.peek().Kind != Relates {
		return n
	}
	sides, signs := append(make([]*Node, 0, few), n), make([]byte, 0, few)
	for r.peek().Kind == Relates {
		sign := r.peek().Text
		side := r.after((*Reader).combination)
		if side == nil {
			break
		}
		if side.Op == Growth && sign == string(In) {
			sign = "="
		}
		sides, signs = append(sides, side), append(signs, sign...)
	}
	if len(sides) == 1 {
		return n
	}
	return r.node(first, Relation, string(signs), sides...)
}

func (r *Reader) combination() *Node {
	first := r.at
	n := r.ratio()
	for n != nil {
		t := r.peek()
		sign := t.Text
		if r.isUnionLetter(n) {
			sign = "∪"
		} else if t.Kind != Sign || !isListed(sign, " ∪ ∩ ∖ mod choose over ") {
			break
		}
		other := r.after((*Reader).ratio)
		switch {
		case other == nil:
			return n
		case sign == "mod":
			n = r.node(first, Call, sign, n, other)
		case sign == "choose":
			n = r.node(first, Func, "binom", n, other)
		case sign == "over":
			n = r.node(first, Div, "", n, other)
		case n.Is(Combination, sign) && !n.Bracketed:
			n.Args, n.End = append(n.Args, other), other.End
		default:
			n = r.node(first, Combination, sign, n, other)
		}
	}
	return n
}

func (r *Reader) ratio() *Node {
	first := r.at
	n := r.sum()
	if n == nil || !r.peek().Is(Sign, ":") {
		return n
	}
	terms := append(make([]*Node, 0, few), n)
	for r.peek().Is(Sign, ":") {
		term := r.after((*Reader).sum)
		if term == nil {
			break
		}
		terms = append(terms, term)
	}
	if len(terms) == 1 {
		return n
	}
	return r.node(first, Ratio, "", terms...)
}

func (t *Token) isAdditive() bool {
	return t.Kind == Sign && (t.Text == "+" || t.Text == "-" || t.Text == "±" || t.Text == "∓")
}

func (r *Reader) sum() *Node {
	first := r.at
	n := r.signed((*Reader).product)
	if n == nil || !r.peek().isAdditive() {
		return n
	}
	terms := append(make([]*Node, 0, few), n)
	for r.peek().isAdditive() {
		term := r.signed((*Reader).product)
		if term == nil {
			break
		}
		terms = append(terms, term)
	}
	switch last := terms[len(terms)-1]; {
	case len(terms) == 1:
		return n
	case len(terms) == 2 && last.Op == Neg && (last.Args[0].Op == Set || n.Op == Numbers):
		return r.node(first, Combination, "∖", n, last.Args[0])
	}
	return r.node(first, Add, "", terms...)
}

// signed reads an operand with any signs before it.
func (r *Reader) signed(operand func(*Reader) *Node) *Node {
	first := r.at
	for r.peek().isAdditive() && r.at < first+3 {
		r.at++
	}
	signs := r.Tokens[first:r.at]
	n := operand(r)
	if n == nil {
		return r.fail(first)
	}
	for i := len(signs) - 1; i >= 0; i-- {
		switch sign := &signs[i]; sign.Text {
		case "-":
			n = r.node(first, Neg, "", n)
		case "+":
			n.Start = int(r.Tokens[first].Start)
		default:
			n = r.node(first, PlusMinus, sign.Text, n)
		}
	}
	return n
}
