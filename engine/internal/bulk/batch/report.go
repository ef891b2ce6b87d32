package batch

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/base/report"
	"goldspan/engine/internal/evals/calibrate"
	"goldspan/engine/internal/format/table"
	"goldspan/engine/internal/match/contract"
	"goldspan/engine/internal/stats/agreement"
)

// Document lays the grading out as a report. marked is the agreement with a person's marks, or nil.
func (j *Job) Document(version string, marked *agreement.Report) report.Document {
	s := j.Summary()
	d := report.Document{
		Title: "Grading of " + j.name,
		Summary: fmt.Sprintf("%d of %d answers pass. Spans show that facts survived, not that the reasoning is sound: "+
			"these results are practice, never course marks.", s.Counts.Pass, s.Total),
		Version: version,
		Inputs:  []report.Input{report.Fingerprint(j.name, j.data)},
		Sections: []report.Section{
			{Title: "Verdicts", Blocks: []report.Block{report.Paragraph(j.method()), report.Notes(s.Notes), s.figures()}},
		},
	}
	if j.items != nil {
		source, _ := json.Marshal(j.options.Pack) // A pack that was read can be written.
		d.Inputs = append(d.Inputs, report.Fingerprint("The pack, written as JSON", source))
	}
	if len(s.Items) > 1 {
		d.Sections = append(d.Sections, report.Section{Title: "Passes by item", Blocks: []report.Block{s.bars()}})
	}
	agreeing := func(with string, r *agreement.Report) {
		if r != nil {
			section := calibrate.Section(*r, nil)
			section.Title = "Agreement with " + with
			d.Sections = append(d.Sections, section)
		}
	}
	agreeing("the column "+problem.Quote(j.options.Label), s.Agreement)
	agreeing("the marks", marked)
	if s.Unmet > 0 {
		d.Sections = append(d.Sections, j.listing("Answers without their expected verdict", "unmet"))
	}
	d.Sections = append(d.Sections, j.listing("Answers", ""))
	return d
}

func (j *Job) method() string {
	o := j.options
	var parts []string
	add := func(words, setting string) {
		if setting != "" {
			parts = append(parts, words+" "+problem.Quote(setting))
		}
	}
	if j.gold != nil {
		add("Graded against the column", o.Gold)
		o.Match = cmp.Or(o.Match, contract.Words)
	} else {
		add("Graded against the pack", cmp.Or(o.Pack.Title, o.Pack.ID, "untitled"))
	}
	add("item", o.Item)
	add("match", string(o.Match))
	add("extract", o.Extract.String())
	add("gold extract", o.GoldExtract.String())
	add("gold separator", o.GoldSeparator)
	add("answers from the column", o.AnswerColumn)
	add("sheet", j.table.Sheet)
	return strings.Join(parts, "; ") + "."
}

func (s Summary) figures() (figures report.Figures) {
	add := func(label string, count, of int, among string) {
		share := report.Percent(float64(count) / float64(max(of, 1)))
		figures = append(figures, report.Figure{Label: label, Value: strconv.Itoa(count), Detail: fmt.Sprintf("%s of %d %s", share, of, among)})
	}
	add("Pass", s.Counts.Pass, s.Total, "answers")
	add("Fail", s.Counts.Fail, s.Total, "answers")
	add("Unknown", s.Counts.Unknown, s.Total, "answers")
	if s.Counts.NothingExtracted > 0 {
		add("Nothing extracted", s.Counts.NothingExtracted, s.Counts.Fail, "failed")
	}
	if s.Expected > 0 {
		add("Not as expected", s.Unmet, s.Expected, "with an expected verdict")
	}
	return figures
}

func (s Summary) bars() (bars report.Bars) {
	for _, it := range s.Items {
		bars = append(bars, report.Bar{Label: it.Item, Share: float64(it.Pass) / float64(it.total()), Text: fmt.Sprintf("%d of %d", it.Pass, it.total())})
	}
	return bars
}

func (j *Job) listing(title, show string) report.Section {
	const longestText = 1000
	indexes, _ := j.Select(Filter{Show: show}) // The filter is one of this package's own.
	t := report.Table{Total: len(indexes), Columns: []report.Column{
		{Title: "Row", Number: true}, {Title: "Id"}, {Title: "Item"}, {Title: "Answer"}, {Title: "Verdict"}, {Title: "Evidence"},
	}}
	for _, i := range indexes[:min(len(indexes), report.MostRows)] {
		e := j.At(int(i))
		r := e.Result()
		var evidence []string
		if len(r.Missing) > 0 {
			evidence = append(evidence, "Missing: "+table.QuoteSome(r.Missing)+".")
		}
		if len(r.ForbiddenHits) > 0 {
			evidence = append(evidence, "Forbidden: "+table.QuoteSome(r.ForbiddenHits)+".")
		}
		t.Rows = append(t.Rows, []string{strconv.Itoa(e.Row()), r.ID, table.Clip(string(e.AppendTopic(nil)), table.Glimpse),
			table.Clip(e.Answer().String(), longestText), string(r.Verdict), table.Clip(strings.Join(append(evidence, remarks(r)), " "), longestText)})
	}
	return report.Section{Title: title, Blocks: []report.Block{t}}
}
