package probe

import (
	"encoding/json"
	"slices"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/course/pack"
	"goldspan/engine/internal/course/script"
	"goldspan/engine/internal/match/contract"
)

// Tally counts the items that were probed, and the findings on them that are dismissed.
type Tally struct {
	Items, Dismissed int
}

// Scorer probes a script in place of the contracts, which say only what each item's right answers are.
// It leaves out the items that the script cannot be given.
func Scorer(p *pack.Pack, scorer script.Scorer) (findings []Finding, tally Tally, err error) {
	params, inputsFor := signature(p, scorer.Source)
	var subjects []*subject
	var trials [][]trial
	var calls []script.Args
	for _, it := range p.Items {
		inputs, ok := inputsFor(it)
		if !ok {
			continue
		}
		s := newSubject(p.Contract(it.ID), true)
		subjects, trials = append(subjects, s), append(trials, s.scriptTrials())
		for _, t := range trials[len(trials)-1] {
			calls = append(calls, append(slices.Clone(inputs), asJSON(t.answer)))
		}
	}
	if len(subjects) == 0 {
		return nil, tally, problem.Problem{Text: "there is no item to give the scorer", Hint: `tie the lab's inputs to items under its key "questions"`}
	}
	replies, err := scorer.Score(params, calls)
	if err != nil {
		return nil, tally, err
	}
	for i, s := range subjects {
		r := s.judge(trials[i], replies)
		findings, tally = append(findings, r.findings...), Tally{i + 1, tally.Dismissed + r.dismissed}
		replies = replies[len(trials[i]):]
	}
	return findings, tally, nil
}

// signature says what score is called with: a lab's inputs, or else the question if the script takes it.
func signature(p *pack.Pack, source string) (params []string, inputsFor func(contract.Item) (script.Args, bool)) {
	switch {
	case p.Lab != nil && len(p.Lab.Inputs) > 0:
		return p.Lab.Params(), func(it contract.Item) (script.Args, bool) { return p.Lab.InputsFor(it.ID) }
	case script.Check(source, []string{"answer"}) == nil:
		return []string{"answer"}, func(contract.Item) (script.Args, bool) { return nil, true }
	}
	return []string{"question", "answer"}, func(it contract.Item) (script.Args, bool) { return script.Args{asJSON(it.Question)}, true }
}

// scriptTrials asks no forgiveness of a script that the item's own contract does not grant.
func (s *subject) scriptTrials() []trial {
	trials := slices.DeleteFunc(s.trials(), func(t trial) bool {
		return t.want == contract.Pass && t.kind != exampleKind && s.compiled.Verdict([]byte(t.answer)) != contract.Pass
	})
	for _, sd := range s.seeds {
		if !sd.written {
			trials = append(trials, trial{kind: "right_answer", answer: sd.answer, want: contract.Pass, text: "The plainest right answer fails."})
		}
	}
	return trials
}

func (s *subject) judge(trials []trial, replies []script.Reply) *report {
	r := s.newReport()
	for i, t := range trials {
		switch got := contract.Verdict(replies[i].Verdict); {
		case replies[i].Fault != nil:
			if fault := (trial{kind: "script_fault", answer: t.answer, want: t.want, text: "The script gave no verdict: " + replies[i].Fault.Error() + "."}); r.isOpen(fault) {
				r.add(fault, contract.Unknown).Level = Warning
			}
		// A script may call a wrong answer unknown: that is no pass.
		case got != t.want && (got == contract.Pass || t.want == contract.Pass) && r.isOpen(t):
			r.add(t, got)
		}
	}
	return r
}

func asJSON(text string) json.RawMessage {
	data, _ := json.Marshal(text) // A string always encodes.
	return data
}
