package suggest

import (
	"slices"

	"goldspan/engine/internal/match/contract"
)

// describe fills in what each rule catches, and returns the item with the most useful rule first.
func (it *Item) describe(l learner, rules []contract.Rule, answers []*answer) contract.Item {
	for _, r := range rules {
		it.Rules = append(it.Rules, l.catches(r, answers))
	}
	slices.SortStableFunc(it.Rules, func(x, y Rule) int { return y.Passes - x.Passes })
	// A rule can be kept for the made-up answers alone, and then there is nothing to show for it.
	for n := len(it.Rules); n > 1 && it.Rules[n-1].Passes == 0; n-- {
		it.Rules = it.Rules[:n-1]
	}
	written := l.item(nil)
	written.ID, written.Question = it.ID, it.Question
	for _, r := range it.Rules {
		written.Or = append(written.Or, r.Rule)
	}
	accepts, kept := l.acceptor(written.Or), map[contract.Verdict]int{}
	for _, a := range answers {
		const examplesOfEach, longestExample = 2, 300
		verdict, disputed := contract.Fail, a.passes > 0
		if accepts(a) {
			it.Missed -= a.passes
			verdict, disputed = contract.Pass, a.fails > 0
		}
		if !disputed && kept[verdict] < examplesOfEach && len(a.text) <= longestExample {
			kept[verdict]++
			written.Examples = append(written.Examples, contract.Example{Answer: &a.text, Expect: verdict})
		}
	}
	if only := written.Or[0]; len(written.Or) == 1 {
		written.Required, written.Forbidden, written.Or = only.Required, only.Forbidden, nil
	}
	return written
}

func (l learner) catches(r contract.Rule, answers []*answer) Rule {
	const shown = 3
	out, accepts := Rule{Rule: r, Examples: []string{}, FalseAccepts: []string{}}, l.acceptor([]contract.Rule{r})
	for _, a := range answers {
		if !accepts(a) {
			continue
		}
		out.Passes, out.Fails = out.Passes+a.passes, out.Fails+a.fails
		if a.passes > 0 && len(out.Examples) < shown {
			out.Examples = append(out.Examples, a.text)
		}
		if a.fails > 0 && len(out.FalseAccepts) < shown {
			out.FalseAccepts = append(out.FalseAccepts, a.text)
		}
	}
	return out
}
