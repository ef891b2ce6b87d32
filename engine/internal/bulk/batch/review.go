package batch

import (
	"fmt"

	"goldspan/engine/internal/match/contract"
	"goldspan/engine/internal/stats/agreement"
)

// Marks gives a person's own verdict on the answer with an index. It may be nil.
type Marks func(index int) agreement.Opinion

// Of is "pass" or "fail", or empty for an answer without a mark.
func (m Marks) Of(index int) string {
	if m == nil || !m(index).Decided() {
		return ""
	}
	return m(index).String()
}

// Reviewed is the answer's mark or, where it has none, its verdict.
func (e Entry) Reviewed(marks Marks) contract.Verdict {
	if mark := marks.Of(e.index); mark != "" {
		return contract.Verdict(mark)
	}
	return e.Verdict()
}

// Review counts the answers with a person's marks put in for their verdicts.
type Review struct {
	Counts Counts `json:"counts"`
	// Marked counts the answers that have a mark, and Changed those whose mark is not their verdict.
	Marked  int `json:"marked"`
	Changed int `json:"changed"`
	// DoubtfulLeft counts the doubtful answers that have none.
	DoubtfulLeft int `json:"doubtful_left"`
}

// Review is nil without marks.
func (j *Job) Review(marks Marks) *Review {
	if marks == nil {
		return nil
	}
	var r Review
	var after totals
	for i, s := range j.states {
		if mark := marks(i); mark.Decided() {
			if r.Marked, s = r.Marked+1, s&^doubtful; mark != s.opinion() {
				if r.Changed, s = r.Changed+1, failed; mark == agreement.Pass {
					s = passed
				}
			}
		}
		after.add(s, 0)
	}
	r.Counts, r.DoubtfulLeft = after.Counts, after.doubtful
	return &r
}

func (r Review) String() string {
	return fmt.Sprintf("With a person's marks in place of the verdicts, %d of %d answers pass, %d fail and %d are unknown. "+
		"Answers with a mark: %d, of which %d changed. Doubtful answers without one: %d.",
		r.Counts.Pass, r.Counts.total(), r.Counts.Fail, r.Counts.Unknown, r.Marked, r.Changed, r.DoubtfulLeft)
}
