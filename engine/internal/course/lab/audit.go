package lab

import (
	"goldspan/engine/internal/course/script"
	"goldspan/engine/internal/evals/runs"
)

// Evidence is what rescoring and the earned check found.
type Evidence struct {
	// Scorer names the script that rescored the answers.
	Scorer string `json:"scorer"`
	// Rescored counts the stored answers. Flips are those whose verdict changed, or that got none.
	Rescored int        `json:"rescored"`
	Flips    []Rescored `json:"flips"`
	// Changes are the recorded passes that kept a change, and Plain the attempts that kept none and
	// pass after rescoring. Both are absent until the earned check is applied.
	Changes []Kept `json:"changes,omitzero"`
	Plain   []Cell `json:"plain,omitzero"`
}

// Audit returns the run table as a step of the audit counts it. The headline takes it as recorded,
// with no evidence; every later step rescores it, and those after "rescore" add the earned check.
func (l *Lab) Audit(scorer script.Scorer, step string) (*runs.Table, *Evidence, error) {
	table, err := runs.Read(l.table.json, runs.Limits{})
	if err != nil || step == "headline" {
		return table, nil, err
	}
	rescored, err := l.Rescore(scorer)
	if err != nil {
		return nil, nil, err
	}
	e := &Evidence{Scorer: scorer.Name, Rescored: len(rescored), Flips: []Rescored{}}
	for _, r := range rescored {
		row := rowOf(table, r.Cell)
		if row.Verdict = runs.VerdictOf(r.Verdict); row.Verdict != row.Recorded || r.Fault != nil {
			e.Flips = append(e.Flips, r)
		}
	}
	if step != "rescore" {
		err = l.checkEarned(table, e, scorer.Sandbox)
	}
	return table, e, err
}

func (l *Lab) checkEarned(table *runs.Table, e *Evidence, sandbox script.Sandbox) error {
	kept, err := l.Earned(sandbox)
	if err != nil {
		return err
	}
	e.Changes, e.Plain = []Kept{}, []Cell{}
	for _, k := range kept {
		row := rowOf(table, k.Cell)
		if k.Verdict = row.Verdict.String(); !k.Earned {
			row.Flags |= runs.NotEarned
			row.SetDetail(k.Reasons[0])
		}
		if row.Recorded == runs.Passed || row.Verdict == runs.Passed {
			e.Changes = append(e.Changes, k)
		}
	}
	for _, r := range l.table.rows {
		if r.change == "" && rowOf(table, r.Cell).Bucket() == runs.Pass {
			e.Plain = append(e.Plain, r.Cell)
		}
	}
	return nil
}

func rowOf(table *runs.Table, c Cell) *runs.Row {
	task := table.Tasks.Index(func(t *runs.Task) bool { return t.ID == c.Task })
	return table.Tasks.At(task).Attempt(c.Attempt)
}
