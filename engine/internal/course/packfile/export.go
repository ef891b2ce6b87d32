package packfile

import (
	"cmp"
	"slices"
	"strings"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/course/bank"
	"goldspan/engine/internal/course/pack"
)

// Exported is a pack as the file of a question bank.
type Exported struct {
	Text string `json:"text"`
	// Extension ends the file's name, with its dot.
	Extension string `json:"extension"`
	// Exported counts the questions in Text.
	Exported int `json:"exported"`
	bank.Losses
}

// ExportFormats names the formats that [Export] writes.
func ExportFormats() (names []string) {
	for _, f := range bankFormats {
		if f.Write != nil {
			names = append(names, f.Name)
		}
	}
	slices.Sort(names)
	return names
}

// Export writes a pack's items in the format of a question bank.
func Export(p *pack.Pack, format string) (Exported, error) {
	i := slices.IndexFunc(bankFormats, func(f *bank.Format) bool { return f.Name == format && f.Write != nil })
	if i < 0 {
		return Exported{}, problem.Problem{Text: "a bank is written as " + strings.Join(ExportFormats(), " or ") + ", not as " + problem.Quote(format), Code: "unknown_format"}
	}
	questions := make([]bank.Question, len(p.Items))
	for i, it := range p.Items {
		questions[i] = bank.FromItem(p.Contract(it.ID))
	}
	e := Exported{Text: bankFormats[i].Write(p.Title, questions), Extension: bankFormats[i].Extension, Losses: bank.NoLosses()}
	for i := range questions {
		if e.Record(&questions[i]) {
			e.Exported++
		}
	}
	if len(p.Lesson) > 0 || p.Lab != nil || p.Intro != "" {
		e.Changed = append(e.Changed, bank.Loss{Name: cmp.Or(p.Title, "the course"), Reason: "a bank holds only questions, and no introduction, lesson or lab"})
	}
	return e, nil
}
