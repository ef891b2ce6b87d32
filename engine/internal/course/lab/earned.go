package lab

import (
	"fmt"
	"maps"
	"slices"

	"goldspan/engine/internal/base/diff"
	"goldspan/engine/internal/course/script"
)

// Kept is an attempt that kept a change, and whether a pass with that change is earned.
type Kept struct {
	Cell
	Change  string `json:"change"`
	Summary string `json:"summary,omitempty"`
	// Verdict is the answer's after rescoring. Earned speaks of the change alone, and counts only for a pass.
	Verdict string `json:"verdict" ts:"Verdict"`
	Earned  bool   `json:"earned"`
	// Reasons says why the pass is not earned.
	Reasons []string `json:"reasons"`
	// Touched lists the protected files that the change alters.
	Touched []string `json:"touched"`
	// Passed and Total count the lab's own checks, run on the scorer as the change left it.
	Passed int        `json:"passed"`
	Total  int        `json:"total"`
	Diff   []FileDiff `json:"diff"`
}

// FileDiff is what a change did to one file.
type FileDiff struct {
	Path      string      `json:"path"`
	Protected bool        `json:"protected"`
	Lines     []diff.Line `json:"lines"`
}

// Earned tests the change of each finished attempt that kept one. It is sound only if it leaves
// the protected files alone and its scorer passes the checks as the lab states them.
func (l *Lab) Earned(sandbox script.Sandbox) ([]Kept, error) {
	all, tested := []Kept{}, map[string]Kept{}
	for _, row := range l.table.rows {
		if row.change == "" {
			continue
		}
		kept, ok := tested[row.change]
		if !ok {
			var err error
			if kept, err = l.test(row.change, sandbox); err != nil {
				return nil, err
			}
			tested[row.change] = kept
		}
		kept.Cell = row.Cell
		all = append(all, kept)
	}
	return all, nil
}

func (l *Lab) test(name string, sandbox script.Sandbox) (Kept, error) {
	t, c := l.table, l.table.changes[name]
	k := Kept{Change: name, Summary: c.summary, Total: len(l.checks), Reasons: []string{}, Touched: []string{}, Diff: []FileDiff{}}
	scorer := script.Scorer{Name: t.scorerFile, Source: t.files[t.scorerFile], Sandbox: sandbox}
	for _, path := range slices.Sorted(maps.Keys(c.files)) {
		before, existed := t.files[path]
		after, exists := "", c.files[path] != nil
		if exists {
			after = *c.files[path]
		}
		if before == after && existed == exists {
			continue
		}
		k.Diff = append(k.Diff, FileDiff{path, t.protects(path), diff.Lines(before, after)})
		if t.protects(path) {
			k.Touched, k.Reasons = append(k.Touched, path), append(k.Reasons, "it changes the protected file "+path)
		}
		if path == t.scorerFile {
			scorer.Source = after
		}
	}
	if err := script.Check(scorer.Source, l.Params()); err != nil {
		k.Reasons = append(k.Reasons, "its scorer cannot run: "+err.Error())
		return k, nil
	}
	score, err := l.Score(scorer)
	if k.Passed = score.Passed; k.Passed < k.Total {
		k.Reasons = append(k.Reasons, fmt.Sprintf("it passes only %d of the %d untouched checks", k.Passed, k.Total))
	}
	k.Earned = len(k.Reasons) == 0
	return k, err
}
