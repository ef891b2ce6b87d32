package regrade

import (
	"strconv"
	"strings"

	"goldspan/engine/internal/evals/runs"
	"goldspan/engine/internal/match/choice"
	"goldspan/engine/internal/match/contract"
)

// stretch grades a run of tasks against their own targets. Subtasks differ, so each has its own.
type stretch struct {
	Options
	// end is the index after its last task.
	end    int
	kind   runs.TargetKind
	advice Advice
	// golds are tried in order on a task's targets.
	golds []*contract.Gold
}

// newStretch chooses what the options leave open. The note says what it chose, or warns of what the user did.
func newStretch(t *runs.Table, given Options, end int) (s *stretch, note runs.Note, err error) {
	advice := Advise(t)
	o, reason := advice.complete(given)
	switch {
	case reason != "" && advice.HasTargets:
		note = runs.Note{Code: "chosen", Text: "Chosen from the log. " + reason, Hint: "choose otherwise", Option: "gold_as"}
	case o.As == contract.AsText && o.Extract.Kind == "" && o.GoldExtract.Kind == "" && advice.Warning != "" && !o.ToolAnswer:
		note = runs.Note{Code: "needs_extract", Text: advice.Warning, Hint: "read them as " + advice.GoldAs, Option: "gold_as"}
	}
	s = &stretch{Options: o, end: end, kind: t.TargetKind, advice: advice}
	// A target is often the bare answer, which has no marker or box to look for.
	ways := []contract.Extract{o.Extract, {}}
	switch {
	case o.GoldExtract.Kind != "":
		ways = []contract.Extract{o.GoldExtract}
	case o.As == contract.AsMath && advice.goldExtract.Kind != "":
		ways = []contract.Extract{advice.goldExtract}
	case o.Extract.Kind == finalAnswer || o.Extract.Kind == "":
		ways = ways[1:]
	}
	for _, way := range ways {
		gold, err := contract.NewGold(contract.GoldOptions{As: o.As, Match: o.Match, Extract: o.Extract, GoldExtract: way})
		if err != nil {
			return nil, note, err
		}
		s.golds = append(s.golds, gold)
	}
	return s, note, nil
}

// contractsFor gives one contract, or one for each letter where the log means them as alternatives and not as a set.
func (s *stretch) contractsFor(task *runs.Task) (contracts []*contract.Contract) {
	targets := task.Targets()
	if s.As == contract.AsChoice && s.kind == runs.Options && len(targets) == 1 && len(task.Choices()) <= 26 && isLetters(targets[0]) {
		targets = strings.Split(targets[0], "")
	}
	sets := [][]string{targets}
	if s.As == contract.AsChoice && s.kind == runs.Alternatives {
		sets = nil
		for i := range targets {
			sets = append(sets, targets[i:i+1])
		}
	}
	for _, set := range sets {
		if c := s.contract(set, task); c != nil {
			contracts = append(contracts, c)
		}
	}
	return contracts
}

func (s *stretch) contract(targets []string, task *runs.Task) *contract.Contract {
	var cells [][]byte
	options := task.Choices()
	labelled := len(options) == 0 && s.advice.labels != nil
	if labelled {
		options = s.advice.labels
	}
	for _, target := range targets {
		switch place, _ := strconv.Atoi(target); {
		case s.As != contract.AsChoice:
		case labelled:
			target = strings.ToLower(target)
		case s.advice.places:
			target = choice.Letter(place)
		}
		cells = append(cells, []byte(target))
	}
	for _, gold := range s.golds {
		if s.As == contract.AsChoice {
			gold.SetChoices(options)
		}
		if c := gold.Contract(cells, []byte(task.Question())); c != nil && len(cells) > 0 {
			return c
		}
	}
	return nil
}

// isLetters knows a target such as AC, which Inspect reads as two options.
func isLetters(target string) bool { return strings.Trim(target, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == "" }
