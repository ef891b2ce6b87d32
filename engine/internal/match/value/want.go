// Package value checks whether an answer states a number, a quantity or an expression.
//
// Its packages are stages: expr reads, stated tells what a text asserts, equal compares with the
// arithmetic of num and the table of unit, and final picks the answer out of a worked solution.
package value

import (
	"slices"
	"strconv"
	"strings"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/match/lang"
	"goldspan/engine/internal/match/value/equal"
	"goldspan/engine/internal/match/value/expr"
	"goldspan/engine/internal/match/value/final"
	"goldspan/engine/internal/match/value/num"
	"goldspan/engine/internal/match/value/stated"
	"goldspan/engine/internal/match/value/unit"
)

// The kinds of value, as a pack names them.
const (
	Number   = "number"
	Quantity = "quantity"
	Math     = "math"
)

// Spec is a value as its author wrote it.
type Spec struct {
	Kind, Text, Tolerance, Form string
	// Units holds the spellings of which one must follow a number.
	Units   []string
	Figures int
	Lang    *lang.Language
}

// Want is a compiled Spec. It is immutable.
type Want struct {
	Spec
	// Sought says how an answer is read.
	final.Sought
	// OtherUnits holds those of the Units that are not units of measure, such as "edges".
	OtherUnits []string

	node  *expr.Node
	units []unit.Unit
	rules equal.Rules
	// gold is nil for a value that an author wrote.
	gold *gold
}

// mostFigures is more than any measurement has.
const mostFigures = 30

// Compile checks a value. Its error is a [problem.Problem], with a Column if the text cannot be read.
func Compile(s Spec) (*Want, error) {
	if s.Kind == "" {
		return nil, problem.Problem{Text: "the span is no value"}
	}
	n, err := parse(s.Kind, s.Text, s.Lang)
	if err != nil {
		return nil, err
	}
	w := &Want{Spec: s, node: n}
	w.expect(n)
	for _, text := range s.Units {
		measure, err := expr.Parse("1 "+text, expr.Options{Lang: s.Lang, Units: expr.AllUnits})
		if err != nil || measure.Op != expr.Quantity || measure.Args[0].Op != expr.Number {
			w.OtherUnits = append(w.OtherUnits, text)
			w.Labels = append(w.Labels, strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == '/' })...)
		} else if !slices.ContainsFunc(w.units, measure.Unit.Is) {
			w.units, w.Unit = append(w.units, measure.Unit), append(w.Unit, measure.Unit...)
		}
	}
	if s.Figures > mostFigures {
		return nil, problem.Problem{Code: "too_many_figures", Text: "figures must be at most " + strconv.Itoa(mostFigures)}
	}
	if s.Tolerance != "" {
		err = w.readTolerance()
	}
	return w, err
}

// expect sets how an answer is read from what it should be.
func (w *Want) expect(n *expr.Node) {
	w.Sought.Lang, w.Value, w.Numbers = w.Spec.Lang, true, w.Kind != Math
	w.Symbols = n.AppendSymbols(nil)
	w.Lists = n.Has(func(m *expr.Node) bool {
		return m.Op == expr.Tuple || m.Op == expr.Set || m.Op == expr.List || m.Op == expr.Matrix || m.Op == expr.Relation && !equal.IsEquation(m)
	})
	w.Several = n.Op == expr.Set || n.Op == expr.List || n.HasOp(expr.PlusMinus) || n.Op == expr.Combination || n.Op == expr.Relation && w.Lists
	constant := true
	for _, result := range equal.Results(num.NewCalc(), n) {
		constant = constant && result.IsConstant()
	}
	n.Has(func(m *expr.Node) bool {
		switch {
		case m.Op == expr.Quantity && w.Unit == nil:
			w.Unit = m.Unit
		case m.Op == expr.Growth:
			w.Symbols = append(w.Symbols, "O")
		case m.Op == expr.Func && strings.HasSuffix(m.Text, "factorial"):
			w.Factorials = true
		}
		return false
	})
	if w.Numbers || w.Unit != nil && !w.Unit.IsPlain() {
		w.Options.Units = expr.AllUnits
	} else if constant {
		w.Options.Units = expr.ClearUnits
	}
}

func (w *Want) readTolerance() error {
	n, err := parse("tolerance", w.Tolerance, w.Spec.Lang)
	if err == nil {
		c := num.NewCalc()
		bare, u := n.Bare()
		size := equal.Value(c, bare)
		switch {
		case u == nil:
		case u.Measures(nil):
			size, w.rules.Relative = equal.Value(c, n), true
		case w.Kind == Quantity && u.Measures(w.Unit):
			size = c.Div(equal.Value(c, n), w.Unit.Worth(c))
		case !slices.ContainsFunc(w.units, u.Is):
			size = num.Number{}
		}
		if size.IsReal() && size.Sign() >= 0 && bare.IsNumeral() {
			w.rules.Tolerance = size
			return nil
		}
	}
	return problem.Problem{Code: "bad_tolerance", Text: "tolerance must be a number of 0 or more, not " + problem.Quote(w.Tolerance), Hint: `write it as 0.05, or as a share such as "1%"`}
}

// hasLists reports whether the commas of a text that is all one value part its members, and so group no thousands.
func hasLists(text string) bool {
	return strings.ContainsAny(text, "([⟨") || strings.Contains(text, `\{`) || strings.HasPrefix(strings.TrimLeft(text, "$ "), "{")
}

// parse reads what an author typed. A point is a decimal point there in every language, unless a comma is.
func parse(kind, text string, l *lang.Language) (*expr.Node, error) {
	o := expr.Options{Lang: l, NoProse: kind == Math, Lists: kind == Math && hasLists(text), Symbols: []string{"O"}}
	if !strings.Contains(text, ",") && strings.Contains(text, ".") {
		o.Lang = lang.For("")
	}
	if kind != Math {
		o.Units, o.Symbols = expr.AllUnits, nil
	}
	n, err := expr.Parse(text, o)
	p := problem.Problem{Code: expr.Unreadable, Column: 1}
	if err != nil {
		p = problem.From(err)[0]
	}
	var bare *expr.Node
	var u unit.Unit
	if n != nil {
		bare, u = n.Bare()
	}
	switch {
	case kind == Number && (n == nil || !bare.IsNumeral() || u != nil && !u.Measures(nil)):
		p.Text, p.Hint = "number must be a number, not "+problem.Quote(text), "write it as 1.5 or 3/2, with any unit under unit"
	case kind == Quantity && (n == nil || u == nil || !bare.IsConstant() || !bare.IsScalar()):
		p.Text, p.Hint = "quantity must be a number and a unit that is known, not "+problem.Quote(text), "write it as 1.5 kW; for any other unit, give number and unit"
	case n == nil:
		p.Text = "the expression " + problem.Quote(text) + " cannot be read: " + p.Text
	case n.IsScalar() && n.IsConstant() && !n.HasOp(expr.Ratio) && isUndefined(n):
		p.Text, p.Hint = problem.Quote(text)+" has no value that can be worked out", "look for a division by zero, or a number that is too large"
	default:
		return n, nil
	}
	return nil, p
}

func isUndefined(n *expr.Node) bool { return !equal.Value(num.NewCalc(), n).IsDefined() }

// Identity is the same for two that are found in the same answers.
func (w *Want) Identity() string {
	if w.node == nil {
		return w.Text
	}
	key := equal.Key(w.node)
	if w.node.IsNumeral() && len(w.Text) > 12 {
		key += w.node.String() // a key holds only so many digits
	}
	return strings.Join(append([]string{w.Kind, key, w.Tolerance, w.Form, strconv.Itoa(w.Figures)}, w.Spec.Units...), " ")
}

// Reading shows how a text was read.
type Reading struct {
	// Text is plain, with every product and bracket written out.
	Text string `json:"text"`
	TeX  string `json:"tex"`
}

// Read shows how an author's text is read as a kind of value. Its error is that of [Compile].
func Read(kind, text string, l *lang.Language) (Reading, error) {
	if kind != Number && kind != Quantity && kind != Math {
		return Reading{}, problem.Problem{Code: "unknown_value_kind", Text: "a value is read as a number, a quantity or math, not as " + problem.Quote(kind)}
	}
	n, err := parse(kind, text, l)
	if err != nil {
		return Reading{}, err
	}
	return readingOf(n), nil
}

func readingOf(n *expr.Node) Reading { return Reading{n.String(), n.TeX()} }

// IsNumber reports whether text is one number in digits, and nothing else.
func IsNumber(text string) bool {
	if len(text) > 64 || text == "" || !strings.ContainsAny(text[:min(len(text), 8)], "0123456789") {
		return false
	}
	if len(text) < 10 && text[0] != '0' && strings.TrimLeft(text, "0123456789") == "" {
		return true
	}
	n, err := expr.Parse(text, expr.Options{Lang: lang.For("")})
	return err == nil && n.IsNumeral() && !isUndefined(n)
}

// NumberOptions read a text for the numbers in it.
func NumberOptions(l *lang.Language) stated.Options {
	return stated.Options{Options: expr.Options{Lang: l, Units: expr.AllUnits}, Numbers: true}
}
