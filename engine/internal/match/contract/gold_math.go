package contract

import (
	"cmp"
	"strings"

	"goldspan/engine/internal/match/lang"
	"goldspan/engine/internal/match/span"
	"goldspan/engine/internal/match/value"
	"goldspan/engine/internal/match/value/stated"
)

// compileMath makes a rule of each gold cell: a value, or else words that the answer must give and not deny.
func (g *Gold) compileMath(golds [][]byte, question string) *Contract {
	it := Item{Question: question, Match: g.options.Match, Extract: cmp.Or(g.options.Extract, Extract{Kind: finalAnswer})}
	var usable []string
	for _, gold := range golds {
		a := span.Borrow(gold)
		if _, ok := g.reader.narrow(a); ok {
			cell := string(a.Text())
			want, words := value.Gold(&g.cell, cell, lang.For(""))
			if want != nil {
				it.Or, usable = append(it.Or, Rule{Required: []Span{span.GoldMath(want)}}), append(usable, want.Text)
			} else if a.Reset([]byte(words[0])); words[0] != "" && span.IsUsable(a, it.Match) {
				it.Or, usable = append(it.Or, Rule{Required: []Span{{Any: words}}}), append(usable, words[0])
				it.Negation, it.Only = Aware, true
			}
		}
		a.Release()
	}
	if len(usable) == 0 {
		return nil
	}
	it.Required, it.Or = it.Or[0].Required, it.Or[1:]
	c, _ := Compile(it)
	if c != nil {
		c.golds = usable
	}
	return c
}

// GuessGoldAs proposes what a column of gold is, from its first cells: [AsChoice] if nine in ten are
// letters of options, [AsMath] if seven in ten are maths, and otherwise [AsText].
func GuessGoldAs(golds []string) string {
	const mostCells = 200
	var t stated.Text
	var cells, letters, maths, words int
	for _, gold := range golds[:min(len(golds), mostCells)] {
		if strings.TrimSpace(gold) == "" {
			continue
		}
		if cells++; LooksLikeChoice([]byte(gold)) {
			letters++
		}
		if weight := value.Weight(&t, gold); weight > 0 {
			maths++
		} else if weight < 0 {
			words++
		}
	}
	switch {
	case cells > 0 && 10*letters >= 9*cells:
		return AsChoice
	case 10*maths >= 7*(maths+words) && 2*maths >= cells && maths > 0:
		return AsMath
	}
	return AsText
}
