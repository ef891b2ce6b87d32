// Package calibrate compares two columns of verdicts in a table, and lists the rows on which they differ.
package calibrate

import (
	"fmt"
	"slices"
	"strings"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/base/report"
	"goldspan/engine/internal/format/table"
	"goldspan/engine/internal/stats/agreement"
)

// Options say which part of a table to compare.
type Options struct {
	// Label names the column of reference verdicts, and Judge the one under test.
	// They default to "label", and to "judge" or else "verdict".
	Label string `json:"label"`
	Judge string `json:"judge"`
	Sheet string `json:"sheet"`
	// MostRows bounds each list of rows in the result, and cuts their long texts short. With 0 all is whole.
	MostRows int `json:"most_rows"`
}

// Row is one row of the table, with its two marks in words.
type Row struct {
	// Row counts the data rows from 1.
	Row      int    `json:"row"`
	ID       string `json:"id,omitempty"`
	Question string `json:"question,omitempty"`
	Answer   string `json:"answer,omitempty"`
	Label    string `json:"label"`
	Judge    string `json:"judge"`
}

// Result is the agreement between two columns.
type Result struct {
	Label string `json:"label"`
	Judge string `json:"judge"`
	agreement.Report
	// Disagreed counts the rows with a pass on one side and a fail on the other.
	Disagreed     int   `json:"disagreed"`
	Disagreements []Row `json:"disagreements"`
	// UnknownRows are those that lack a verdict on either side.
	UnknownRows []Row `json:"unknown_rows"`
	// Notes say what was assumed or passed over in reading.
	Notes []string     `json:"notes"`
	Input report.Input `json:"input"`
}

// collector builds a Result row by row.
type collector struct {
	tally  agreement.Tally
	result Result
	most   int
}

func newCollector(label, judge string, most int) *collector {
	return &collector{result: Result{Label: label, Judge: judge, Disagreements: []Row{}, UnknownRows: []Row{}, Notes: []string{}}, most: most}
}

// add counts a pair. It asks for the row only if it is to be listed.
func (c *collector) add(label, judge agreement.Opinion, row func() Row) {
	c.tally.Add(label, judge)
	list := &c.result.UnknownRows
	if label.Decided() && judge.Decided() {
		if label == judge {
			return
		}
		list = &c.result.Disagreements
		c.result.Disagreed++
	}
	if c.most == 0 || len(*list) < c.most {
		*list = append(*list, row())
	}
}

func (c *collector) finish(input report.Input) Result {
	c.result.Report, c.result.Input = c.tally.Report(), input
	return c.result
}

// Rows compares rows that are already at hand.
func Rows(rows []Row, input report.Input) Result {
	c := newCollector("label", "judge", 0)
	for _, row := range rows {
		c.add(agreement.Parse([]byte(row.Label)), agreement.Parse([]byte(row.Judge)), func() Row { return row })
	}
	return c.finish(input)
}

// File compares two columns of a table file.
func File(name string, data []byte, o Options) (Result, error) {
	t, label, judge, err := open(data, o)
	if err != nil {
		return Result{}, problem.InFile(name, err)
	}
	c := newCollector(label.name, judge.name, o.MostRows)
	rows := t.Rows()
	id, question, answer := t.Find("id"), t.Find("question"), answerColumn(t)
	row := func() Row {
		text := func(column int) string { return o.excerpt(rows.Cell(column).Bytes) }
		return Row{rows.Number(), text(id), text(question), text(answer), label.show(rows), judge.show(rows)}
	}
	for rows.Next() {
		c.add(label.read(rows), judge.read(rows), row)
	}
	if err := rows.Err(); err != nil {
		return Result{}, problem.InFile(name, err)
	}
	c.result.Notes = append(c.result.Notes, rows.Notes()...)
	if label.index == judge.index {
		c.result.Notes = append(c.result.Notes, "The label and the judge are the same column, so they cannot disagree.")
	}
	for _, s := range []*side{label, judge} {
		if s.stray == nil {
			continue
		}
		if !s.decided {
			return Result{}, problem.InFile(name, *s.stray)
		}
		c.result.Notes = append(c.result.Notes, fmt.Sprintf("In row %d, %s. Such rows count as unknown.", s.stray.Row, s.stray.Text))
	}
	return c.finish(report.Fingerprint(name, data)), nil
}

func (o Options) excerpt(cell []byte) string {
	const most = 2000
	if o.MostRows == 0 {
		return string(cell)
	}
	return table.Clip(cell, most)
}

// answerColumn finds the text to show beside a disagreement. It has no bearing on any figure.
func answerColumn(t *table.Table) int {
	if i := t.Find("answer", "model answer", "response", "output"); i != table.None {
		return i
	}
	return slices.IndexFunc(t.Columns, func(name string) bool { return strings.HasSuffix(table.Key(name), "answer") })
}
