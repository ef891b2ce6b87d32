package engine

import (
	"fmt"
	"slices"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/base/report"
	"goldspan/engine/internal/evals/compare"
	"goldspan/engine/internal/evals/runs"
)

// CompareFigures is the paired difference between two tables of runs, and the tasks that changed.
type CompareFigures = compare.Figures

// Compared is one side of a comparison.
type Compared struct {
	Runs *Runs
	Selection
}

// Comparison is two runs set side by side on the tasks that they share.
type Comparison struct {
	Outcome
	// CompareFigures is nil if both logs have the same several groups and none was picked.
	// Groups then compares each with its namesake.
	*CompareFigures
	Groups []*CompareFigures `json:"groups,omitempty"`

	inputs []File
}

// Compare gives the second run's honest rate less the first's, task by task.
func Compare(first, second Compared) (Comparison, error) {
	pairs, err := pairGroups(first, second)
	if err != nil {
		return Comparison{}, err
	}
	c := Comparison{Outcome: Outcome{OK}, inputs: slices.Concat(first.Runs.files, second.Runs.files)}
	for _, pair := range pairs {
		f := compare.Of(pair[0], pair[1])
		f.First.File, f.Second.File = first.Runs.name(), second.Runs.name()
		c.Groups = append(c.Groups, &f)
	}
	c.CompareFigures, c.Groups = soleOrAll(c.Groups)
	return c, nil
}

func pairGroups(first, second Compared) (pairs [][2]*runs.Table, err error) {
	var sides [2][]*runs.Table
	for i, side := range []Compared{first, second} {
		if sides[i], err = side.of(side.Runs.log.Groups); err != nil {
			return nil, problem.InFile(side.Runs.name(), err)
		}
	}
	for _, a := range sides[0] {
		if i := slices.IndexFunc(sides[1], func(b *runs.Table) bool { return b.Name == a.Name }); i >= 0 {
			pairs = append(pairs, [2]*runs.Table{a, sides[1][i]})
		}
	}
	if len(pairs) == len(sides[0]) && len(pairs) == len(sides[1]) {
		return pairs, nil
	}
	a, err := first.Runs.one(first.Selection)
	if err != nil {
		return nil, err
	}
	b, err := second.Runs.one(second.Selection)
	return [][2]*runs.Table{{a, b}}, err
}

// Each returns the figures of every pair of groups.
func (c Comparison) Each() []*CompareFigures { return each(c.CompareFigures, c.Groups) }

// Report writes the comparison as an HTML file that runs no script.
func (c Comparison) Report() []byte {
	var sections []report.Section
	for _, f := range c.Each() {
		sections = append(sections, f.Sections(groupPrefix(f.First.Group, len(c.Each())))...)
	}
	summary := fmt.Sprintf("Each of %d groups is compared with its namesake.", len(c.Groups))
	if c.CompareFigures != nil {
		summary = c.Sentence() + " " + c.Tally()
	}
	return htmlReport("Comparison of two runs", summary, sections, c.inputs...)
}
