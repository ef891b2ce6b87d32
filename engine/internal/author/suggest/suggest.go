// Package suggest proposes a short contract for each item from answers that a person has marked,
// and measures it on answers that were held out from the learning.
package suggest

import (
	"fmt"
	"maps"
	"slices"

	"goldspan/engine/internal/match/contract"
	"goldspan/engine/internal/stats/agreement"
)

// Result is the proposal for a table.
type Result struct {
	// Items has an entry for every item of the table, and Contracts one for each that got a rule.
	Items     []Item          `json:"items"`
	Contracts []contract.Item `json:"-"`
	// HeldOut pools the items that have enough marks. It is nil if none has, and Reason says so.
	HeldOut *agreement.Report `json:"held_out"`
	Reason  string            `json:"reason,omitempty"`
	Notes   []string          `json:"notes"`
}

// Item tells what was learnt for one item.
type Item struct {
	ID       string `json:"item"`
	Question string `json:"question,omitempty"`
	// Passes and Fails count the marks, and Distinct the answers that differ after folding.
	Passes   int `json:"passes"`
	Fails    int `json:"fails"`
	Distinct int `json:"distinct"`
	// References counts the reference answers that were learnt from too.
	References int    `json:"references"`
	Rules      []Rule `json:"rules"`
	// Missed counts the marked passes that no rule catches.
	Missed int `json:"missed"`
	// HeldOut compares each mark with the verdict of a contract that was learnt without that answer.
	// It is nil with too few marks.
	HeldOut *agreement.Report `json:"held_out"`
	Warning string            `json:"warning,omitempty"`
}

// Rule is a proposed rule with the marked answers that it catches.
type Rule struct {
	contract.Rule
	Passes int `json:"passes"`
	Fails  int `json:"fails"`
	// Examples holds the commonest of the passes, and FalseAccepts of the fails.
	Examples     []string `json:"examples"`
	FalseAccepts []string `json:"false_accepts"`
}

const (
	folds = 5
	// With fewer different answers than leastDistinct, or fewer than two of either mark, nothing is held out.
	leastDistinct = 6
	// Below ampleDistinct the held-out figure comes with a warning.
	ampleDistinct = 20
	// mostDistinct of the commonest answers are learnt from.
	mostDistinct = 2000
)

// proposal is what was learnt for one item.
type proposal struct {
	Item
	// contract is nil if there is no rule.
	contract *contract.Item
}

func propose(it *item, tag string, c *cutter) proposal {
	all, l := it.sorted(), learner{lang: tag, question: c.units(it.question)}
	for _, text := range slices.Sorted(maps.Keys(it.references)) {
		l.references = append(l.references, &answer{text: text, passes: 1, units: c.units(text), reference: true})
	}
	out := Item{ID: it.id, Question: it.question, Distinct: len(all), References: len(l.references), Rules: []Rule{}}
	passing := 0
	for i, a := range all {
		if out.Passes, out.Fails = out.Passes+a.passes, out.Fails+a.fails; a.passes > a.fails {
			passing++
		}
		if i < mostDistinct {
			a.units = c.units(a.text)
		}
	}
	learnt := all[:min(len(all), mostDistinct)]
	rules := l.learn(learnt, fullEffort)
	switch {
	case len(rules) == 0:
		out.Warning = "Too few marks for any contract: no answer with words in it is marked as a pass."
	case len(all) < leastDistinct || passing < 2 || len(all)-passing < 2:
		out.Warning = fmt.Sprintf("Too few marks to test this contract, so it is only a guess. Mark at least %d different answers, with two passes and two fails among them.", leastDistinct)
	default:
		out.HeldOut = l.holdOut(learnt)
		if len(all) < ampleDistinct {
			out.Warning = fmt.Sprintf("With as few as %d different answers marked, the agreement is a rough guide. Mark %d or more.", len(all), ampleDistinct)
		} else if len(all) > len(learnt) {
			out.Warning = fmt.Sprintf("Only the commonest %d of %d different answers were learnt from and held out.", len(learnt), len(all))
		}
	}
	out.Missed = out.Passes
	if len(rules) == 0 {
		return proposal{Item: out}
	}
	written := out.describe(l, rules, all)
	return proposal{out, &written}
}

// holdOut deals the answers into folds, passes and fails evenly, and grades each fold by the rules of the others.
func (l learner) holdOut(answers []*answer) *agreement.Report {
	foldOf, dealt := map[*answer]int{}, 0
	for _, passing := range [...]bool{true, false} {
		for _, a := range answers {
			if a.passes > a.fails == passing {
				foldOf[a], dealt = dealt%folds, dealt+1
			}
		}
	}
	var own agreement.Tally
	for fold := range folds {
		accepts := l.acceptor(l.learn(slices.DeleteFunc(slices.Clone(answers), func(a *answer) bool { return foldOf[a] == fold }), foldEffort))
		for _, a := range answers {
			if foldOf[a] != fold {
				continue
			}
			verdict := markOf(accepts(a))
			for i := range a.passes + a.fails {
				own.Add(markOf(i < a.passes), verdict)
			}
		}
	}
	report := own.Report()
	return &report
}

func markOf(pass bool) agreement.Opinion {
	if pass {
		return agreement.Pass
	}
	return agreement.Fail
}
