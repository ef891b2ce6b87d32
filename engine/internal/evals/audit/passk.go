package audit

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"goldspan/engine/internal/evals/runs"
	"goldspan/engine/internal/stats/estimate"
)

// PassK holds pass@k and pass^k from k = 1 to the most attempts that a task has.
// An entry is nil where the figure is undefined.
type PassK struct {
	PassAt          []*float64           `json:"pass_at"`
	PassHat         []*float64           `json:"pass_hat"`
	PassAtInterval  []*estimate.Interval `json:"pass_at_interval"`
	PassHatInterval []*estimate.Interval `json:"pass_hat_interval"`
	// UndefinedFrom is the first k with no figure, and UndefinedReason says why it has none.
	UndefinedFrom   int    `json:"undefined_from"`
	UndefinedReason string `json:"undefined_reason"`
	// IntervalReason says why figures that are defined have no interval.
	IntervalReason string `json:"interval_reason,omitempty"`
}

// mostK keeps a table with one task and a million attempts from giving a million figures.
const mostK = 10_000

// profile is all that the figures need to know of a task.
type profile struct{ attempts, passes int }

func passK(t *runs.Table) PassK {
	fewest, most := t.Attempts()
	length := min(max(most, 1), mostK)
	p := PassK{
		PassAt: make([]*float64, length), PassAtInterval: make([]*estimate.Interval, length),
		PassHat: make([]*float64, length), PassHatInterval: make([]*estimate.Interval, length),
		UndefinedFrom: min(fewest, mostK) + 1,
	}
	switch noRate := t.WhyNoRate(); {
	case noRate != "":
		p.UndefinedFrom, p.UndefinedReason = 1, noRate
		return p
	case t.Unplaced > 0:
		p.UndefinedFrom, p.UndefinedReason = 1, unplaced(t)
		return p
	case fewest > mostK:
		p.UndefinedReason = "the figures stop at the limit of k, after " + Plural(mostK, "attempt")
	case fewest < most:
		p.UndefinedReason = fmt.Sprintf("some tasks have only %s, so %d cannot be drawn", Plural(fewest, "attempt"), fewest+1)
	default:
		p.UndefinedReason = fmt.Sprintf("a task has only %s, so %d cannot be drawn", Plural(fewest, "attempt"), fewest+1)
	}
	if t.Tasks.Len() == 1 {
		p.IntervalReason = estimate.OneTask
	}
	at, hat := draw(t, p.UndefinedFrom-1)
	for i := range at {
		p.PassAt[i], p.PassAtInterval[i] = new(at[i].Mean()), at[i].Share()
		p.PassHat[i], p.PassHatInterval[i] = new(hat[i].Mean()), hat[i].Share()
	}
	return p
}

// draw gathers each task's chances for every k up to most. C(c,k)/C(n,k) is the product of
// (c-i)/(n-i) for i below k, so each k costs one step and no binomial can overflow.
func draw(t *runs.Table, most int) (at, hat []estimate.Sample) {
	tasks := map[profile]int{}
	for _, task := range t.Tasks.All() {
		tasks[profile{task.Declared, task.Counts()[runs.Pass]}]++
	}
	at, hat = make([]estimate.Sample, most), make([]estimate.Sample, most)
	inOrder := func(a, b profile) int { return cmp.Or(a.attempts-b.attempts, a.passes-b.passes) }
	for _, p := range slices.SortedFunc(maps.Keys(tasks), inOrder) {
		none, all := 1.0, 1.0
		for i := range most {
			left := float64(p.attempts - i)
			none *= float64(max(p.attempts-p.passes-i, 0)) / left
			all *= float64(max(p.passes-i, 0)) / left
			at[i].Add(1-none, tasks[p])
			hat[i].Add(all, tasks[p])
		}
	}
	return at, hat
}

func unplaced(t *runs.Table) string {
	return fmt.Sprintf("the task is not known for %s; declare the tasks and the attempts at each", Plural(t.Unplaced, "missing attempt"))
}
