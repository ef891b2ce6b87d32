package engine

import (
	"goldspan/engine/internal/course/lab"
	"goldspan/engine/internal/course/script"
	"goldspan/engine/internal/evals/runs"
)

type (
	// Checked is one fixed case, with the verdict that a scorer gave it.
	Checked = lab.Checked
	// LabEvidence is what rescoring and the earned check found in a lab's run table.
	LabEvidence = lab.Evidence
	// KeptChange is an attempt that kept a change, and whether its pass is earned.
	KeptChange = lab.Kept
)

// The names by which a result says that a lab's own script stood in for the user's.
const (
	StarterScorer   = "starter"
	ReferenceScorer = "reference"
)

// ScoreResult says how a scorer did on a lab's fixed checks. It fails unless all of them pass.
type ScoreResult struct {
	Outcome
	// Scorer is the name of the user's file, or [StarterScorer].
	Scorer string `json:"scorer"`
	lab.Score
	// Source is the script that ran.
	Source string `json:"-"`
}

// Score runs the fixed checks of a pack's lab, by default on its starter. A nil pack is the built-in lab.
func Score(pack *Pack, scorer Scorer) (ScoreResult, error) {
	_, l, err := labOf(pack, "score")
	if err != nil {
		return ScoreResult{}, err
	}
	s := scorer.or(StarterScorer, l.Starter)
	score, err := l.Score(s)
	return ScoreResult{outcome(score.Passed == score.Total), s.Name, score, s.Source}, err
}

// GateResult is one run of a lab's gate. It fails if there is any reason to keep the gate shut.
type GateResult struct {
	Outcome
	// Scorer is the name of the user's file, [ReferenceScorer] or [StarterScorer].
	Scorer     string `json:"scorer"`
	Regression string `json:"regression,omitempty"`
	lab.Gate
}

// Gate runs the gate of a pack's lab, by default on its reference repair. A nil pack is the built-in lab.
// A regression breaks the gate on purpose: "removed", "duplicated", "skipped", "empty" or "wrong-scorer".
func Gate(pack *Pack, scorer Scorer, regression string) (GateResult, error) {
	_, l, err := labOf(pack, "gate")
	if err != nil {
		return GateResult{}, err
	}
	s := scorer.orReference(l)
	if regression == lab.WrongScorer {
		s.Name, s.Source = StarterScorer, l.Starter
	}
	gate, err := l.Gate(s, regression)
	return GateResult{outcome(len(gate.Reasons) == 0), s.Name, regression, gate}, err
}

// labRuns returns the run table of a pack's lab as an audit step counts it, and the evidence for each
// departure from what was recorded. The scorer defaults to the lab's reference repair.
func labRuns(pack *Pack, scorer Scorer, step string) (*runs.Table, *LabEvidence, error) {
	_, l, err := labOf(pack, step)
	if err != nil {
		return nil, nil, err
	}
	return l.Audit(scorer.orReference(l), step)
}

// labOf returns pack, or the built-in lab's if it is nil, and its lab if that has what the exercise needs.
func labOf(pack *Pack, exercise string) (*Pack, *lab.Lab, error) {
	pack = orLabLesson(pack)
	return pack, pack.Lab, pack.Lab.Supports(exercise)
}

func orLabLesson(pack *Pack) *Pack {
	if pack == nil {
		return EvalLabLesson()
	}
	return pack
}

func (s Scorer) orReference(l *lab.Lab) script.Scorer { return s.or(ReferenceScorer, l.Reference) }
