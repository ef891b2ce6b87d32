package expr

import (
	"slices"

	"goldspan/engine/internal/match/fold"
	"goldspan/engine/internal/match/lang"
	"goldspan/engine/internal/match/value/unit"
)

// Options say what is known before a text is read. Where a text can be read in two ways, they choose.
type Options struct {
	Lang *lang.Language
	// Symbols are the variables of the value that is expected: with m and v among them, "mv" is no word.
	Symbols []string
	// Unit is the unit that is expected, if any.
	Unit unit.Unit
	// Labels are words that are expected after a number, and are no units of measure: px, edges.
	Labels []string
	// Units says how readily letters after a number are a unit, and not variables.
	Units UnitRule
	// Lists makes the comma of (1,200) part two values.
	Lists bool
	// Factorials makes a factorial of the ! that closes "It is 5!".
	Factorials bool
	// NoProse makes variables of all letters.
	NoProse bool
}

// UnitRule is how readily letters are read as a unit.
type UnitRule uint8

// Signs such as %, names such as "metres" and anything in \text are units under every rule.
const (
	// NamedUnits takes no bare symbol.
	NamedUnits UnitRule = iota
	// ClearUnits takes "5 m" and "5cm", but not "5m".
	ClearUnits
	// AllUnits takes every symbol of a unit.
	AllUnits
)

// mostDepth bounds the nesting of a value, and stepsPerToken the work of reading a text.
const (
	mostDepth     = 100
	stepsPerToken = 24
)

// few is how many parts a node may have before listing them allocates.
const few = 8

// Reader reads the values in one text. It can be used again for another.
type Reader struct {
	Options
	Source string
	// Tokens ends with one of the kind End.
	Tokens []Token
	// TooDeep is set when a value was given up for its nesting, or for the work of reading it.
	TooDeep bool

	// at is the next token, and stuck the farthest at which reading failed.
	at, stuck    int
	depth, steps int
	// bars counts the open |, and bound holds the variables of the open sums.
	bars  int
	bound []string
	// nodes, args and units are the memory that values are made in.
	nodes []Node
	args  []*Node
	units unit.Arena
	lexer lexer
	// prose is the text cut into the language's words, once it is folded.
	prose  fold.Words
	bytes  []byte
	folded bool
}

// Reset cuts a text into tokens.
func (r *Reader) Reset(text string, o Options) {
	r.Options, r.Source, r.TooDeep, r.stuck = o, text, false, 0
	r.lexer.run(r)
	r.steps = stepsPerToken * (len(r.Tokens) + 50)
}

// Recycle gives up every value that r has read, so that it can read more without allocating.
func (r *Reader) Recycle() { r.nodes, r.args, r.units = r.nodes[:0], r.args[:0], r.units[:0] }

// Value reads the longest value that starts at a token, and returns it with the token after it. It is nil if none starts there.
func (r *Reader) Value(token int) (n *Node, next int) {
	r.at, r.depth, r.bars, r.bound = token, 0, 0, r.bound[:0]
	n = r.relation()
	if n == nil || n.depth > mostDepth {
		r.TooDeep = r.TooDeep || n != nil
		return nil, max(r.at, token)
	}
	return n, r.at
}

func (r *Reader) peek() *Token { return &r.Tokens[r.at] }

// ahead returns the token that many places on, or the last.
func (r *Reader) ahead(n int) *Token { return &r.Tokens[min(r.at+n, len(r.Tokens)-1)] }

func (r *Reader) take(kind Kind, text string) bool {
	if !r.peek().Is(kind, text) {
		return false
	}
	r.at++
	return true
}

// fail goes back to a token.
func (r *Reader) fail(back int) *Node {
	r.stuck, r.at = max(r.stuck, r.at), back
	return nil
}

// node makes one that reaches from a token to the last that was taken.
func (r *Reader) node(first int, op Op, text string, args ...*Node) *Node {
	const mostKept = 1024
	if len(r.nodes) == cap(r.nodes) {
		r.nodes = make([]Node, 0, min(2*cap(r.nodes)+len(r.Tokens), mostKept))
	}
	if len(r.args)+len(args) > cap(r.args) {
		r.args = make([]*Node, 0, len(args)+min(2*cap(r.args)+len(r.Tokens), mostKept))
	}
	r.args = append(r.args, args...)
	r.nodes = append(r.nodes, Node{Op: op, Text: text, Args: slices.Clip(r.args[len(r.args)-len(args):]),
		Start: int(r.Tokens[first].Start), End: int(r.Tokens[r.at-1].End)})
	n := &r.nodes[len(r.nodes)-1]
	for _, arg := range args {
		n.depth = max(n.depth, min(arg.depth, mostDepth)+1)
	}
	return n
}

// after reads what follows the operator at hand, or else leaves the operator unread.
func (r *Reader) after(operand func(*Reader) *Node) *Node {
	back := r.at
	r.at++
	if n := operand(r); n != nil {
		return n
	}
	return r.fail(back)
}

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
