package value

import (
	"testing"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/match/lang"
)

func TestReadingsShowWhatCouldBeReadInTwoWays(t *testing.T) {
	for _, c := range []struct{ kind, tag, typed, text, tex string }{
		{Math, "", "1/2x", "(1/2)·x", `\frac{1}{2}\,x`},
		{Math, "", "e^2x", "e^2·x", `{e}^{2}\,x`},
		{Math, "", "-x^2^n", "-x^(2^n)", `-{x}^{{2}^{n}}`},
		{Math, "", "sin 2x cos x", "sin(2·x)·cos(x)", `\operatorname{sin}\left( 2\,x\right)\,\operatorname{cos}\left( x\right)`},
		{Math, "", "f(x) = n(n-1)", "f(x) = n·(n - 1)", `f\left( x\right) = n\,\left( n - 1\right)`},
		{Math, "", "√2x", "sqrt(2)·x", `\sqrt{2}\,x`},
		{Number, "", "1 1/2", "1 + 1/2", `1 + \frac{1}{2}`},
		{Number, "de", "1.500,5", "1500.5", "1500.5"},
		{Number, "de", "1.500", "1.500", "1.500"},
		{Quantity, "", "8.3 joules per mole kelvin", "8.3 J/(mol·K)", `8.3\,\text{J/(mol·K)}`},
	} {
		if got, err := Read(c.kind, c.typed, lang.For(c.tag)); err != nil || got != (Reading{c.text, c.tex}) {
			t.Errorf("%s: got %+v, %v", c.typed, got, err)
		}
	}
}

func TestAProblemCountsItsColumnInCharacters(t *testing.T) {
	_, err := Read(Math, "√π × (x", lang.For(""))
	if p := problem.From(err); len(p) != 1 || p[0].Column != 6 || p[0].Code != "unreadable_value" {
		t.Errorf("got %+v", p)
	}
}
