package value

import (
	"slices"
	"strings"

	"goldspan/engine/internal/match/lang"
	"goldspan/engine/internal/match/value/equal"
	"goldspan/engine/internal/match/value/expr"
	"goldspan/engine/internal/match/value/final"
	"goldspan/engine/internal/match/value/num"
	"goldspan/engine/internal/match/value/stated"
)

// gold is what a cell of a data set asks for beyond its value.
type gold struct {
	// asList is the cell with its commas read as those of a list, if that is another value: 100,200.
	asList *expr.Node
	// asDecimal is the cell with its comma read as a decimal sign, if it can be.
	asDecimal *expr.Node
	// option is the letter that the cell gives before its value, or "".
	option string
	// label holds the words after the value.
	label string
	// spelling is that of a formula that cannot be read, which an answer must then repeat.
	spelling string
}

// Gold reads a cell of a data set, which may be wrapped in $, carry a unit or "x =", or be a whole worked solution.
// If the cell is words, it returns no Want, but the words and any short form of them.
func Gold(t *stated.Text, cell string, l *lang.Language) (w *Want, words []string) {
	o := stated.Options{Options: expr.Options{Lang: l, Units: expr.ClearUnits, Factorials: true}}
	if len(cell) > 200 || strings.Contains(cell, "####") || strings.Contains(cell, `\boxed`) {
		sought := final.Sought{Options: o, Several: true, Value: strings.Contains(cell, "####") || strings.Contains(cell, "nswer is")}
		if p := final.Answer(t, cell, sought); p.Start < p.End {
			cell = cell[p.Start:p.End]
		}
	}
	o.Lists = hasLists(cell)
	if strings.Contains(cell, "O") {
		o.Symbols = []string{"O"}
	}
	t.Read(cell, o)
	w = &Want{Spec: Spec{Kind: Math, Text: cell, Lang: l}, rules: equal.Rules{Gold: true}, gold: &gold{}}
	values := t.Answer(true)
	if !isAll(t, values) {
		if !slices.ContainsFunc(t.Tokens, isNotation) && !(t.HasCases() && len(t.Values) > 1) {
			return nil, wordsOf(t)
		}
		w.gold.spelling, w.Sought.Options = spellingOf(t), o
		return w, nil
	}
	w.gold.option, values = withoutOption(t, values)
	if len(values) == 2 && (values[1].Link == stated.Or || values[1].Bracketed) && equal.Restates(num.NewCalc(), values[0].Node, values[1].Node) {
		values = values[:1] // "1/2 (or 0.5)"
	}
	w.node, w.gold.label = stated.List(values), labelOf(t, values)
	w.gold.asDecimal = asDecimal(t, values)
	w.expect(w.node)
	if !o.Lists && strings.Contains(cell, ",") && !strings.Contains(cell, `,\!`) {
		o.Lists = true
		if t.Read(cell, o); len(t.Values) > len(values) {
			w.gold.asList = stated.List(t.Values)
		}
	}
	return w, nil
}

// isAll reports whether some values are all that a cell says, but for labels and conditions.
func isAll(t *stated.Text, values []stated.Value) bool {
	if len(values) == 0 || t.Stuck >= 0 || t.TooDeep || t.HasCases() || slices.ContainsFunc(values, func(v stated.Value) bool { return v.Role != stated.Stated || v.Link == stated.Range }) {
		return false
	}
	first, last := &values[0], &values[len(values)-1]
	if !t.Leads(first) && (!t.FollowsCopula(first) && first.Op != expr.Relation || first.IsName() || slices.ContainsFunc(t.Values, func(v stated.Value) bool { return v.End <= first.Start && !v.IsName() })) {
		return false
	}
	words := 0
	for _, token := range t.Tokens {
		switch text := strings.ToLower(token.Text); {
		case token.Text == "∀":
			return false
		case int(token.Start) < last.End:
		case token.Kind == expr.Word && (text == "for" || text == "where" || text == "with"), token.Is(expr.Open, "("), token.Kind == expr.Comma && strings.Contains(t.Source[token.Start:], `\in`):
			return true
		case token.Kind == expr.Word:
			words++
		case token.Kind == expr.Digits, token.Kind == expr.Letter && words == 0:
			return false
		}
	}
	return words == 0 || words <= 4 && !last.IsName()
}

func isNotation(token expr.Token) bool {
	return !token.Has(expr.Spelt) && (token.Kind == expr.Unknown || token.Kind == expr.Relates || token.Kind == expr.Function && token.Has(expr.Command) ||
		token.Kind == expr.Sign && !strings.Contains("-/!':", token.Text))
}

// spellingOf leaves out spacing, wrappers and the choice among equal commands.
func spellingOf(t *stated.Text) string {
	var b strings.Builder
	for _, token := range t.Tokens {
		if token.Kind == expr.Word {
			b.WriteString(strings.ToLower(token.Text))
		} else if token.Kind != expr.Stop && !(token.Text == "{" && token.Mate > 1 && t.Tokens[token.Mate-2] == token || token.Text == "}" && isSingle(t, token)) {
			b.WriteString(token.Text)
		}
		if token.Kind == expr.Digits {
			b.WriteByte(' ')
		}
	}
	return b.String()
}

// isSingle reports whether a closing brace has one token since its opening one.
func isSingle(t *stated.Text, closing expr.Token) bool {
	return t.Tokens[closing.Mate].Mate == closing.Mate+2
}

var withoutWrappers = strings.NewReplacer(`\text{`, "", `\textbf{`, "", `\mathrm{`, "", `\mbox{`, "", "\text{", "", `\(`, "", `\)`, "", `\ `, " ", "}", "", "$", "")

// wordsOf adds to a sentence what it comes down to: the "yes" of "Yes, it can", the "odd" of "The function is odd".
func wordsOf(t *stated.Text) []string {
	text := strings.TrimSpace(withoutWrappers.Replace(t.Source))
	w := t.Lang.Read(text)
	switch last := w.Len() - 1; {
	case last < 2:
	case (w.Is(0, "yes") || w.Is(0, "no")) && w.Pauses(1):
		return []string{text, string(w.Text(0))}
	case (w.Is(last-1, "is") || w.Is(last-1, "are")) && w.Is(0, "the") && !t.HasCases() && len(w.Text(last)) > 2 && !strings.Contains(text, " and "):
		return []string{text, string(w.Text(last))}
	}
	return []string{text}
}

func labelOf(t *stated.Text, values []stated.Value) string {
	last := &values[len(values)-1]
	if end := t.LabelEnd(last); end > 0 && len(values) == 1 {
		return t.Source[last.End:end]
	}
	return ""
}

// Weight is what a cell says about its column: 1 for a number or an expression, 0 for what may be a year or a letter, and -1 for words.
func Weight(t *stated.Text, cell string) int {
	w, _ := Gold(t, cell, lang.For(""))
	switch {
	case w == nil, w.node == nil && !strings.Contains(cell, `\`):
		return -1
	case w.node == nil:
		return 1
	case !strings.ContainsAny(cell, `0123456789\^=+/√π`):
		return -min(len(strings.TrimSpace(cell))-1, 1)
	case w.node.IsWholeLiteral() && len(w.node.Text) == 4 && w.node.Text > "1" && w.node.Text < "21" && len(cell) < 6, w.gold.label != "":
		return 0
	}
	return 1
}
