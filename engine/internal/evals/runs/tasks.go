package runs

import (
	"iter"
	"slices"
)

// Tasks is a list that grows by pages. One slice would leave a copy behind each time that it grew,
// and wasm's memory never shrinks. The zero value is empty.
type Tasks struct {
	pages [][]Task
	count int
}

const pageTasks = 1024

// Len counts the tasks.
func (l *Tasks) Len() int { return l.count }

// At returns the task with that index, from 0. The pointer holds until a task is added.
func (l *Tasks) At(i int) *Task { return &l.pages[i/pageTasks][i%pageTasks] }

// All yields each task with its index.
func (l *Tasks) All() iter.Seq2[int, *Task] {
	return func(yield func(int, *Task) bool) {
		for i := range l.count {
			if !yield(i, l.At(i)) {
				return
			}
		}
	}
}

// Index is that of the first task for which holds is true, or -1.
func (l *Tasks) Index(holds func(*Task) bool) int {
	for i, task := range l.All() {
		if holds(task) {
			return i
		}
	}
	return -1
}

// Add puts a task at the end.
func (l *Tasks) Add(task Task) {
	if l.count%pageTasks == 0 {
		// The first page starts empty, since a file may hold a thousand small tables.
		l.pages = append(l.pages, make([]Task, 0, min(l.count, pageTasks)))
	}
	last := &l.pages[len(l.pages)-1]
	*last = append(*last, task)
	l.count++
}

// clone copies the tasks, which still share their later attempts.
func (l *Tasks) clone() Tasks {
	pages := make([][]Task, len(l.pages))
	for i, page := range l.pages {
		pages[i] = slices.Clone(page)
	}
	return Tasks{pages, l.count}
}
