package batch

import (
	"fmt"
	"slices"
	"time"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/course/pack"
)

// File is a table of answers. Its name appears in messages, and may stand for the learner who handed it in.
type File struct {
	Name string
	Data []byte
}

// Job is the grading of one table, or of several as one. It is not safe for concurrent use.
type Job struct {
	options Options
	// items is nil in a job that grades against a gold column.
	items *items
	// examples is true for a table that was made from a pack's examples.
	examples bool

	// files are taken in turn. Each becomes one of sources or, where there are several, goes to leftOut.
	files   []File
	owners  []owner
	opened  int
	sources []*source
	leftOut problem.List
	// reading is the last of sources until it ends, and before is the tally without it.
	reading *source
	before  tally
	// visited is the source of the last [Job.At].
	visited *source

	grader grader
	crew   crew
	// task is the answer in hand, where the crew is not at work.
	task task
	done bool
	err  error

	// states has one entry for each slot of each row.
	states []state
	tally  tally
	notes  []string

	selection selection
}

var errNoFiles = problem.Problem{Code: "no_files", Text: "there is no file of answers to grade"}

// Start checks the options and opens the first table. Call [Job.Step] to grade them all. Of several
// files, one that cannot be used is left out and named, as are those that the caller could not read.
func Start(files []File, unread problem.List, o Options) (*Job, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	if o.MarksOnly && o.Gold == "" {
		o.Pack, o.AllowOtherItems = &pack.Pack{}, true
	}
	j := &Job{options: o, files: files, owners: ownersOf(files), leftOut: slices.Clone(unread), grader: newGrader(o)}
	if o.Gold == "" {
		var err error
		if j.items, err = newItems(o.Pack, o); err != nil {
			return nil, err
		}
		j.tally.items = make([]totals, len(j.items.all))
	}
	if j.openNext(); j.err != nil {
		return nil, j.err
	}
	return j, nil
}

// Step grades rows for about the given time, and reports whether all are graded.
func (j *Job) Step(budget time.Duration) (done bool, err error) {
	for start := time.Now(); !j.done; {
		if ended, err := j.gradeSome(); ended {
			j.endFile(err)
		}
		if time.Since(start) >= budget {
			break
		}
	}
	j.crew.finish(j)
	return j.done, j.err
}

// Progress is the share of the work that has been done, from 0 to 1.
func (j *Job) Progress() float64 {
	if j.done {
		return 1
	}
	return (float64(j.opened-1) + j.reading.pass.Progress()) / float64(len(j.files))
}

// Len is the number of answers graded so far.
func (j *Job) Len() int { return len(j.states) }

// Options are those that the job was started with.
func (j *Job) Options() Options { return j.options }

// several is true if more than one file was given, whatever became of them.
func (j *Job) several() bool { return len(j.files) > 1 || len(j.leftOut) > 0 }

// openNext moves to the next file that can be opened, or ends the job.
func (j *Job) openNext() {
	for j.reading = nil; j.opened < len(j.files); {
		f, owner := j.files[j.opened], j.owners[j.opened]
		j.opened++
		s, err := j.open(f, owner)
		if err == nil {
			j.reading, j.sources = s, append(j.sources, s)
			j.before.copy(&j.tally)
			return
		}
		j.leaveOut(f, err)
	}
	if j.done = true; len(j.sources) > 0 {
		return
	}
	if j.err = j.leftOut; len(j.leftOut) == 0 {
		j.err = errNoFiles
	}
}

// endFile takes back all that was counted of a file that ends in an error.
func (j *Job) endFile(err error) {
	s := j.reading
	if j.crew.finish(j); err == nil {
		err = j.checkEnd(s)
	}
	if err != nil {
		j.states, j.sources, j.visited = j.states[:s.first], j.sources[:len(j.sources)-1], nil
		j.tally.copy(&j.before)
		j.leaveOut(s.File, err)
	}
	j.openNext()
}

func (j *Job) checkEnd(s *source) error {
	if len(s.offsets) == 0 && !j.examples {
		return problem.Problem{Code: "no_rows", Text: "the table has no rows to grade", Hint: "it needs a row of column names, then a row for each answer"}
	}
	return s.labels.refusal(j.options.Label)
}

func (j *Job) leaveOut(f File, err error) {
	j.leftOut = append(j.leftOut, problem.From(problem.InFile(f.Name, err))...)
}

func (j *Job) note(format string, args ...any) {
	j.notes = append(j.notes, fmt.Sprintf(format, args...))
}
