package editor

import (
	"errors"
	"slices"
	"strings"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/match/choice"
	"goldspan/engine/internal/match/contract"
	"goldspan/engine/internal/match/fold"
)

// Amendment is what a teacher decides about an answer that fails: that it passes, or that it gets a hint.
type Amendment struct {
	Answer string `json:"answer"`
	// Part, counted from 0, is the part that Answer is for. Without it, the answer is to the whole item.
	Part *int `json:"part,omitempty"`
	// Hint is empty to accept the answer.
	Hint string `json:"hint,omitempty"`
}

// Amend changes an item as little as it can so that an answer passes, or gets a hint. Each way is tried
// before it is taken: it must do that, and keep the right answers and the other examples as they are.
func Amend(it contract.Item, a Amendment) (contract.Item, error) {
	c, err := contract.Compile(it)
	if err != nil {
		return it, err
	}
	switch {
	case fold.IsBlank([]byte(a.Answer)):
		return it, problem.Problem{Text: "a blank answer always fails", Hint: "give the question a hint, which shows after any miss"}
	case a.Part != nil && (*a.Part < 0 || *a.Part >= len(it.Parts)):
		return it, problem.Problem{Text: "the question no longer has that part"}
	case a.Part != nil:
		return amender{c, a}.amend()
	case len(it.Parts) > 0:
		it, err = amendParts(c, a)
	default:
		it, err = amender{c, a}.amend()
	}
	if err == nil {
		it.Examples = withExample(it, a.Answer)
	}
	return it, err
}

// amendParts accepts each part that fails, or gives the first of them the hint.
func amendParts(c *contract.Contract, a Amendment) (it contract.Item, err error) {
	it = c.Item()
	texts, _, reason := c.Split([]byte(a.Answer))
	if texts == nil {
		return it, errors.New(reason)
	}
	for i, text := range texts {
		if c.Parts()[i].Verdict([]byte(text)) == contract.Pass {
			continue
		}
		if it, err = Amend(it, Amendment{text, &i, a.Hint}); err != nil || a.Hint != "" {
			break
		}
	}
	return it, err
}

// withExample keeps the answer as an example of the verdict that it now gets.
func withExample(it contract.Item, answer string) []contract.Example {
	c, err := contract.Compile(it)
	if err != nil || slices.ContainsFunc(it.Examples, func(e contract.Example) bool { return e.Answer != nil && *e.Answer == answer }) {
		return it.Examples
	}
	return append(slices.Clone(it.Examples), contract.Example{Answer: &answer, Expect: c.Verdict([]byte(answer))})
}

type amender struct {
	whole *contract.Contract
	Amendment
}

// target is the contract within an item's that grades the answer.
func (a amender) target(c *contract.Contract) *contract.Contract {
	if a.Part == nil {
		return c
	}
	return c.Parts()[*a.Part]
}

func (a amender) isDone(c *contract.Contract) bool {
	r := a.target(c).Grade(a.Answer)
	if a.Hint == "" {
		return r.Verdict == contract.Pass
	}
	return slices.Contains(r.Hints, a.Hint) && r.Score == a.target(a.whole).Grade(a.Answer).Score
}

func (a amender) amend() (contract.Item, error) {
	it := a.whole.Item()
	if a.isDone(a.whole) {
		return it, nil
	}
	written := it
	if a.Part != nil {
		written = it.Parts[*a.Part]
	}
	ways, refusal := a.ways(written)
	for _, next := range ways {
		if a.Part != nil {
			parts := slices.Clone(it.Parts)
			parts[*a.Part], next = next, it
			next.Parts = parts
		}
		c, err := contract.Compile(next)
		if err != nil || !a.isDone(c) {
			continue
		}
		if next.Examples, err = a.examplesUnder(c); err == nil {
			return next, nil
		}
		refusal = err
	}
	return it, refusal
}

// examplesUnder gives the examples, of which only those of this very answer may change their verdict.
func (a amender) examplesUnder(c *contract.Contract) ([]contract.Example, error) {
	examples := slices.Clone(c.Item().Examples)
	for i, e := range examples {
		now := c.GradeExample(e).Verdict
		if now == e.Expect || a.whole.GradeExample(e).Verdict != e.Expect {
			continue
		}
		text := *e.Answer
		if texts, _, _ := c.Split([]byte(text)); a.Part != nil && texts != nil {
			text = texts[*a.Part]
		}
		if !strings.EqualFold(strings.TrimSpace(text), strings.TrimSpace(a.Answer)) {
			return nil, problem.Problem{Text: "that would change the verdict on the example " + problem.Quote(*e.Answer), Hint: "change the question in Write"}
		}
		examples[i].Expect = now
	}
	return examples, nil
}

// ways lists the changes to try, the plainest first, and says what is in the way if none will do.
func (a amender) ways(it contract.Item) ([]contract.Item, error) {
	c := a.target(a.whole)
	r := c.Grade(a.Answer)
	if r.Reason != "" {
		return nil, problem.Problem{Text: r.Reason, Hint: "change the question in Write"}
	}
	if len(it.Choices) > 0 {
		return a.waysOfChoice(it, r.Picked)
	}
	return newRewording(c, it, a.Answer, r).ways(a.Hint),
		problem.Problem{Text: "no simple change to the question does that for this answer", Hint: "change the question in Write"}
}

func (a amender) waysOfChoice(it contract.Item, picked []string) (ways []contract.Item, refusal error) {
	if a.Hint == "" && (it.PicksSeveral() || len(picked) > 1) {
		return nil, problem.Problem{Text: "only one set of options can be right where several are picked", Hint: "change which are correct in Write"}
	}
	for i, option := range it.Choices {
		if option.Correct || !slices.Contains(picked, choice.Letter(i)) {
			continue
		}
		next := it
		next.Choices = slices.Clone(it.Choices)
		// Its hint was written for a wrong pick, and would show on a pass too.
		if next.Choices[i].Hint = a.Hint; a.Hint == "" {
			next.Choices[i].Credit = 1
		}
		ways = append(ways, next)
	}
	return ways, problem.Problem{Text: "the answer picks no wrong option that could carry the hint", Hint: "give the question a hint in Write"}
}
