package lab

import (
	"fmt"
	"slices"
	"strings"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/course/script"
	"goldspan/engine/internal/format/tree"
)

// gate is a list of cases and the number of them that must run. Its faults are not the pack's:
// a gate with cases missing or repeated must load, so that it can fail.
type gate struct {
	pinned int
	cases  []gateCase
}

type gateCase struct {
	Check
	skip bool
}

// WrongScorer is the regression that leaves the cases alone. The caller supplies the scorer.
const WrongScorer = "wrong-scorer"

// Regressions are the ways in which [Lab.Gate] can break the gate on purpose.
var Regressions = []string{"removed", "duplicated", "skipped", "empty", WrongScorer}

// Gate is one run of the gate.
type Gate struct {
	Pinned int `json:"pinned"`
	Ran    int `json:"ran"`
	Passed int `json:"passed"`
	// Reasons says why the gate is shut. It is open if there are none.
	Reasons []string `json:"reasons"`
	// NoneFailed is what a gate without a pinned count would go by.
	NoneFailed bool      `json:"none_failed"`
	Cases      []Checked `json:"cases"`
}

// Gate runs the gate, first broken by one of the [Regressions] unless regression is empty.
func (l *Lab) Gate(scorer script.Scorer, regression string) (Gate, error) {
	if regression != "" && !slices.Contains(Regressions, regression) {
		return Gate{}, problem.Problem{Text: "there is no regression " + problem.Quote(regression), Hint: "choose from " + strings.Join(Regressions, ", ")}
	}
	cases := regress(l.gate.cases, regression)
	var running []Check
	for _, c := range cases {
		if !c.skip {
			running = append(running, c.Check)
		}
	}
	score, err := l.run(scorer, running)
	if err != nil {
		return Gate{}, err
	}
	g := Gate{Pinned: l.gate.pinned, Ran: score.Total, Passed: score.Passed, NoneFailed: score.Passed == score.Total, Cases: []Checked{}}
	for _, c := range cases {
		if c.skip {
			g.Cases = append(g.Cases, Checked{Check: c.Check, Skipped: true})
		} else {
			g.Cases, score.Checks = append(g.Cases, score.Checks[0]), score.Checks[1:]
		}
	}
	g.Reasons = g.reasons()
	return g, nil
}

// regress returns a copy of cases with its last one dropped, doubled or skipped, or with none.
func regress(cases []gateCase, regression string) []gateCase {
	if len(cases) == 0 || regression == "empty" {
		return nil
	}
	cases = slices.Clone(cases)
	switch last := len(cases) - 1; regression {
	case "removed":
		return cases[:last]
	case "duplicated":
		return append(cases, cases[last])
	case "skipped":
		cases[last].skip = true
	}
	return cases
}

func (g Gate) reasons() []string {
	reasons := []string{}
	if g.Ran != g.Pinned {
		reasons = append(reasons, fmt.Sprintf("%d ran, but the count is pinned at %d", g.Ran, g.Pinned))
	}
	ids, contents := map[string]bool{}, map[string]string{}
	for _, c := range g.Cases {
		content := fmt.Sprintf("%s %s", c.Inputs, c.Answer)
		switch twin, copied := contents[content]; {
		case ids[c.ID]:
			reasons = append(reasons, c.ID+" is duplicated")
		case copied:
			reasons = append(reasons, c.ID+" duplicates "+twin+" under another id")
		case c.Skipped:
			reasons = append(reasons, c.ID+" was skipped")
		case c.Got == nil:
			reasons = append(reasons, c.ID+" got no verdict")
		case !c.Passed:
			reasons = append(reasons, c.ID+" expected "+c.Expected+" and got "+*c.Got)
		}
		ids[c.ID], contents[content] = true, c.ID
	}
	return reasons
}

func (r reader) gate(n *tree.Node) *gate {
	const what = "a case of the gate"
	if !r.Object(n, "the gate", "pinned", "cases") {
		return nil
	}
	g := &gate{pinned: r.Int(r.Need(n, "the gate", "pinned"), "pinned", 1)}
	for _, c := range r.List(n.Get("cases"), "cases") {
		if r.withInputs(c, what, "id", "answer", "expect", "why", "skip") {
			g.cases = append(g.cases, gateCase{r.check(c, what), r.Bool(c.Get("skip"), "skip")})
		}
	}
	return g
}
