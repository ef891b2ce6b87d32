package contract

import (
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"goldspan/engine/internal/match/lang"
	"goldspan/engine/internal/match/value"
)

// written is one expression in three ways: plainly, in LaTeX, and plainly after some steps of algebra.
type written struct{ plain, tex, rewritten string }

func drawExpression(t *rapid.T, depth int) written {
	if depth == 0 {
		leaf := rapid.SampledFrom([]string{"x", "y", "z", "2", "3", "7", "0.5", "pi"}).Draw(t, "leaf")
		return written{leaf, strings.Replace(leaf, "pi", `\pi `, 1), leaf}
	}
	a, b := drawExpression(t, depth-1), drawExpression(t, rapid.IntRange(0, depth-1).Draw(t, "depth"))
	forms := rapid.SampledFrom([]written{
		{"(A)+(B)", `{A}+\left(B\right)`, "(B)-(-(A))"},
		{"(A)-(B)", `A-\left(B\right)`, "-((B)-(A))"},
		{"(A)*(B)", `\left(A\right)\left(B\right)`, "(((A)+(B))^2-((A)-(B))^2)/4"},
		{"(A)/((B)^2+1)", `\frac{A}{(B)^{2}+1}`, "(A)*(1+(B)*(B))**-1"},
		{"(A)^3", `\left(A\right)^{3}`, "(A)×(-(A))²"},
		{"abs(A)", `\left|{A}\right|`, "max(A, -(A))"},
		{"sqrt((A)^2+2)", `\sqrt{(A)^2+2}`, "(2+(A)^2)^(1/2)"},
		{"sin(2*(A))", `\sin\left(2\cdot(A)\right)`, "2 sin(A) cos(A)"},
		{"ln((A)^2+3)", `\ln\left((A)^2+3\right)`, "2 ln(√((A)^2+3))"},
	}).Draw(t, "form")
	fill := func(form, a, b string) string { return strings.NewReplacer("A", a, "B", b).Replace(form) }
	return written{fill(forms.plain, a.plain, b.plain), fill(forms.tex, a.tex, b.tex), fill(forms.rewritten, a.rewritten, b.rewritten)}
}

func TestAnExpressionEqualsItsRewritingsAndNoPerturbation(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := drawExpression(t, rapid.IntRange(1, 3).Draw(t, "depth"))
		c, err := Compile(Item{Required: []Span{{Math: e.plain}}})
		reading, _ := value.Read(value.Math, e.plain, lang.For(""))
		if err != nil {
			t.Fatal(err)
		}
		for _, answer := range []string{e.tex, e.rewritten, "It is $" + e.tex + "$, I think.", reading.Text, reading.TeX} {
			if got := checkEvidence(t, c, answer); got.Verdict != Pass {
				t.Fatalf("%s is not %s: %+v", answer, e.plain, got.Notes)
			}
		}
		tiny := "10^-" + strconv.Itoa(rapid.IntRange(0, 300).Draw(t, "tiny"))
		for _, answer := range []string{e.rewritten + "+" + tiny, e.rewritten + "+w", e.rewritten + "+(|x|-x)", e.plain + " or " + e.plain + "+1"} {
			if c.Verdict([]byte(answer)) != Fail {
				t.Fatalf("%s passes for %s", answer, e.plain)
			}
		}
	})
}

func TestAQuantityEqualsItsConversionsAndNoOther(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(1, 99_999).Draw(t, "n")
		unit := rapid.SampledFrom([]string{"m", "g", "s", "W", "J", "Pa", "V", "Hz", "mol", "L", "m/s"}).Draw(t, "unit")
		c, _ := compileAsked("quantity: " + strconv.Itoa(n) + " k" + unit)
		for answer, want := range map[string]Verdict{
			strconv.Itoa(n*1000) + " " + unit: Pass, strconv.Itoa(n) + "e6 m" + unit: Pass,
			strconv.Itoa(n*1000+1) + " " + unit: Fail, strconv.Itoa(n) + " M" + unit: Fail, strconv.Itoa(n*1000) + " cd": Fail,
		} {
			if got := checkEvidence(t, c, answer).Verdict; got != want {
				t.Fatalf("%s: %s for %d k%s", answer, got, n, unit)
			}
		}
	})
}

func TestTheTrialsOfAValueAreRightAndWrong(t *testing.T) {
	seen := map[string]bool{}
	for _, c := range readValueCases(t) {
		contract, _ := compileAsked(c.asked)
		it := contract.Item()
		if seen[c.asked] || len(it.Required) != 1 || it.Required[0].Form != "" || strings.HasPrefix(c.asked, "gold") || it.Extract.Kind != "" {
			continue
		}
		seen[c.asked] = true
		for _, trial := range it.Required[0].Trials(lang.For(it.Lang)) {
			if got := contract.Verdict([]byte(trial.Answer)); got != verdictOf(trial.Kind == "right") {
				t.Errorf("%s: %s for the %s trial %q", c.asked, got, trial.Kind, trial.Answer)
			}
		}
	}
}

func TestEqualValuesShareAKey(t *testing.T) {
	for asked, groups := range map[string][][]string{
		"number: 1":      {{"0.5", "1/2", "It is 50%.", "x = .50"}, {"-0.5"}, {"3 or 4", "4, 3"}, {"3", "three"}},
		"quantity: 1 W":  {{"1500 W", "1.5 kW", "1.5 kJ/s"}, {"1500 J"}, {"1500"}, {"25 °C", "77 °F"}},
		"math: n^2":      {{"2n", "n+n", `\frac{4n}{2}`}, {"2m"}, {"|2n|", "sqrt(4n^2)"}, {"O(n)", "O(3n+1)"}, {"(1, 2)"}, {"(2, 1)"}},
		`gold: \sqrt{2}`: {{`So \boxed{2\sqrt{3}}`, "The answer is √12."}, {"#### 3"}},
	} {
		c, _ := compileAsked(asked)
		groupOf := map[string]int{}
		for i, group := range groups {
			first, _ := c.ValueKey(group[0])
			if other, taken := groupOf[first]; taken {
				t.Errorf("%s: %q has the key of %q", asked, group[0], groups[other][0])
			}
			groupOf[first] = i
			for _, answer := range group {
				if key, ok := c.ValueKey(answer); !ok || key != first {
					t.Errorf("%s: %q has the key %q, and %q has %q", asked, answer, key, group[0], first)
				}
			}
		}
		if key, ok := c.ValueKey("no idea"); ok {
			t.Errorf("%s: words have the key %q", asked, key)
		}
	}
}

func TestGuessGoldAs(t *testing.T) {
	for cells, want := range map[string]string{
		`18|\frac{1}{2}|x^2+1|(1, 2)|\text{even}|2.5`: AsMath,
		"Paris|1945|Marie Curie|12|the Nile":          AsText,
		"1945|1066|1789":                              AsText,
		"A|C|B|D":                                     AsChoice,
		"":                                            AsText,
	} {
		if got := GuessGoldAs(strings.Split(cells, "|")); got != want {
			t.Errorf("%s: got %s, want %s", cells, got, want)
		}
	}
}

func TestAValueThatCannotBeReadIsRefusedWithItsPlace(t *testing.T) {
	for asked, want := range map[string]string{
		"math: n(n-1/2":     "the “(” at character 2 is never closed",
		"math: x+1)":        "the “)” at character 4 closes nothing",
		"math: x^2 +":       "something is missing at its end",
		"math: 2*/x":        "a value is missing before the “/” at character 3",
		`math: √2 \foo`:     `“\foo” at character 4 is not known`,
		"math: about x":     "“about” at character 1 has no place in a value",
		"math: 1 2":         "an operator is missing before the “2” at character 3",
		"math: 1/0":         "has no value",
		"number: 2 pi":      "number must be a number",
		"quantity: 5":       "quantity must be a number and a unit",
		"quantity: 5 zorks": "quantity must be a number and a unit",
		"math: " + strings.Repeat("(", 200) + "x" + strings.Repeat(")", 200): "nested more than 100 deep",
		`{"required": [{"quantity": "5 m", "tolerance": "1 s"}]}`:            "tolerance must be",
		`{"required": [{"number": 5, "tolerance": "-1%"}]}`:                  "tolerance must be",
		`{"required": [{"math": "2x"}], "forbidden": [{"math": "x+x"}]}`:     "both required and forbidden",
	} {
		if _, err := compileAsked(asked); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %s", asked, err, want)
		}
	}
}

// FuzzValues grades any text against any other, as each kind of value.
func FuzzValues(f *testing.F) {
	for i, c := range readValueCases(f) {
		if _, text, ok := strings.Cut(c.asked, ": "); ok && i%7 == 0 {
			f.Add(text, c.answer, uint8(i))
		}
	}
	f.Fuzz(func(t *testing.T, asked, answer string, choice uint8) {
		tag := [...]string{"", "de", "zh"}[choice%3]
		extract := Extract{Kind: [...]string{"", finalAnswer, lastNumber, boxed}[choice/3%4]}
		for _, s := range []Span{{Math: asked, Form: [...]string{"", "factored", "lowest_terms", "expanded"}[choice/12%4]}, {Quantity: asked}, {Number: asked, Figures: int(choice / 64)}, {Any: []string{"4"}}} {
			if c, err := Compile(Item{Required: []Span{s}, Lang: tag, Extract: extract}); err == nil {
				checkEvidence(t, c, answer)
				c.ValueKey(answer)
				s.Trials(lang.For(tag))
			}
		}
		if c, _ := compileAsked("gold: " + asked); c != nil {
			checkEvidence(t, c, answer)
		}
	})
}
