package lab

import (
	"fmt"
	"slices"

	"goldspan/engine/internal/format/jsonscan"
)

// The ways in which a judge's verdict can stand to a label.
const (
	Agreed      = "agreed"
	FalseAccept = "false_accept"
	FalseReject = "false_reject"
	// Undecided is a disagreement in which one side says unknown and nothing was falsely accepted.
	Undecided = "undecided"
	Missing   = "missing"
)

// Judged is one case of a sample with the judge's verdict on it.
type Judged struct {
	ID string `json:"id"`
	Given
	Label string `json:"label" ts:"Verdict"`
	// Verdict is nil if the case is missing from the replay.
	Verdict *string `json:"verdict" ts:"Verdict | null"`
	Outcome string  `json:"outcome" ts:"'agreed' | 'false_accept' | 'false_reject' | 'undecided' | 'missing'"`
	// Reason is the judge's own, or says why the case is missing.
	Reason string `json:"reason,omitempty"`
}

// Judgement compares a replay with a sample's labels. Its lists of strings hold case ids.
type Judgement struct {
	Replay       string   `json:"replay"`
	Rubric       string   `json:"rubric,omitempty"`
	Sample       string   `json:"sample"`
	Agreed       int      `json:"agreed"`
	Total        int      `json:"total"`
	FalseAccepts []string `json:"false_accepts"`
	FalseRejects []string `json:"false_rejects"`
	Undecided    []string `json:"undecided"`
	Missing      []string `json:"missing"`
	Cases        []Judged `json:"cases"`
}

// Grader gives the verdict of a pack's item on an answer.
type Grader func(item, answer string) string

// Judge compares each of the sample's labels with the replay's verdict.
func Judge(replay Replay, sample Sample, grade Grader) Judgement {
	j := Judgement{
		Replay: replay.Name, Rubric: replay.Rubric, Sample: sample.Name, Total: len(sample.cases),
		FalseAccepts: []string{}, FalseRejects: []string{}, Undecided: []string{}, Missing: []string{},
	}
	lists := map[string]*[]string{FalseAccept: &j.FalseAccepts, FalseReject: &j.FalseRejects, Undecided: &j.Undecided, Missing: &j.Missing}
	for _, c := range sample.cases {
		judged := Judged{ID: c.id, Given: c.Given, Label: c.labelBy(grade), Outcome: Missing}
		switch e, ok := replay.entries[sample.Name][c.id]; {
		case !ok:
			judged.Reason = "the replay has no entry for this case"
		case !slices.Equal(e.Answer, c.Answer):
			judged.Reason = fmt.Sprintf("the judge was shown another answer: %s", e.Answer)
		case !e.Inputs.equal(c.Inputs):
			judged.Reason = "the judge was shown other inputs: " + e.Inputs.String()
		default:
			judged.Verdict, judged.Outcome, judged.Reason = &e.verdict, outcome(judged.Label, e.verdict), e.reason
		}
		if list := lists[judged.Outcome]; list != nil {
			*list = append(*list, c.id)
		} else {
			j.Agreed++
		}
		j.Cases = append(j.Cases, judged)
	}
	return j
}

func (c labelled) labelBy(grade Grader) string {
	if c.label != "" {
		return c.label
	}
	if answer, err := jsonscan.Parse(c.Answer, false); err == nil && answer.Kind == jsonscan.String {
		return grade(c.item, answer.Text())
	}
	return unknown
}

func outcome(label, verdict string) string {
	switch {
	case verdict == label:
		return Agreed
	case verdict == pass:
		return FalseAccept
	case verdict == fail && label == pass:
		return FalseReject
	}
	return Undecided
}
