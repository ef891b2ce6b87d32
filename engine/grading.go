package engine

import (
	"math"
	"time"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/bulk/batch"
	"goldspan/engine/internal/bulk/class"
	"goldspan/engine/internal/bulk/label"
)

type (
	// GradingOptions say what a table is graded against, and which of its columns hold what.
	GradingOptions = batch.Options
	// AnswerFilter picks some of a table's answers.
	AnswerFilter = batch.Filter
	// GradedAnswer is one answer of a table, with its result.
	GradedAnswer = batch.Row
	// GradedItem counts the verdicts on one item's answers.
	GradedItem = batch.ItemCounts
	// VerdictCounts holds how many answers got each verdict.
	VerdictCounts = batch.Counts
	// ReviewedCounts counts the answers with a person's marks put in for their verdicts.
	ReviewedCounts = batch.Review
)

// Grading is the grading of one table of answers, or of several as one. It keeps a few bytes an answer beside the file,
// and works out evidence only for the answers that are asked for. It is not safe for concurrent use.
type Grading struct {
	job    *batch.Job
	sample *label.Sample
	class  *class.Class
}

// GradingSummary is a grading's counts. Its status is [Failed] if an answer did not get its expected verdict.
type GradingSummary struct {
	Outcome
	batch.Summary
	// Learners is there where the tables say who gave each answer.
	Learners []Learner `json:"learners,omitempty"`
}

// Progress tells how far stepped work has come.
type Progress struct {
	// Share runs from 0 to 1.
	Share float64 `json:"share"`
	Done  bool    `json:"done"`
}

// StartGrading opens a table and checks the options against it. Call [Grading.Step] until it is done.
func StartGrading(f File, o GradingOptions) (*Grading, error) {
	return StartGradingFiles([]File{f}, nil, o)
}

// StartGradingFiles is [StartGrading] for several tables, such as the hand-ins of a class. A file that
// cannot be used is named in the summary's LeftOut, after those that the caller reports as unread.
func StartGradingFiles(files []File, unread []Problem, o GradingOptions) (*Grading, error) {
	job, err := batch.Start(tablesOf(files), unread, o)
	if err != nil && len(files) == 1 && len(unread) == 0 {
		return nil, blameKind(files[0], err)
	}
	if err != nil {
		return nil, err
	}
	return &Grading{job: job}, nil
}

func tablesOf(files []File) []batch.File {
	tables := make([]batch.File, len(files))
	for i, f := range files {
		tables[i] = batch.File(f)
	}
	return tables
}

// PlanGradingFiles is [PlanGrading] for several tables. Of the options it keeps the pack and the sheet.
func PlanGradingFiles(files []File, o GradingOptions) (GradingPlan, error) {
	return batch.Guess(tablesOf(files), o)
}

// Spread lets the grading use about so many goroutines on a large table, with the same results in the
// same order. Call it before the first step.
func (g *Grading) Spread(goroutines int) { g.job.Spread(goroutines) }

// blameKind explains the faults of a file that was never meant as a table of answers.
func blameKind(f File, err error) error {
	p := problem.From(err)[0]
	if p.File != f.Name || p.Line > 0 {
		return err
	}
	switch KindOf(f) {
	case PackKind:
		p.Hint, p.Option = "the file looks like a pack, not a table of answers: name it", "pack"
	case RunsKind:
		p.Hint, p.Option = "the file looks like an eval's log, not a table of answers: audit or regrade it", ""
	default:
		return err
	}
	return p
}

// GradeTable grades a whole table.
func GradeTable(f File, o GradingOptions) (*Grading, error) { return gradeAll(StartGrading(f, o)) }

// GradeExamples grades the examples of the options' pack, as a table of them would be.
func GradeExamples(o GradingOptions) (*Grading, error) {
	job, err := batch.StartExamples(o)
	return gradeAll(&Grading{job: job}, err)
}

func gradeAll(g *Grading, err error) (*Grading, error) {
	if err == nil {
		_, err = g.Step(math.MaxInt64)
	}
	if err != nil {
		return nil, err
	}
	return g, nil
}

// Step grades rows for about the given time. A row that cannot be read ends the grading with an error.
// It goes on to [Grading.StepClass] where there are learners, or a pack and at most 50,000 answers.
func (g *Grading) Step(budget time.Duration) (Progress, error) {
	const mostUnasked = 50_000
	done, err := g.job.Step(budget)
	hasClass := g.job.HasLearners()
	if done && err == nil && (hasClass || g.job.Options().Gold == "" && g.job.Len() <= mostUnasked) {
		p := g.StepClass(budget)
		return Progress{(1 + p.Share) / 2, p.Done}, nil
	}
	if hasClass {
		return Progress{g.job.Progress() / 2, done}, err
	}
	return Progress{g.job.Progress(), done}, err
}

// Summary describes the answers graded so far.
func (g *Grading) Summary() GradingSummary {
	s, marks := GradingSummary{Summary: g.job.Summary()}, g.sample.Marks()
	s.Outcome, s.Reviewed = outcome(s.Unmet == 0), g.job.Review(marks)
	if g.class.Ready() {
		g.class.Complete(&s.Summary, marks)
		s.Learners = g.class.Learners(marks)
	}
	return s
}

// Answers returns up to count of the answers that a filter picks, from a place among them, and how
// many it picks in all. An answer over 4 kB is cut short and has no evidence: see [Grading.Answer].
func (g *Grading) Answers(f AnswerFilter, from, count int) (answers []GradedAnswer, total int, err error) {
	indexes, err := g.job.Select(f)
	answers = []GradedAnswer{}
	for _, i := range batch.Window(indexes, from, count) {
		answers = append(answers, g.marked(g.job.At(int(i)).Brief()))
	}
	return answers, len(indexes), err
}

// Answer returns the answer with an index, in full.
func (g *Grading) Answer(index int) (GradedAnswer, error) {
	if err := g.checkIndex(index); err != nil {
		return GradedAnswer{}, err
	}
	return g.marked(g.job.At(index).Whole()), nil
}

func (g *Grading) checkIndex(index int) error {
	if index < 0 || index >= g.job.Len() {
		return Problem{Code: "no_such_answer", Text: "the table has no such answer"}
	}
	return nil
}

func (g *Grading) marked(a GradedAnswer) GradedAnswer {
	a.Mark = g.sample.Marks().Of(a.Index)
	return a
}
