// Package calibrate compares two columns of verdicts in a table, and lists the rows on which they differ.
package calibrate

import (
	"slices"
	"strings"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/base/report"
	"goldspan/engine/internal/format/column"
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
	// Words are the table's own for a pass and a fail.
	Words *agreement.Words `json:"words,omitempty"`
	// RandomSample says that the labelled rows were drawn at random from all, and asks for the corrected rate.
	RandomSample bool `json:"random_sample"`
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
	// Corrected is given only for a random sample.
	Corrected *agreement.Corrected `json:"corrected,omitempty"`
	// Disagreed counts the rows with a pass on one side and a fail on the other.
	Disagreed     int   `json:"disagreed"`
	Disagreements []Row `json:"disagreements"`
	// UnknownRows are those that lack a verdict on either side.
	UnknownRows []Row `json:"unknown_rows"`
	// Unlabelled counts the rows outside a random sample. They are among the unknown ones, but are not listed.
	Unlabelled int `json:"unlabelled,omitempty"`
	// Notes say what was assumed or passed over in reading.
	Notes []string     `json:"notes"`
	Input report.Input `json:"input"`
}

// collector builds a Result row by row.
type collector struct {
	tally  agreement.Tally
	result Result
	most   int
	// sampled is true where most rows are meant to have no label, so that they are not worth a list.
	sampled bool
}

func newCollector(label, judge string, most int) *collector {
	return &collector{result: Result{Label: label, Judge: judge, Disagreements: []Row{}, UnknownRows: []Row{}, Notes: []string{}}, most: most}
}

// add counts a pair. It asks for the row only if it is to be listed.
func (c *collector) add(label, judge agreement.Opinion, row func() Row) {
	c.tally.Add(label, judge)
	if c.sampled && label == agreement.Blank {
		c.result.Unlabelled++
		return
	}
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
	if err := o.Words.Check(); err != nil {
		return Result{}, err
	}
	r, err := compare(data, o, report.Fingerprint(name, data))
	if err != nil {
		return Result{}, problem.InFile(name, err)
	}
	return r, nil
}

func compare(data []byte, o Options, input report.Input) (r Result, err error) {
	t, label, judge, err := open(data, o)
	if err != nil {
		return r, err
	}
	c, drawn := newCollector(label.Name, judge.Name, o.MostRows), newSample(t)
	c.sampled = o.RandomSample
	rows := t.Rows()
	id, question, answer := t.Find("id"), t.Find("question"), answerColumn(t)
	row := func() Row {
		text := func(i int) string { return o.excerpt(rows.Cell(i).Bytes) }
		return Row{rows.Number(), text(id), text(question), text(answer), label.show(rows), judge.show(rows)}
	}
	for rows.Next() {
		labelled, judged := label.read(rows), judge.read(rows)
		c.add(labelled, judged, row)
		drawn.add(rows, labelled, judged)
	}
	if err := rows.Err(); err != nil {
		return r, err
	}
	r = c.finish(input)
	r.Notes = append(r.Notes, rows.Notes()...)
	if label.Name == judge.Name {
		r.Notes = append(r.Notes, "The label and the judge are the same column, so they cannot disagree.")
	}
	for _, s := range []*side{label, judge} {
		notes, err := s.conclude()
		if err != nil {
			return r, err
		}
		if r.Notes = append(r.Notes, notes...); s.words != o.Words {
			r.Notes = append(r.Notes, "The column "+problem.Quote(s.Name)+" has no need of your words, and was read in the usual ones.")
		}
	}
	if o.RandomSample {
		err = drawn.correct(&r)
	}
	return r, err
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
	if i := t.Find(column.Answer...); i != table.None {
		return i
	}
	return slices.IndexFunc(t.Columns, func(name string) bool { return strings.HasSuffix(table.Key(name), "answer") })
}
