package calibrate

import (
	"slices"
	"strconv"
	"strings"

	"goldspan/engine/internal/base/report"
	"goldspan/engine/internal/format/table"
	"goldspan/engine/internal/stats/agreement"
)

// Document lays the result out as a report.
func (r Result) Document(version string) report.Document {
	d := report.Document{
		Title:    "Calibration of " + r.Judge + " against " + r.Label,
		Summary:  "Cohen's kappa is " + decimal(r.Kappa) + ". Agreeing with a reference does not make the reference right.",
		Version:  version,
		Inputs:   []report.Input{r.Input},
		Sections: []report.Section{Section(r.Report, r.Notes)},
	}
	if c := r.Corrected; c != nil {
		d.Summary = CorrectedSentence(c) + " " + d.Summary
		d.Sections = slices.Insert(d.Sections, 0, correctedSection(c))
	}
	list := func(title string, rows []Row, total int) {
		if total > 0 {
			d.Sections = append(d.Sections, report.Section{Title: title, Blocks: []report.Block{r.table(rows, total)}})
		}
	}
	list("Disagreements", r.Disagreements, r.Disagreed)
	list("Rows without a verdict on both sides", r.UnknownRows, r.Unknown-r.Unlabelled)
	return d
}

func correctedSection(c *agreement.Corrected) report.Section {
	figures := CorrectedFigures(c)
	var bars report.Bars
	for i, share := range []float64{c.Rate, *c.JudgeRate.Rate, *c.LabelRate.Rate} {
		bars = append(bars, report.Bar{Label: figures[i].Label, Share: share, Text: figures[i].Value})
	}
	return report.Section{Title: "The true pass rate", Blocks: []report.Block{figures, bars, report.Paragraph(Outlook(c))}}
}

// Section is the part of a report that shows agreement.
func Section(r agreement.Report, notes []string) report.Section {
	c, figures := r.Confusion, Figures(r)
	blocks := []report.Block{
		report.Paragraph(Coverage(r)), report.Notes(notes), figures[:3], figures[3:],
		report.Table{
			Columns: []report.Column{{Title: "Label"}, {Title: "Judge: pass", Number: true}, {Title: "Judge: fail", Number: true}},
			Rows: [][]string{
				{"pass", strconv.Itoa(c.TrueAccepts), strconv.Itoa(c.FalseRejects)},
				{"fail", strconv.Itoa(c.FalseAccepts), strconv.Itoa(c.TrueRejects)},
			},
		},
	}
	if len(r.Arithmetic) > 0 {
		blocks = append(blocks, report.Code(strings.Join(r.Arithmetic, "\n")))
	}
	return report.Section{Title: "Agreement", Blocks: blocks}
}

func (r Result) table(rows []Row, total int) report.Table {
	t := report.Table{
		Columns: []report.Column{{Title: "Row", Number: true}, {Title: "Id"}, {Title: "Question"}, {Title: "Answer"}, {Title: r.Label}, {Title: r.Judge}},
		Total:   total,
	}
	for _, row := range rows[:min(len(rows), report.MostRows)] {
		t.Rows = append(t.Rows, []string{strconv.Itoa(row.Row), row.ID, row.Question, row.Answer, row.Label, row.Judge})
	}
	return t
}

// CSV lists the rows that disagree, and then those without a verdict on both sides.
func (r Result) CSV() []byte {
	out := table.AppendHeader(nil, "row", "id", "question", "answer", "label", "judge")
	for _, row := range slices.Concat(r.Disagreements, r.UnknownRows) {
		out = table.AppendRow(out, strconv.Itoa(row.Row), row.ID, row.Question, row.Answer, row.Label, row.Judge)
	}
	return out
}
