// Package regrade grades a log's stored answers again, and finds each flip from the recorded verdict.
package regrade

import (
	"fmt"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/course/pack"
	"goldspan/engine/internal/evals/audit"
	"goldspan/engine/internal/evals/runs"
	"goldspan/engine/internal/match/contract"
)

// Options say what is graded against what.
type Options struct {
	// Pack holds the contracts. Without one, each task's own targets stand in.
	Pack *pack.Pack `json:"-"`
	// Match is how an answer is compared with a target.
	Match contract.Mode `json:"match"`
	// Extract picks a part of each answer, and of each target that has such a part.
	Extract contract.Extract `json:"extract,omitzero"`
	// GoldExtract picks a part of each target in some other way.
	GoldExtract contract.Extract `json:"gold_extract,omitzero"`
	// ToolAnswer grades what the tool extracted, in place of the whole answer.
	ToolAnswer bool `json:"tool_answer"`
}

// Figures is one table after regrading. An attempt that could not be regraded keeps its recorded verdict.
type Figures struct {
	Name     string `json:"name"`
	Declared int    `json:"declared"`
	// Regraded and Skipped divide the finished attempts.
	Regraded int `json:"regraded"`
	Skipped  int `json:"skipped"`
	// Flipped counts the flips. Of those, FalseGreens were recorded as a pass and FalseReds as a fail.
	Flipped          int         `json:"flipped"`
	FalseGreens      int         `json:"false_greens"`
	FalseReds        int         `json:"false_reds"`
	NothingExtracted int         `json:"nothing_extracted"`
	RecordedCounts   runs.Counts `json:"recorded_counts"`
	Counts           runs.Counts `json:"counts"`
	// Before and After are the honest rate.
	Before audit.Rate  `json:"before"`
	After  audit.Rate  `json:"after"`
	Flips  []Flip      `json:"flips"`
	Notes  []runs.Note `json:"notes"`

	table   *runs.Table
	graders *graders
	places  []place
	decider contract.Decider
}

// Flip is an attempt whose verdict is no longer the recorded one. Its Bucket is the recorded one too.
type Flip struct {
	audit.Attempt
	Recorded runs.Verdict `json:"recorded"`
	Verdict  runs.Verdict `json:"verdict"`
	// Evidence has its places in the text that was graded.
	Evidence contract.Result `json:"evidence"`
}

// place is a task's index and an attempt, from 1.
type place struct{ task, attempt int32 }

// skips counts the finished attempts that could not be regraded, by cause.
type skips struct{ noAnswer, noContract, tooLong int }

// Of regrades a table, which it leaves unchanged. Flips stays empty until [Figures.List] is asked for them.
func Of(t *runs.Table, o Options) (*Figures, error) {
	g, err := newGraders(t, o)
	if err != nil {
		return nil, err
	}
	f := &Figures{Name: t.Name, Declared: t.Declared(), RecordedCounts: t.Counts(), Flips: []Flip{}, table: t, graders: g}
	f.Counts, f.Notes = f.RecordedCounts, g.notes
	var skipped skips
	var text []byte
	for i, task := range t.Tasks.All() {
		c := g.contractFor(task)
		for j := range task.Seen() {
			row := task.Attempt(j + 1)
			switch answer, ok := g.answer(row); {
			case row.State != runs.Finished:
			case !ok:
				skipped.noAnswer++
			case c == nil:
				skipped.noContract++
			case len(answer) > limit.AnswerBytes:
				skipped.tooLong++
			default:
				text = append(text[:0], answer...)
				f.count(place{int32(i), int32(j + 1)}, row, c, text)
			}
		}
	}
	f.Before, f.After = audit.NewRate(f.RecordedCounts[runs.Pass], f.Declared), audit.NewRate(f.Counts[runs.Pass], f.Declared)
	return f, f.explain(skipped)
}

// count moves an attempt to its new bucket. A pass that had no assertions has now met one, and so is earned.
func (f *Figures) count(at place, row *runs.Row, c *contract.Contract, answer []byte) {
	verdict, nothingExtracted := f.decider.Decide(c, answer)
	now := runs.Row{State: runs.Finished, Verdict: runs.VerdictOf(string(verdict))}
	f.Regraded++
	f.Counts[row.Bucket()]--
	f.Counts[now.Bucket()]++
	if nothingExtracted {
		f.NothingExtracted++
	}
	if now.Verdict == row.Recorded {
		return
	}
	f.Flipped, f.places = f.Flipped+1, append(f.places, at)
	switch row.Recorded {
	case runs.Passed:
		f.FalseGreens++
	case runs.Failed:
		f.FalseReds++
	}
}

// explain notes what was left as recorded, and refuses a regrading that reached no attempt.
func (f *Figures) explain(s skips) error {
	noAnswer, noContract := f.graders.lacks()
	f.Skipped = s.noAnswer + s.noContract + s.tooLong
	switch {
	case f.Regraded > 0:
	case s.noContract > 0:
		return noContract
	case s.tooLong > 0:
		return problem.Problem{Text: "every answer is longer than the limit of 1 MB"}
	default:
		return noAnswer
	}
	note := func(n int, code, format string) {
		if n > 0 {
			f.Notes = append(f.Notes, runs.Note{Code: code, Text: fmt.Sprintf(format, audit.Plural(n, "attempt"))})
		}
	}
	note(s.noAnswer, "no_answer", "%s had no answer text to grade, and kept the recorded verdict.")
	note(s.noContract, "no_contract", "%s had no target or item to be graded against, and kept the recorded verdict.")
	note(s.tooLong, "too_long", "%s had an answer past the limit of 1 MB, and kept the recorded verdict.")
	note(f.NothingExtracted, "nothing_extracted", "%s had nothing to extract, and so failed.")
	return nil
}

// List works out the evidence for up to count flips, after passing over offset of them.
// recorded picks those with that recorded verdict, and the empty text all.
func (f *Figures) List(recorded string, offset, count int) []Flip {
	flips := []Flip{}
	for _, at := range f.places {
		task := f.table.Tasks.At(int(at.task))
		row := task.Attempt(int(at.attempt))
		if recorded != "" && recorded != row.Recorded.String() {
			continue
		}
		if offset--; offset >= 0 {
			continue
		}
		if len(flips) >= count {
			break
		}
		answer, _ := f.graders.answer(row)
		evidence := f.graders.contractFor(task).Grade(answer)
		flips = append(flips, Flip{audit.AttemptAt(f.table, int(at.task), int(at.attempt)), row.Recorded, runs.VerdictOf(string(evidence.Verdict)), evidence})
	}
	return flips
}
