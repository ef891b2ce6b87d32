package regrade

import (
	"strings"

	"goldspan/engine/internal/evals/runs"
)

// Advice is what a table offers for regrading, and the settings that suit its targets.
type Advice struct {
	HasAnswers     bool `json:"has_answers"`
	HasToolAnswers bool `json:"has_tool_answers"`
	HasTargets     bool `json:"has_targets"`
	// Extract and ToolAnswer are the settings to start from.
	Extract    string `json:"extract"`
	ToolAnswer bool   `json:"tool_answer"`
	// Warning says why whole answers should not be compared with whole targets, if so.
	Warning string `json:"-"`
}

// Advise looks at a table's answers and targets.
func Advise(t *runs.Table) (a Advice) {
	for row := range t.Rows {
		a.HasAnswers = a.HasAnswers || row.Has(runs.Answered)
		a.HasToolAnswers = a.HasToolAnswers || row.Has(runs.ToolAnswered)
	}
	a.HasTargets = t.Tasks.Index(func(task *runs.Task) bool { return len(task.Targets()) > 0 }) >= 0
	every := func(holds func(target string) bool) bool {
		return a.HasTargets && t.Tasks.Index(func(task *runs.Task) bool {
			return len(task.Targets()) > 0 && !holds(strings.TrimSpace(task.Targets()[0]))
		}) < 0
	}
	switch {
	case every(func(target string) bool { return strings.Contains(target, "####") }):
		a.Extract, a.Warning = "last_number", "The targets are worked solutions, which no answer repeats whole. Extract the last number."
	case every(func(target string) bool { return strings.Contains(target, `\boxed`) }):
		a.Extract, a.Warning = "boxed", "The targets are worked solutions, which no answer repeats whole. Extract the boxed part."
	case every(isNumber):
		a.Extract = "last_number"
	case every(func(target string) bool { return len(strings.Trim(target, "()")) == 1 }):
		a.ToolAnswer = a.HasToolAnswers
		a.Warning = "The targets are single letters, which a long answer may hold by chance. Extract its last part, or grade the tool's own answer."
	}
	a.ToolAnswer = a.ToolAnswer || a.HasToolAnswers && !a.HasAnswers
	return a
}

func isNumber(text string) bool {
	return strings.Trim(text, "0123456789.,-") == "" && strings.ContainsAny(text, "0123456789")
}
