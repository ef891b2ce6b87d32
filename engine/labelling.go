package engine

import (
	"time"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/bulk/label"
)

type (
	// AnswerGroup is the answers to one question that are the same after folding.
	AnswerGroup = label.Group
	// AnswerMark is a person's verdict on a group of answers, in a form that can be stored.
	AnswerMark = label.Mark
	// MarkTally says how far the marking has come, and how well the verdicts agree with it.
	MarkTally = label.Tally
)

// Labelling holds a person's marks on a graded table. They appear in the grading's answers and
// exports beside the verdicts, and never change one.
type Labelling struct{ grading *Grading }

// StepGroups groups a finished grading's answers for about the given time. Once that is done it
// returns the labelling, which is the same on every call.
func (g *Grading) StepGroups(budget time.Duration) (*Labelling, Progress) {
	if g.sample == nil {
		g.sample = label.New(g.job)
	}
	if !g.sample.Step(budget) {
		return nil, Progress{Share: g.sample.Progress()}
	}
	return &Labelling{g}, Progress{1, true}
}

// Identity is a name to store marks under. It stays when the file is renamed or gains rows at its end.
func (g *Grading) Identity() string { return g.job.Identity() }

// Groups returns up to count groups from a place on: commonest first, or least sure first.
func (l *Labelling) Groups(leastSure bool, from, count int) []AnswerGroup {
	return l.grading.sample.List(leastSure, from, count)
}

// NextUnmarked is the place of the next group without a mark, going round at the end, or -1.
func (l *Labelling) NextUnmarked(leastSure bool, from int) int {
	return l.grading.sample.NextUnmarked(leastSure, from)
}

// Mark marks the group of the answer with an index as "pass" or "fail", or with "" takes its mark away.
func (l *Labelling) Mark(index int, verdict string) (AnswerMark, error) {
	if err := l.grading.checkIndex(index); err != nil {
		return AnswerMark{}, err
	}
	m := l.grading.sample.MarkFor(index, verdict)
	l.Apply([]AnswerMark{m})
	return m, nil
}

// Apply sets stored marks in order, and returns how many are on answers that the table does not have.
func (l *Labelling) Apply(marks []AnswerMark) (unmatched int) { return l.grading.sample.Apply(marks) }

// ReadMarks takes the marks out of a table such as the export "marks". It does not apply them.
func (l *Labelling) ReadMarks(f File) ([]AnswerMark, error) {
	marks, err := l.grading.sample.Read(f.Data)
	return marks, problem.InFile(f.Name, err)
}

// Tally counts the marks.
func (l *Labelling) Tally() MarkTally { return l.grading.sample.Tally() }
