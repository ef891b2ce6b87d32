// Package compare sets two runs side by side on the tasks that they share.
package compare

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"goldspan/engine/internal/evals/audit"
	"goldspan/engine/internal/evals/runs"
	"goldspan/engine/internal/stats/estimate"
)

// Figures is the comparison of two tables. A task's rate is its earned passes over its declared attempts.
type Figures struct {
	First  Side `json:"first"`
	Second Side `json:"second"`
	// Shared counts the tasks that both have. Only those are compared.
	Shared int `json:"shared"`
	// Difference is the mean over tasks of the second rate less the first.
	Difference *float64           `json:"difference"`
	Interval   *estimate.Interval `json:"interval"`
	// Winner is "first" or "second". Without enough evidence it is nil, and Reason says why.
	Winner *string `json:"winner"`
	Reason string  `json:"reason,omitempty"`
	// Better and Worse count the tasks on which the second run gained or lost.
	Better int `json:"better"`
	Worse  int `json:"worse"`
	// Changed lists those tasks, from the greatest loss to the greatest gain.
	Changed []Change    `json:"changed"`
	Notes   []runs.Note `json:"notes"`
}

// Side is one of the two runs.
type Side struct {
	File  string `json:"file"`
	Group string `json:"group"`
	// Rate is the mean over the shared tasks, and nil without any.
	Rate *float64 `json:"rate"`
	// Only lists the tasks that the other run lacks, and Tasks counts those and the shared ones.
	Only  []string `json:"only"`
	Tasks int      `json:"tasks"`
}

// Change is a task whose rate differs.
type Change struct {
	Task       string  `json:"task"`
	First      Outcome `json:"first"`
	Second     Outcome `json:"second"`
	Difference float64 `json:"difference"`
}

// Outcome is one run's attempts at a task. Cells spells the first of them, as in a grid.
type Outcome struct {
	Passes int    `json:"passes"`
	Of     int    `json:"of"`
	Cells  string `json:"cells"`
}

const (
	// leastChanged is the fewest tasks that a sign test can tell from chance at 5%: 2/2⁶ is the first below it.
	leastChanged = 6
	mostCells    = 100
)

// Of compares two tables, task by task.
func Of(first, second *runs.Table) Figures {
	f := Figures{Changed: []Change{}, Notes: []runs.Note{}}
	others := second.ByID()
	f.First, f.Second = side(first, others), side(second, first.ByID())
	var before, after, differences estimate.Sample
	var unequal, retargeted int
	for _, a := range first.Tasks.All() {
		b := others[a.ID]
		if b == nil {
			continue
		}
		passesA, passesB := a.Counts()[runs.Pass], b.Counts()[runs.Pass]
		rateA, rateB := float64(passesA)/float64(a.Declared), float64(passesB)/float64(b.Declared)
		before.Add(rateA, 1)
		after.Add(rateB, 1)
		differences.Add(rateB-rateA, 1)
		if rateA != rateB {
			f.change(Change{a.ID, Outcome{passesA, a.Declared, audit.Letters(a, mostCells)}, Outcome{passesB, b.Declared, audit.Letters(b, mostCells)}, rateB - rateA})
		}
		if a.Declared != b.Declared {
			unequal++
		}
		if len(a.Targets()) > 0 && len(b.Targets()) > 0 && strings.TrimSpace(a.Targets()[0]) != strings.TrimSpace(b.Targets()[0]) {
			retargeted++
		}
	}
	slices.SortStableFunc(f.Changed, func(a, b Change) int { return cmp.Compare(a.Difference, b.Difference) })
	if f.Shared = differences.Tasks; f.Shared > 0 {
		f.First.Rate, f.Second.Rate = new(before.Mean()), new(after.Mean())
		f.Difference, f.Interval = new(differences.Mean()), differences.Difference()
	}
	f.decide()
	f.warn(first, second, unequal, retargeted)
	return f
}

func side(t *runs.Table, others map[string]*runs.Task) Side {
	s := Side{Group: t.Name, Only: []string{}, Tasks: t.Tasks.Len()}
	for i, task := range t.Tasks.All() {
		if others[task.ID] == nil {
			s.Only = append(s.Only, audit.TaskName(t, i))
		}
	}
	return s
}

func (f *Figures) change(c Change) {
	c.Difference = math.Round(c.Difference*1e12) / 1e12
	if f.Changed = append(f.Changed, c); c.Difference > 0 {
		f.Better++
	} else {
		f.Worse++
	}
}

func (f *Figures) decide() {
	const little = "too little evidence, as "
	switch {
	case f.Shared == 0:
		f.Reason = "the runs share no task"
	case f.Interval == nil:
		f.Reason = little + estimate.OneTask
	case len(f.Changed) == 0:
		f.Reason = "no task changed"
	case f.Interval[0] <= 0 && f.Interval[1] >= 0:
		f.Reason = little + "the interval includes zero"
	case len(f.Changed) < leastChanged:
		f.Reason = fmt.Sprintf("%sonly %s changed, and fewer than %d can go one way by chance", little, audit.Plural(len(f.Changed), "task"), leastChanged)
	case *f.Difference > 0:
		f.Winner = new("second")
	default:
		f.Winner = new("first")
	}
}

func (f *Figures) warn(first, second *runs.Table, unequal, retargeted int) {
	note := func(applies bool, code, format string, args ...any) {
		if applies {
			f.Notes = append(f.Notes, runs.Note{Code: code, Text: fmt.Sprintf(format, args...)})
		}
	}
	note(len(f.First.Only)+len(f.Second.Only) > 0, "different_tasks",
		"The runs cover different tasks: %d only in the first and %d only in the second. The comparison rests on the %s in both.",
		len(f.First.Only), len(f.Second.Only), audit.Plural(f.Shared, "task"))
	note(retargeted > 0, "different_targets", "The target differs between the runs on %s with the same id, so these may be different tasks.", audit.Plural(retargeted, "task"))
	note(unequal > 0, "unequal_attempts", "The runs have unequal attempts on %s. Each task's rate counts once, however many it had.", audit.Plural(unequal, "task"))
	note(first.Unplaced+second.Unplaced > 0, "unplaced", "Left out, since their task is not known: %s.", audit.Plural(first.Unplaced+second.Unplaced, "missing attempt"))
	a, b := undecided(first), undecided(second)
	note(a+b > 0, "undecided", "Attempts that are neither a pass nor a fail count as not passed: %d in the first run and %d in the second.", a, b)
}

func undecided(t *runs.Table) int {
	counts := t.Counts()
	return t.Declared() - counts[runs.Pass] - counts[runs.Fail]
}
