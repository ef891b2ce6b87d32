package value

import (
	"strconv"
	"strings"

	"goldspan/engine/internal/match/lang"
	"goldspan/engine/internal/match/value/equal"
	"goldspan/engine/internal/match/value/expr"
	"goldspan/engine/internal/match/value/num"
	"goldspan/engine/internal/match/value/unit"
)

// Sample is an answer that states the value, with the figures and the unit that are asked for.
// Where a form is asked for, it has that form only if the author's own text has.
func (s Spec) Sample() string {
	text, l := s.Text, s.Lang
	if l == nil {
		l = lang.For("")
	}
	if n, err := parse(s.Kind, s.Text, l); err == nil && s.Kind != Math {
		bare, _ := n.Bare()
		number := text[bare.Start:bare.End]
		if least, most := bare.Figures(); s.Figures > 0 && (s.Figures < least || s.Figures > most) {
			number = toFigures(equal.Value(num.NewCalc(), bare), min(s.Figures, mostFigures))
		}
		if sign, _ := l.Decimal(); sign == ',' && !strings.Contains(number, ",") {
			number = strings.Replace(number, ".", ",", 1)
		}
		text = text[:bare.Start] + number + text[bare.End:]
	}
	if len(s.Units) > 0 {
		text += " " + s.Units[0]
	}
	return text
}

func toFigures(x num.Number, figures int) string {
	text := strconv.FormatFloat(x.Float(), 'e', figures-1, 64)
	_, power, _ := strings.Cut(text, "e")
	if exponent, _ := strconv.Atoi(power); exponent > -5 && exponent < figures {
		return strconv.FormatFloat(x.Float(), 'f', figures-1-exponent, 64)
	}
	return text
}

// Trial is an answer that is made from a value, to try a contract with.
type Trial struct {
	// Kind is "right", or for a wrong answer "sign", "unit", "hedge", "bound" or "part".
	Kind, Answer string
}

// Trials lists a right answer, and those of the wrong ones that the value allows for.
func (s Spec) Trials() []Trial {
	right := s.Sample()
	all := []Trial{{"right", right}}
	w, err := Compile(s)
	if err != nil {
		return all
	}
	say := func(role lang.Role, otherwise string) string {
		return " " + append(s.Lang.List(role), otherwise)[0] + " "
	}
	bare, u := w.node.Bare()
	after := ""
	if u != nil {
		after = " " + u.String()
	} else if len(s.Units) > 0 {
		after = " " + s.Units[0]
	}
	other := "1234567" + after
	if bare.Op == expr.Growth {
		other = bare.Text + "((" + bare.Args[0].String() + ")^3 n^3)"
	}
	all = append(all, Trial{"hedge", right + say(lang.Or, ",") + other})
	if !bare.IsScalar() || equal.Value(num.NewCalc(), bare).IsInfinite() {
		return all
	}
	if minus := negated(bare); !equal.Same(num.NewCalc(), bare, minus, w.rules) {
		flipped := minus.String() + after
		if bare.IsNumeral() {
			flipped = strings.TrimPrefix("-"+strings.TrimLeft(right, "+ "), "--")
			flipped = strings.Replace(flipped, "-−", "", 1)
		}
		all = append(all, Trial{"sign", flipped})
	}
	all = append(all, Trial{"bound", strings.TrimSpace(say(lang.BoundBefore, "<")) + " " + right}, Trial{"part", "7654321 + " + right})
	if after != "" {
		wrong := " mol"
		if w.Unit.Measures(unit.Lookup("mol", nil)) {
			wrong = " kg"
		}
		all = append(all, Trial{"unit", Spec{Kind: Number, Text: bare.String(), Figures: s.Figures, Lang: s.Lang}.Sample() + wrong})
	}
	return all
}
