package runs

import (
	"fmt"
	"strings"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/problem"
)

// ErrTooMany refuses a file that holds or declares more attempts than can be counted.
var ErrTooMany = problem.Problem{
	Code: limit.Code,
	Text: "the run has more attempts than " + limit.Count(limit.Rows) + " rows",
	Hint: "audit it in parts",
}

// Budget counts the attempts of all the tables of one file, so that a few bytes cannot declare billions.
type Budget struct{ spent int }

// Builder fills one table from rows that come in any order.
type Builder struct {
	Table
	budget *Budget
	index  index
	ids    strings.Builder
	// lastAttempt is that of the last row that was no first attempt. Where rows come task by task,
	// it foretells a new task's attempts.
	lastAttempt int
}

// likelyAttempts bounds the room that is made on that guess.
const likelyAttempts = 32

// idBlock is the size to which the blocks of ids grow.
const idBlock = 32 << 10

// NewTable starts a table whose attempts count against the budget.
func (b *Budget) NewTable(name string) *Builder {
	return &Builder{Table: Table{Name: name}, budget: b, index: newIndex()}
}

// Spend counts n more attempts.
func (b *Budget) Spend(n int) error {
	if n > limit.Rows-b.spent {
		return ErrTooMany
	}
	b.spent += n
	return nil
}

// Find returns the task with that id, or nil. The pointer holds until a task is added.
func (b *Builder) Find(id string) *Task {
	_, task := b.index.find(&b.Tasks, []byte(id))
	return task
}

// Task is Find, but adds the task if it is new.
func (b *Builder) Task(id string) *Task { return b.Named([]byte(id)) }

// Named is Task for an id that is a view of a file. It copies the id only if the task is new.
func (b *Builder) Named(id []byte) *Task {
	slot, task := b.index.find(&b.Tasks, id)
	if task != nil {
		return task
	}
	b.Tasks.Add(Task{ID: b.keep(id)})
	b.index.addLast(&b.Tasks, slot)
	return b.Tasks.At(b.Tasks.Len() - 1)
}

// keep copies an id to the end of a block that many share, where it costs its own bytes alone.
func (b *Builder) keep(id []byte) string {
	if size := b.ids.Cap(); size-b.ids.Len() < len(id) {
		b.ids.Reset()
		b.ids.Grow(max(len(id), min(2*size, idBlock)))
	}
	start := b.ids.Len()
	b.ids.Write(id)
	return b.ids.String()[start:]
}

// Done returns the table, and lets go of what only building needed.
func (b *Builder) Done() *Table { return new(b.Table) }

// Owe raises the attempts that a task is owed to at least n.
func (b *Builder) Owe(task *Task, n int) error {
	if err := b.budget.Spend(max(n-task.Declared, 0)); err != nil {
		return err
	}
	task.Declared = max(task.Declared, n)
	return nil
}

// OweAll raises every task to at least n attempts, and to as many as any other task has.
func (b *Builder) OweAll(n int) error {
	_, most := b.Attempts()
	for _, task := range b.Tasks.All() {
		if err := b.Owe(task, max(n, most)); err != nil {
			return err
		}
	}
	return nil
}

// Put stores an attempt, counted from 1, and refuses a second row for it.
func (b *Builder) Put(task *Task, attempt int, row Row) error {
	if err := b.Owe(task, attempt); err != nil {
		return err
	}
	place := task.place(attempt, max(task.Declared, min(b.lastAttempt, likelyAttempts)))
	if place.State != Absent {
		return problem.Problem{
			Code: "duplicate_row",
			Text: fmt.Sprintf("duplicate row: task %s already has this attempt", problem.Quote(task.ID)),
			Hint: "keep one row for each attempt",
		}
	}
	row.Verdict = row.Recorded
	if *place = row; attempt > 1 {
		b.lastAttempt = attempt
	}
	return nil
}

// Append stores a task's next attempt, for files that do not number them.
func (b *Builder) Append(task *Task, row Row) error { return b.Put(task, task.Seen()+1, row) }
