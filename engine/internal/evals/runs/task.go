package runs

import (
	"slices"

	"goldspan/engine/internal/format/jsonscan"
)

// Task is one problem with its attempts. Its methods hide that it has two parts: a table may hold
// two million tasks of one bare result, and those need the first part alone.
type Task struct {
	// ID is empty for a task that a declared total implies but no file names.
	ID string
	// Declared is the number of attempts owed.
	Declared int
	first    Row
	rest     *rest
}

type rest struct {
	// later holds attempt n at n-2, up to the last one seen.
	later []Row
	brief *brief
}

// brief is never changed once it is stored, since copies of a task share it.
type brief struct {
	question         string
	targets, choices []string
}

func (t *Task) extended() *rest {
	if t.rest == nil {
		t.rest = new(rest)
	}
	return t.rest
}

// Seen is the number of the last attempt that has a row, which may be short of Declared.
func (t *Task) Seen() int {
	switch {
	case t.rest != nil && len(t.rest.later) > 0:
		return 1 + len(t.rest.later)
	case t.first.State != Absent:
		return 1
	}
	return 0
}

// absent stands for every attempt past a task's last row.
var absent Row

// Attempt returns the row of an attempt, counted from 1. Change it only if it is not absent.
func (t *Task) Attempt(n int) *Row {
	switch {
	case n == 1:
		return &t.first
	case t.rest == nil || n-2 >= len(t.rest.later):
		return &absent
	}
	return &t.rest.later[n-2]
}

// place is Attempt for writing. When it first needs room, it makes enough for the likely attempts.
func (t *Task) place(n, likely int) *Row {
	if n > max(t.Seen(), 1) {
		r := t.extended()
		if r.later == nil {
			r.later = make([]Row, 0, max(n, likely)-1)
		}
		r.later = append(r.later, make([]Row, n-1-len(r.later))...)
	}
	return t.Attempt(n)
}

// detach gives a copy of a task rows of its own.
func (t *Task) detach() {
	if t.rest != nil {
		t.rest = &rest{slices.Clone(t.rest.later), t.rest.brief}
	}
}

// Question is the task's text, where the file gives it.
func (t *Task) Question() string { return t.described().question }

// Targets are the right answers, where the file gives them.
func (t *Task) Targets() []string { return t.described().targets }

// Choices are the texts of the options, A first, where the task has any and the file gives them.
func (t *Task) Choices() []string { return t.described().choices }

// Offer stores the options, from the first call that gives any.
func (t *Task) Offer(choices []string) {
	if len(t.Choices()) == 0 && len(choices) > 0 {
		t.extended().brief = &brief{t.Question(), t.Targets(), choices}
	}
}

func (t *Task) described() brief {
	if t.rest == nil || t.rest.brief == nil {
		return brief{}
	}
	return *t.rest.brief
}

// Describe stores the question and the targets. Each is kept from the first call that gives it.
func (t *Task) Describe(question string, targets []string) {
	if t.Question() == "" && question != "" {
		t.extended().brief = &brief{question, t.Targets(), t.Choices()}
	}
	if len(t.Targets()) == 0 && len(targets) > 0 {
		t.extended().brief = &brief{t.Question(), targets, t.Choices()}
	}
}

// Learn is Describe for values of a file. It decodes only what the task still lacks.
func (t *Task) Learn(question, target jsonscan.Value) {
	if t.Question() == "" && question.Kind == jsonscan.String {
		t.Describe(question.Text(), nil)
	}
	if len(t.Targets()) == 0 {
		t.Describe("", Targets(target))
	}
}
