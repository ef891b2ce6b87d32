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

// Document lays the grading out as a report, with more sections before the answers. marked is the
// agreement with a person's marks, or nil.
func (j *Job) Document(s Summary, version string, marked *agreement.Report, more ...report.Section) report.Document {
	title := j.sources[0].Name
	if j.several() {
		title = strconv.Itoa(len(j.sources)) + " files"
	}
	d := report.Document{
		Title: "Grading of " + title,
		Summary: fmt.Sprintf("%d of %d answers pass. Spans show that facts survived, not that the reasoning is sound: "+
			"these results are practice, never course marks.", s.Counts.Pass, s.Total),
		Version: version,
		Sections: []report.Section{
			{Title: "Verdicts", Blocks: []report.Block{report.Paragraph(j.method()), report.Notes(s.remarks()), s.figures()}},
		},
	}
	for _, source := range j.sources {
		d.Inputs = append(d.Inputs, report.Fingerprint(source.Name, source.Data))
	}
	if r := s.Reviewed; r != nil {
		d.Sections = append(d.Sections, report.Section{Title: "After review", Blocks: []report.Block{report.Paragraph(r.String())}})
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
	d.Sections = append(append(d.Sections, more...), j.listing("Answers", ""))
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
	if j.items == nil {
		add("Graded against the column", o.Gold)
		o.Match = cmp.Or(o.Match, contract.Words)
	} else {
		add("Graded against the pack", cmp.Or(o.Pack.Title, o.Pack.ID, "untitled"))
	}
	add("gold as", o.GoldAs)
	add("options from the column", o.Choices)
	add("item", o.Item)
	add("match", string(o.Match))
	add("extract", o.Extract.String())
	add("gold extract", o.GoldExtract.String())
	add("gold separator", o.GoldSeparator)
	add("answers from the column", o.AnswerColumn)
	add("sheet", j.sources[0].table.Sheet)
	return strings.Join(parts, "; ") + "."
}

// remarks is all that a reader should know about how the files were read.
func (s Summary) remarks() (texts []string) {
	for _, p := range s.LeftOut {
		texts = append(texts, "Left out: "+problem.Problem{File: p.File, Row: p.Row, Text: p.Text}.Error()+".")
	}
	for _, p := range s.Advice {
		texts = append(texts, "Warning: "+p.Text+".")
	}
	return append(texts, s.Notes...)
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
	if s.Doubtful > 0 {
		add("Doubtful", s.Doubtful, s.Total, "answers")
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
		{Title: "Row", Number: true}, {Title: "Id"}, {Title: "Item"}, {Title: "Answer"}, {Title: "Verdict"}, {Title: "Score", Number: true}, {Title: "Evidence"},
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
		t.Rows = append(t.Rows, []string{strconv.Itoa(e.Row()), cmp.Or(e.Learner().Name, r.ID), table.Clip(string(e.AppendTopic(nil)), table.Glimpse),
			table.Clip(e.Answer().String(), longestText), string(r.Verdict), FormatScore(r.Score), table.Clip(strings.Join(append(evidence, remarks(r)), " "), longestText)})
	}
	return report.Section{Title: title, Blocks: []report.Block{t}}
}
