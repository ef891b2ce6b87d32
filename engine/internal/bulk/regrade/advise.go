package regrade

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"goldspan/engine/internal/evals/runs"
	"goldspan/engine/internal/match/contract"
)

// Advice is what a table offers for regrading, and the settings that suit its targets.
type Advice struct {
	HasAnswers     bool `json:"has_answers"`
	HasToolAnswers bool `json:"has_tool_answers"`
	HasTargets     bool `json:"has_targets"`
	// GoldAs, Extract and ToolAnswer are the settings that suit, and Reason says why.
	GoldAs     string `json:"gold_as"`
	Extract    string `json:"extract"`
	ToolAnswer bool   `json:"tool_answer"`
	Reason     string `json:"reason"`
	// Warning says why whole answers should not be compared with whole targets, if so.
	Warning string `json:"-"`

	// goldExtract finds the answer in a target that is a worked solution.
	goldExtract contract.Extract
	// labels are the options of tasks that list none, where every target is a word such as yes or no.
	labels []string
	// places is true if a target is the place of an option, from 0.
	places bool
}

const finalAnswer = "final"

// Advise looks at a table's answers and targets.
func Advise(t *runs.Table) (a Advice) {
	for row := range t.Rows {
		a.HasAnswers = a.HasAnswers || row.Has(runs.Answered)
		a.HasToolAnswers = a.HasToolAnswers || row.Has(runs.ToolAnswered)
	}
	a.ToolAnswer = a.HasToolAnswers && !a.HasAnswers
	var targets []string
	for _, task := range t.Tasks.All() {
		for _, target := range task.Targets() {
			targets = append(targets, strings.TrimSpace(target))
		}
	}
	a.HasTargets = len(targets) > 0
	every := func(holds func(target string) bool) bool {
		return a.HasTargets && !slices.ContainsFunc(targets, func(target string) bool { return !holds(target) })
	}
	const worked, wholeSolutions = "The targets are worked solutions, so their final answers are compared as maths.", "The targets are worked solutions, which no answer repeats whole."
	a.Extract = finalAnswer
	for _, labels := range [][]string{{"yes", "no", "maybe"}, {"true", "false"}} {
		if every(func(target string) bool { return slices.Contains(labels, strings.ToLower(target)) }) && !every(func(target string) bool { return strings.EqualFold(target, targets[0]) }) {
			a.labels = labels
		}
	}
	switch guess := contract.GuessGoldAs(targets); {
	case a.labels != nil:
		a.GoldAs, a.Reason = contract.AsChoice, "Every target is "+a.labels[0]+" or "+a.labels[1]+", so each answer is read for the one that it picks."
		a.Warning = "The targets are small words, which a long answer may hold by chance."
	case numbersOptions(t):
		a.GoldAs, a.Reason, a.places = contract.AsChoice, "The targets number the options from 0, so each answer is read for the option that it picks.", true
	case t.TargetKind == runs.Options, guess == contract.AsChoice:
		a.GoldAs, a.Reason = contract.AsChoice, "The targets are the letters of options, so each answer is read for the option that it picks."
		a.Warning = "The targets are single letters, which a long answer may hold by chance."
	case every(func(target string) bool { return strings.Contains(target, "####") }):
		a.GoldAs, a.Reason, a.Warning, a.goldExtract = contract.AsMath, worked, wholeSolutions, contract.Extract{Kind: "after", Argument: "####"}
	case every(func(target string) bool { return strings.Contains(target, `\boxed`) }):
		a.GoldAs, a.Reason, a.Warning, a.goldExtract = contract.AsMath, worked, wholeSolutions, contract.Extract{Kind: "boxed"}
	case guess == contract.AsMath:
		a.GoldAs, a.Reason = contract.AsMath, "The targets look like maths, so each final answer is compared by its value."
	default:
		a.GoldAs, a.Reason = contract.AsText, "The targets are text. Where an answer states a final answer, only that is graded, since its reasoning may mention the target."
	}
	return a
}

// numbersOptions reports whether every target is a place in its task's options, and some are no option's text. Only a
// 0 among them shows where the counting starts.
func numbersOptions(t *runs.Table) bool {
	zero, foreign := false, false
	for _, task := range t.Tasks.All() {
		for _, target := range task.Targets() {
			n, err := strconv.Atoi(target)
			if err != nil || n < 0 || n >= len(task.Choices()) {
				return false
			}
			zero, foreign = zero || n == 0, foreign || !slices.Contains(task.Choices(), target)
		}
	}
	return zero && foreign
}

// complete fills in what the options leave open, and gives the reason if it chose anything. A way to
// match, or to extract the last number, is taken to ask for text.
func (a Advice) complete(o Options) (Options, string) {
	switch {
	case o.As != "":
		return o, ""
	case a.GoldAs == contract.AsChoice && o.Match == "":
		o.As = a.GoldAs
	case a.GoldAs == contract.AsMath && o.Match == "" && o.Extract.Kind != "last_number":
		o.As = a.GoldAs
	case o.Extract.Kind == "":
		o.As, o.Extract, o.GoldExtract = contract.AsText, contract.Extract{Kind: finalAnswer}, cmp.Or(o.GoldExtract, a.goldExtract)
		if a.GoldAs != contract.AsText {
			return o, "Where an answer states a final answer, only that is graded."
		}
	default:
		o.As = contract.AsText
		return o, ""
	}
	return o, a.Reason
}
