package regrade

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"goldspan/engine/internal/base/report"
	"goldspan/engine/internal/evals/audit"
	"goldspan/engine/internal/match/contract"
)

// Sentence is the finding in words.
func (f *Figures) Sentence() string {
	return fmt.Sprintf("%d of %s flipped: %d from pass to fail, %d from fail to pass. The honest rate was %s, and is now %s.",
		f.Flipped, audit.Plural(f.Regraded, "regraded answer"), f.FalseGreens, f.FalseReds, f.Before, f.After)
}

// ways lists the different ways in which the subtasks were graded, with all that was chosen filled in.
func (g *graders) ways() (ways []Options) {
	for _, s := range g.stretches {
		if !slices.Contains(ways, s.Options) {
			ways = append(ways, s.Options)
		}
	}
	if ways == nil {
		return []Options{g.Options}
	}
	return ways
}

// GradedAs says what was graded against what, with all that was chosen from the log.
func (f *Figures) GradedAs() string {
	var methods []string
	for _, o := range f.graders.ways() {
		methods = append(methods, o.Method())
	}
	return strings.Join(methods, " In other subtasks: ")
}

// Method says what was graded against what.
func (o Options) Method() string {
	text := "Graded each answer"
	if o.ToolAnswer {
		text = "Graded each answer that the tool extracted"
	}
	if o.Pack != nil {
		text += " against the pack"
	} else {
		text += " against the log's targets"
	}
	for _, setting := range [][2]string{{"targets read as", o.As}, {"match", string(o.Match)}, {"extract", o.Extract.String()}, {"extract from targets", o.GoldExtract.String()}} {
		if setting[1] != "" {
			text += "; " + setting[0] + ": " + setting[1]
		}
	}
	return text + "."
}

// Why puts a flip's evidence on one line.
func (f Flip) Why() string {
	var parts []string
	add := func(label string, texts ...string) {
		for _, text := range texts {
			parts = append(parts, label+" "+strconv.Quote(Excerpt(text)))
		}
	}
	for _, mark := range f.Evidence.Marks {
		if label := map[string]string{contract.ExtractedHighlight: "graded part", contract.RequiredHighlight: "found"}[mark.Kind]; label != "" {
			add(label, mark.Text)
		}
	}
	add("missing", f.Evidence.Missing...)
	add("forbidden", f.Evidence.ForbiddenHits...)
	for _, note := range f.Evidence.Notes {
		if !note.Minor {
			parts = append(parts, note.Text)
		}
	}
	if len(parts) == 0 {
		return f.Evidence.Reason
	}
	return strings.Join(parts, "; ")
}

// Graded is the text that the flip's evidence is about.
func (f *Figures) Graded(flip Flip) string {
	if f.OfTool {
		return *flip.ToolAnswer
	}
	return *flip.Answer
}

// Excerpt keeps the two ends of a long text.
func Excerpt(text string) string {
	const end = 120
	if len(text) <= 2*end {
		return text
	}
	return strings.ToValidUTF8(text[:end], "") + " … " + strings.ToValidUTF8(text[len(text)-end:], "")
}

// Sections lays a regrading out for a report. Each title starts with the prefix.
func (f *Figures) Sections(prefix string) []report.Section {
	flips := report.Table{
		Columns: []report.Column{{Title: "Task"}, {Title: "Attempt", Number: true}, {Title: "Flip"}, {Title: "Answer"}, {Title: "Evidence"}},
		Total:   f.Flipped,
	}
	for _, flip := range f.List("", 0, report.MostRows) {
		flips.Rows = append(flips.Rows, []string{
			flip.Task, strconv.Itoa(flip.Attempt.Attempt), flip.Recorded.String() + " → " + flip.Verdict.String(), Excerpt(f.Graded(flip)), flip.Why(),
		})
	}
	rate := func(label string, r audit.Rate) report.Figure {
		return report.Figure{Label: label, Value: audit.Share(r.Rate), Detail: fmt.Sprintf("%d of %d attempts", r.Passes, r.Of)}
	}
	return []report.Section{
		{Title: prefix + "The honest rate", Blocks: []report.Block{
			report.Paragraph(f.GradedAs()),
			report.Figures{rate("As recorded", f.Before), rate("Regraded", f.After)},
			audit.NoteBlock(f.Notes), audit.CountBars(f.Counts, f.Declared),
		}},
		{Title: prefix + "Flips", Blocks: []report.Block{report.Paragraph(f.Sentence()), flips}},
	}
}
