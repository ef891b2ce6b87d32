package lab

import (
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/course/script"
	"goldspan/engine/internal/format/tree"
)

// Check is a case with the verdict that a scorer must give it.
type Check struct {
	ID string `json:"id"`
	// Why says what the check is there for.
	Why string `json:"why,omitempty"`
	Given
	Expected string `json:"expected" ts:"Verdict"`
}

// Checked is a check that a scorer has been given.
type Checked struct {
	Check
	// Got is nil if the scorer gave no verdict; Fault then says why, unless the case was skipped.
	Got     *string          `json:"got" ts:"Verdict | null"`
	Passed  bool             `json:"passed"`
	Skipped bool             `json:"skipped,omitempty"`
	Fault   *problem.Problem `json:"fault,omitempty"`
	Printed string           `json:"printed,omitempty"`
}

// Score is how a scorer did on the fixed checks.
type Score struct {
	Passed int       `json:"passed"`
	Total  int       `json:"total"`
	Checks []Checked `json:"checks"`
}

// Score runs the fixed checks.
func (l *Lab) Score(scorer script.Scorer) (Score, error) { return l.run(scorer, l.checks) }

func (l *Lab) run(scorer script.Scorer, checks []Check) (Score, error) {
	cases := make([]Given, len(checks))
	for i, c := range checks {
		cases[i] = c.Given
	}
	replies, err := l.score(scorer, cases)
	if err != nil {
		return Score{}, err
	}
	score := Score{Total: len(checks), Checks: make([]Checked, len(checks))}
	for i, reply := range replies {
		c := Checked{Check: checks[i], Passed: reply.Verdict == checks[i].Expected, Fault: reply.Fault, Printed: reply.Printed}
		if reply.Fault == nil {
			c.Got = &reply.Verdict
		}
		if c.Passed {
			score.Passed++
		}
		score.Checks[i] = c
	}
	return score, nil
}

func (r reader) checks(n *tree.Node) []Check {
	var checks []Check
	seen := map[string]bool{}
	for _, c := range r.some(n, "checks") {
		if r.withInputs(c, "a check", "id", "answer", "expect", "why") {
			check := r.check(c, "a check")
			r.once(seen, c, "check", check.ID)
			checks = append(checks, check)
		}
	}
	return checks
}

func (r reader) check(n *tree.Node, what string) Check {
	return Check{r.name(n, what, "id"), r.Text(n.Get("why"), "why"), r.given(n, what), r.verdict(n, what, "expect")}
}
