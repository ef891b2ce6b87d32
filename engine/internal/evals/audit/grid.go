package audit

import (
	"strconv"

	"goldspan/engine/internal/evals/runs"
)

// Grid is a stretch of a table's tasks, each with the bucket of every attempt.
type Grid struct {
	Rows []GridRow `json:"rows"`
	// Total counts the tasks that the filter lets through, shown or not.
	Total int `json:"total"`
}

// GridRow is one task.
type GridRow struct {
	// Index is the task's place in the table, from 0.
	Index int    `json:"index"`
	Task  string `json:"task"`
	// Cells has a letter for each attempt: P pass, U unearned, F fail, T timeout, E error, ? unknown, - missing.
	// It is shorter than Attempts only if this one task would overfill the grid.
	Cells    string `json:"cells"`
	Attempts int    `json:"attempts"`
	Passes   int    `json:"passes"`
}

// Filter picks tasks: [AnyTask], [Mixed], or the name of a bucket that one of their attempts is in.
//
//ts:type "" | "mixed" | RunsBucket
type Filter string

const (
	// AnyTask lets every task through.
	AnyTask Filter = ""
	// Mixed picks the tasks that pass on some attempts and not on others.
	Mixed Filter = "mixed"
)

func (f Filter) admits(counts runs.Counts, declared int) bool {
	for b, n := range counts {
		if n > 0 && string(f) == runs.Bucket(b).String() {
			return true
		}
	}
	return f == AnyTask || f == Mixed && counts[runs.Pass] > 0 && counts[runs.Pass] < declared
}

// gridCells lets a run table within the default limits be drawn whole.
const gridCells = 10_000

// GridOf returns up to count of the tasks that the filter picks, after passing over offset of them.
func GridOf(t *runs.Table, filter Filter, offset, count int) Grid {
	g := Grid{Rows: []GridRow{}}
	for i, task := range t.Tasks.All() {
		counts := task.Counts()
		if !filter.admits(counts, task.Declared) {
			continue
		}
		if g.Total >= offset && len(g.Rows) < count {
			g.Rows = append(g.Rows, GridRow{i, TaskName(t, i), Letters(task, gridCells), task.Declared, counts[runs.Pass]})
		}
		g.Total++
	}
	return g
}

// Letters spells the buckets of a task's first attempts.
func Letters(task *runs.Task, most int) string {
	letters := make([]byte, min(task.Declared, most))
	for i := range letters {
		letters[i] = task.Attempt(i + 1).Bucket().Letter()
	}
	return string(letters)
}

// TaskName is a task's id, or its number if only a declared total implies it.
func TaskName(t *runs.Table, index int) string {
	if id := t.Tasks.At(index).ID; id != "" {
		return id
	}
	return "(unnamed task " + strconv.Itoa(index+1) + ")"
}
