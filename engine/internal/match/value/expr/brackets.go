package expr

import (
	"slices"
	"strings"
)

// brackets reads what the bracket at hand encloses: a group, a tuple, a set or a matrix.
func (r *Reader) brackets() *Node {
	first, open := r.at, r.peek()
	if open.Mate == 0 || r.depth >= mostDepth {
		r.TooDeep = r.TooDeep || open.Mate != 0
		return r.fail(first)
	}
	bars, close := r.bars, int(open.Mate)
	r.at, r.bars, r.depth = r.at+1, 0, r.depth+1
	var n *Node
	switch pair := pairOf(open.Text, r.Tokens[close].Text); {
	case IsEnvironment(open.Text):
		n = r.rows(first)
	case r.at == close && (pair == "{}" || pair == `\{\}`):
		r.at++
		n = r.node(first, Set, "")
	default:
		if n = r.enclosed(first, pair); pair == "[]" && (n == nil || n.Op == Tuple) {
			if rows := r.plainRows(first); rows != nil {
				n = rows
			}
		}
	}
	if r.bars, r.depth = bars, r.depth-1; n == nil || r.at != close+1 {
		return r.fail(first)
	}
	return n
}

// pairOf writes two brackets side by side. It is "" for two that make no pair.
func pairOf(open, close string) string {
	for _, pair := range [...]string{"()", "{}", "[]", "[)", "(]", `\{\}`, "⟨⟩", "⌊⌋", "⌈⌉"} {
		if rest, ok := strings.CutPrefix(pair, open); ok && rest == close {
			return pair
		}
	}
	return ""
}

func (r *Reader) enclosed(first int, pair string) *Node {
	braces := pair == "{}" || pair == `\{\}`
	if braces {
		if n := r.builder(first); n != nil {
			return n
		}
	}
	n := r.list()
	if r.take(Stop, "."); n == nil || r.at != int(r.Tokens[first].Mate) {
		return nil
	}
	r.at++
	items := []*Node{n}
	if n.Op == List && !n.Bracketed {
		items = n.Args
	}
	several := len(items) > 1
	switch {
	case braces && (several || pair != "{}" || r.isMember(first)):
		return r.node(first, Set, "", items...)
	case several && n.Text == "," && pair == "[]" && areRows(items):
		return r.node(first, Matrix, "", asRows(items)...)
	case several && n.Text == "," && (pair == "()" || pair == "[]" || len(items) == 2 && (pair == "[)" || pair == "(]")):
		return r.node(first, Tuple, pair, items...)
	case several && pair == "⟨⟩":
		return r.node(first, Tuple, "()", items...)
	case pair == "⌊⌋":
		return r.node(first, Func, "floor", n)
	case pair == "⌈⌉":
		return r.node(first, Func, "ceil", n)
	case pair != "()" && pair != "[]" && pair != "{}":
		return nil
	}
	n.Bracketed, n.Start, n.End = n.Bracketed || pair != "{}", int(r.Tokens[first].Start), int(r.Tokens[r.at-1].End)
	return n
}

// isMember reports whether the braces that start at a token and were just closed are a member of a set that is typed plainly: {{1}, 2}.
func (r *Reader) isMember(first int) bool {
	if first == 0 || r.Tokens[first].Has(InMath) {
		return false
	}
	before, after := &r.Tokens[first-1], r.peek()
	return (before.Kind == Comma || before.Is(Open, "{")) && (after.Kind == Comma || after.Is(Close, "}")) && (before.Kind == Comma || after.Kind == Comma)
}

// builder reads {x | x > 0} and {x ∈ ℝ : x > 0}.
func (r *Reader) builder(first int) *Node {
	back, bar := r.at, 1
	if r.ahead(1).Is(Relates, string(In)) && r.ahead(2).Is(Letter, "ℝ") {
		bar = 3
	}
	if r.peek().Kind != Letter || r.ahead(bar).Text != "|" && r.ahead(bar).Text != ":" {
		return nil
	}
	r.at++
	variable := r.node(back, Symbol, r.Tokens[back].Text)
	r.at += bar
	if condition := r.list(); condition != nil && condition.HasOp(Relation) && r.at == int(r.Tokens[first].Mate) {
		r.at++
		if parts := condition.Args; condition.Op == List && len(parts) == 2 && parts[0].Is(Relation, "=") && parts[1].Is(Relation, string(In)) &&
			(parts[1].Args[1].Text == "ℤ" || parts[1].Args[1].Text == "Z") {
			return r.node(first, Relation, "=", parts[0].Args...) // {x | x = kπ, k ∈ ℤ}
		}
		return r.node(first, Builder, "", variable, condition)
	}
	r.at = back
	return nil
}

func areRows(items []*Node) bool {
	for _, item := range items {
		if !item.Is(Tuple, "[]") || len(item.Args) != len(items[0].Args) {
			return false
		}
	}
	return true
}

func asRows(items []*Node) []*Node {
	rows := make([]*Node, len(items))
	for i, item := range items {
		if rows[i] = New(List, ",", item); item.Op == Tuple {
			rows[i] = New(List, ",", item.Args...)
		}
	}
	return rows
}

// plainRows reads [1 2; 3 4] and [1, 2; 3, 4]. It reads nothing unless it reads a matrix.
func (r *Reader) plainRows(first int) *Node {
	const longest = 200
	back, close := r.at, int(r.Tokens[first].Mate)
	inside := r.Tokens[first+1 : close]
	if len(inside) > longest || slices.ContainsFunc(inside, func(t Token) bool { return t.Is(Open, "[") }) {
		return nil
	}
	cell := (*Reader).sum
	if !slices.ContainsFunc(inside, func(t Token) bool { return t.Is(Comma, ",") }) {
		cell = (*Reader).signedPower
	}
	var rows, cells []*Node
	for r.at = first + 1; r.at < close; r.take(Comma, ",") {
		n := cell(r)
		if n == nil {
			break
		}
		if cells = append(cells, n); r.at == close || r.take(Comma, ";") {
			rows, cells = append(rows, New(Tuple, "[]", cells...)), nil
		}
	}
	if r.at != close || len(rows) < 2 || len(rows) == 2 && len(rows[0].Args) == 1 || !areRows(rows) {
		r.at = back
		return nil
	}
	r.at++
	return r.node(first, Matrix, "", asRows(rows)...)
}

// rows reads a LaTeX matrix, or a system of equations.
func (r *Reader) rows(first int) *Node {
	var rows, cells []*Node
	for close := int(r.Tokens[first].Mate); r.at < close; {
		cell := r.relation()
		if cell == nil {
			return nil
		}
		if cells = append(cells, cell); r.peek().Kind == Comma || r.peek().Is(Stop, ".") {
			r.at++
		}
		if r.take(Sign, "&") {
			continue
		}
		if !r.take(Sign, `\\`) && r.at != close || len(rows) > 0 && len(cells) != len(rows[0].Args) {
			return nil
		}
		rows, cells = append(rows, New(List, ",", cells...)), nil
	}
	if r.at++; len(rows) == 0 || cells != nil {
		return nil
	}
	if len(rows[0].Args) == 1 && rows[0].Args[0].Op == Relation {
		for i, row := range rows {
			rows[i] = row.Args[0]
		}
		return r.node(first, List, "and", rows...)
	}
	if r.Tokens[first].Text == "cases" {
		return nil
	}
	return r.node(first, Matrix, "", rows...)
}
