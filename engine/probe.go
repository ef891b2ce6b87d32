package engine

import (
	"slices"

	"goldspan/engine/internal/author/probe"
)

type (
	// Finding is a made-up answer that gets the wrong verdict, or a warning about a contract.
	Finding = probe.Finding
	// Mend is a change to an item that clears a finding.
	Mend = probe.Mend
)

// Probed is what a probe found. It has failed if some wrong answer passed.
type Probed struct {
	Outcome
	// Items counts the items that were probed.
	Items    int       `json:"items"`
	Findings []Finding `json:"findings"`
	// Dismissed counts the further findings that their items have set aside.
	Dismissed int `json:"dismissed,omitempty"`
}

// Probe tries answers that should fail and answers that should pass on each item's contract.
func Probe(p *Pack) Probed {
	var findings []Finding
	tally := probe.Tally{Items: len(p.Items)}
	for _, it := range p.Items {
		open, dismissed := probe.Examine(p.Contract(it.ID), len(p.Lesson) > 0)
		findings, tally.Dismissed = append(findings, open...), tally.Dismissed+dismissed
	}
	return probed(tally, findings)
}

// ProbeScorer tries the same answers on a script. The script is given the inputs of the pack's lab, or
// without a lab is called as score(answer) or score(question, answer). A nil pack is the built-in lab.
func ProbeScorer(p *Pack, s Scorer) (Probed, error) {
	p = orLabLesson(p)
	starter := ""
	if p.Lab != nil {
		starter = p.Lab.Starter
	}
	findings, tally, err := probe.Scorer(p, s.or(StarterScorer, starter))
	return probed(tally, findings), err
}

func probed(tally probe.Tally, findings []Finding) Probed {
	falsePass := slices.ContainsFunc(findings, func(f Finding) bool { return f.Level == probe.FalsePass })
	return Probed{outcome(!falsePass), tally.Items, append([]Finding{}, findings...), tally.Dismissed}
}
