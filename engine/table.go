package engine

import (
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/bulk/batch"
	"goldspan/engine/internal/format/table"
)

type (
	// TablePreview is the top of a table as it was read.
	TablePreview = table.Preview
	// GradingPlan is a table's preview, with a guess at the options for grading it.
	GradingPlan = batch.Plan
)

// PreviewTable reads a table's columns and first rows. The sheet may be empty. Expect lists the
// columns that the caller will look for, which helps to tell the header from a title above it.
func PreviewTable(f File, sheet string, expect ...string) (TablePreview, error) {
	t, err := table.Open(f.Data, table.Options{Sheet: sheet, Expect: expect})
	if err != nil {
		return TablePreview{}, problem.InFile(f.Name, err)
	}
	return t.Preview(), nil
}

// PlanGrading guesses from a table's top how to grade it. The pack and the sheet may be left out.
func PlanGrading(f File, p *Pack, sheet string) (GradingPlan, error) {
	return PlanGradingFiles([]File{f}, GradingOptions{Pack: p, Sheet: sheet})
}

// WriteCSV writes a table whose cells a spreadsheet shows as text, even those that start like a formula.
// The engine reads each of them back as it was.
func WriteCSV(columns []string, rows [][]string) ([]byte, error) {
	if len(columns) == 0 {
		return nil, Problem{Text: "a table needs at least one column"}
	}
	data := table.AppendHeader(nil, columns...)
	for i, row := range rows {
		if len(row) != len(columns) {
			return nil, Problem{Row: i + 1, Text: "the row does not have one cell for each column"}
		}
		data = table.AppendRow(data, row...)
	}
	return data, nil
}
