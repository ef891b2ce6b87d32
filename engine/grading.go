package engine

import (
	"encoding/json"
	"io"
	"math"
	"time"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/bulk/batch"
	"goldspan/engine/internal/bulk/label"
)

type (
	// GradingOptions say what a table is graded against, and which of its columns hold what.
	GradingOptions = batch.Options
	// AnswerFilter picks some of a table's answers.
	AnswerFilter = batch.Filter
	// GradedAnswer is one answer of a table, with its result.
	GradedAnswer = batch.Row
)

// Grading is the grading of one table of answers. It keeps a few bytes an answer beside the file,
// and works out evidence only for the answers that are asked for. It is not safe for concurrent use.
type Grading struct {
	job    *batch.Job
	sample *label.Sample
}

// GradingSummary is a grading's counts. Its status is [Failed] if an answer did not get its expected verdict.
type GradingSummary struct {
	Outcome
	batch.Summary
}

// Progress tells how far stepped work has come.
type Progress struct {
	// Share runs from 0 to 1.
	Share float64 `json:"share"`
	Done  bool    `json:"done"`
}

// StartGrading opens a table and checks the options against it. Call [Grading.Step] until it is done.
func StartGrading(f File, o GradingOptions) (*Grading, error) {
	job, err := batch.Start(f.Name, f.Data, o)
	if err != nil {
		return nil, blameKind(f, err)
	}
	return &Grading{job: job}, nil
}

// blameKind explains the faults of a file that was never meant as a table of answers.
func blameKind(f File, err error) error {
	p := problem.From(err)[0]
	if p.File != f.Name || p.Line > 0 {
		return err
	}
	switch KindOf(f) {
	case PackKind:
		p.Hint = "the file looks like a pack, not a table of answers: name it with --pack"
	case RunsKind:
		p.Hint = "the file looks like an eval's log, not a table of answers: audit or regrade it"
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
func (g *Grading) Step(budget time.Duration) (Progress, error) {
	done, err := g.job.Step(budget)
	return Progress{g.job.Progress(), done}, err
}

// Summary describes the answers graded so far.
func (g *Grading) Summary() GradingSummary {
	s := g.job.Summary()
	return GradingSummary{outcome(s.Unmet == 0), s}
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
		return Problem{Text: "the table has no such answer"}
	}
	return nil
}

func (g *Grading) marked(a GradedAnswer) GradedAnswer {
	a.Mark = g.sample.Marks().Of(a.Index)
	return a
}

// Report returns the grading as one HTML file that runs no script.
func (g *Grading) Report() []byte {
	var marks MarkTally
	if g.sample.Marks() != nil {
		marks = g.sample.Tally()
	}
	return g.job.Document(Version, marks.Agreement).HTML()
}

// Export is a file that is written piece by piece. Its Next returns an empty piece at the end.
type Export struct{ *batch.Export }

// WriteTo writes all the pieces that remain.
func (x Export) WriteTo(w io.Writer) (written int64, err error) {
	for piece := x.Next(); len(piece) > 0 && err == nil; piece = x.Next() {
		var n int
		n, err = w.Write(piece)
		written += int64(n)
	}
	return written, err
}

// Export starts to write the grading in a format:
//
//   - "results": the summary with results[], as the command prints it
//   - "json": the same, with each result's row, answer and mark
//   - "csv": the table with the results beside it
//   - "marks": a CSV of the marked answers, with the columns id, item, question, answer, label and verdict
//   - "labels": the same, with the label column standing in for a missing mark
func (g *Grading) Export(format string) (Export, error) {
	marks := g.sample.Marks()
	switch format {
	case "results", "json":
		summary, err := json.MarshalIndent(g.Summary(), "", "  ")
		return Export{g.job.JSON(summary, format == "json", marks)}, err
	case "csv":
		return Export{g.job.CSV(marks)}, nil
	case "marks", "labels":
		return Export{g.job.Labelled(marks, format == "labels")}, nil
	}
	return Export{}, Problem{Text: "a grading cannot be written as " + problem.Quote(format)}
}
