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
	// MarkStore is the marks that were made on one table, under its [Grading.Identity].
	MarkStore = label.Store
	// MarkingView is which groups are listed for marking, and in what order.
	MarkingView = label.View
	// MarkingOrder is "commonest", "least_sure", "doubtful" or "random".
	MarkingOrder = label.Order
)

// Labelling holds a person's marks on a graded table. They appear in the grading's answers and
// exports beside the verdicts, and never change one. The reviewed counts and the learners' totals use them.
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

// Identity is a name to store marks under. [Labelling.Restore] knows it again in any order of the rows.
func (g *Grading) Identity() string { return g.job.Identity() }

// Groups returns up to count groups from a place on: commonest first, or least sure first.
func (l *Labelling) Groups(leastSure bool, from, count int) []AnswerGroup {
	return l.List(wholeTable(leastSure), from, count)
}

func wholeTable(leastSure bool) MarkingView {
	if leastSure {
		return MarkingView{Order: label.LeastSure}
	}
	return MarkingView{}
}

// List is [Labelling.Groups] for any view.
func (l *Labelling) List(v MarkingView, from, count int) []AnswerGroup {
	return l.grading.sample.List(v, from, count)
}

// Items names the questions that a view can keep to. It is empty if there are more than most.
func (l *Labelling) Items(most int) []string { return l.grading.sample.Items(most) }

// NextUnmarked is the place of the next group without a mark, going round at the end, or -1.
func (l *Labelling) NextUnmarked(leastSure bool, from int) int {
	return l.NextUnmarkedIn(wholeTable(leastSure), from)
}

// NextUnmarkedIn is [Labelling.NextUnmarked] for any view.
func (l *Labelling) NextUnmarkedIn(v MarkingView, from int) int {
	return l.grading.sample.NextUnmarked(v, from)
}

// Mark marks the group of the answer with an index as "pass" or "fail", or with "" takes its mark away.
func (l *Labelling) Mark(index int, verdict string) (AnswerMark, error) {
	return l.MarkIn(MarkingView{}, index, verdict)
}

// MarkIn is [Labelling.Mark] for a group that a view showed. In the random order it is remembered as drawn.
func (l *Labelling) MarkIn(v MarkingView, index int, verdict string) (AnswerMark, error) {
	if err := l.grading.checkIndex(index); err != nil {
		return AnswerMark{}, err
	}
	return l.grading.sample.Set(index, verdict, v.Order == label.Random), nil
}

// Apply sets stored marks in order, and returns how many are on answers that the table does not have.
func (l *Labelling) Apply(marks []AnswerMark) (unmatched int) { return l.grading.sample.Apply(marks) }

// Restore sets those of all the stored marks, of whatever table, that are on this one's questions and
// answers. It returns the stores whose older marks it could give their question, to be stored again.
func (l *Labelling) Restore(stores []MarkStore) (completed []MarkStore) {
	return l.grading.sample.Restore(stores)
}

// ReadMarks takes the marks out of a table such as the export "marks". It does not apply them.
func (l *Labelling) ReadMarks(f File) ([]AnswerMark, error) {
	marks, err := l.grading.sample.Read(f.Data, l.grading.job.Options().Words)
	return marks, problem.InFile(f.Name, err)
}

// Tally counts the marks.
func (l *Labelling) Tally() MarkTally { return l.TallyOf(MarkingView{}) }

// TallyOf counts the marks of a view.
func (l *Labelling) TallyOf(v MarkingView) MarkTally { return l.grading.sample.Tally(v) }
