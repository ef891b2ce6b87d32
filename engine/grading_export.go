package engine

import (
	"encoding/json"
	"io"
	"math"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/base/report"
	"goldspan/engine/internal/bulk/batch"
)

// Report returns the grading as one HTML file that runs no script.
func (g *Grading) Report() []byte {
	var marked MarkTally
	if g.sample.Marks() != nil {
		marked = g.sample.Tally(MarkingView{})
	}
	var more []report.Section
	if g.class.Ready() {
		more = g.class.Sections(g.sample.Marks())
	}
	return g.job.Document(g.Summary().Summary, Version, marked.Agreement, more...).HTML()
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
//   - "json": the same, with each result's row, answer, mark and verdict after review
//   - "csv": the table with the results beside it
//   - "gradebook": a CSV with a row for each learner
//   - "marks": a CSV of the marked answers, with the columns id, item, question, answer, label and verdict
//   - "labels": the same, with the label column standing in for a missing mark
//   - "sample": the same for every answer, marked or not, with a column that tells those drawn at random
func (g *Grading) Export(format string) (Export, error) { return g.ExportItem(format, "") }

// ExportItem is [Grading.Export], in which "marks", "labels" and "sample" keep to one question.
func (g *Grading) ExportItem(format, item string) (Export, error) {
	marks := g.sample.Marks()
	switch format {
	case "results", "json":
		summary, err := json.MarshalIndent(g.Summary(), "", "  ")
		return Export{g.job.JSON(summary, format == "json", marks)}, err
	case "csv":
		return Export{g.job.CSV(marks)}, nil
	case "gradebook":
		g.StepClass(math.MaxInt64)
		x, err := g.class.Gradebook(marks)
		return Export{x}, err
	case "marks", "labels":
		return Export{g.job.Labelled(batch.Labels{Marks: marks, Item: item, UseColumn: format == "labels"})}, nil
	case "sample":
		var drawn map[int]bool
		if marks != nil {
			drawn = g.sample.Drawn(item)
		}
		return Export{g.job.Labelled(batch.Labels{Marks: marks, Item: item, Drawn: func(index int) bool { return drawn[index] }})}, nil
	}
	return Export{}, Problem{Code: "unknown_format", Text: "a grading cannot be written as " + problem.Quote(format)}
}
