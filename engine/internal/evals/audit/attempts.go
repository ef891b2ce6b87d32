package audit

import (
	"strings"

	"goldspan/engine/internal/evals/runs"
)

// Attempt is one declared attempt with what the file says of it.
type Attempt struct {
	Task     string      `json:"task"`
	Attempt  int         `json:"attempt"`
	Bucket   runs.Bucket `json:"bucket"`
	Partial  bool        `json:"partial,omitempty"`
	Detail   string      `json:"detail,omitempty"`
	Question string      `json:"question,omitempty"`
	Targets  []string    `json:"targets,omitempty"`
	// Answer and ToolAnswer are nil where the file has none.
	Answer     *string `json:"answer,omitempty"`
	ToolAnswer *string `json:"tool_answer,omitempty"`
}

// AttemptAt describes an attempt, from 1, at the task with that index.
func AttemptAt(t *runs.Table, index, n int) Attempt {
	task := t.Tasks.At(index)
	row := task.Attempt(n)
	a := Attempt{
		Task: TaskName(t, index), Attempt: n, Bucket: row.Bucket(), Partial: row.Has(runs.Partial),
		Detail: row.Detail(), Question: task.Question(), Targets: task.Targets(),
	}
	if row.Has(runs.Answered) {
		a.Answer = new(row.Answer())
	}
	if row.Has(runs.ToolAnswered) {
		a.ToolAnswer = new(row.ToolAnswer())
	}
	return a
}

// Query picks attempts. Its zero value picks them all.
type Query struct {
	// Filter is a bucket's name, or [Mixed] for every attempt at such a task.
	Filter Filter `json:"filter"`
	// Task is the index of one task.
	Task *int `json:"task"`
	// Text is looked for in the task's name and question, and in the answer and the detail, in any case.
	Text string `json:"text"`
}

// Attempts is a stretch of the attempts that a query picks.
type Attempts struct {
	Rows  []Attempt `json:"rows"`
	Total int       `json:"total"`
}

// Find returns up to count attempts, after passing over offset of them.
func Find(t *runs.Table, q Query, offset, count int) Attempts {
	found, sought := Attempts{Rows: []Attempt{}}, strings.ToLower(q.Text)
	holds := func(text string) bool { return sought == "" || strings.Contains(strings.ToLower(text), sought) }
	for i, task := range t.Tasks.All() {
		if q.Task != nil && *q.Task != i || !q.Filter.admits(task.Counts(), task.Declared) {
			continue
		}
		named := holds(task.ID) || holds(task.Question())
		for n := 1; n <= task.Declared; n++ {
			row := task.Attempt(n)
			if q.Filter != AnyTask && q.Filter != Mixed && string(q.Filter) != row.Bucket().String() ||
				!named && !holds(row.Answer()) && !holds(row.Detail()) {
				continue
			}
			if found.Total >= offset && len(found.Rows) < count {
				found.Rows = append(found.Rows, AttemptAt(t, i, n))
			}
			found.Total++
		}
	}
	return found
}
