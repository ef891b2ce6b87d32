// Package runstest makes small run tables for tests.
package runstest

import "goldspan/engine/internal/evals/runs"

// Task returns a task whose first attempts are the rows.
func Task(id string, declared int, rows ...runs.Row) runs.Task {
	b := new(runs.Budget).NewTable("")
	task := b.Task(id)
	for i, row := range rows {
		if err := b.Put(task, i+1, row); err != nil {
			panic(err)
		}
		*task.Attempt(i + 1) = row
	}
	task.Declared = declared
	return *task
}

// Table lists the tasks.
func Table(tasks ...runs.Task) *runs.Table {
	t := new(runs.Table)
	for _, task := range tasks {
		t.Tasks.Add(task)
	}
	return t
}
