package batch

import (
	"fmt"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/table"
	"goldspan/engine/internal/stats/agreement"
)

// Counts holds how many answers got each verdict.
type Counts struct {
	Pass    int `json:"pass"`
	Fail    int `json:"fail"`
	Unknown int `json:"unknown"`
	// NothingExtracted counts those of the failed answers that had no part to grade.
	NothingExtracted int `json:"nothing_extracted"`
}

func (c *Counts) add(s state) {
	switch {
	case s&passed != 0:
		c.Pass++
	case s&unknown != 0:
		c.Unknown++
	case s&nothingExtracted != 0:
		c.NothingExtracted++
		fallthrough
	default:
		c.Fail++
	}
}

func (c Counts) total() int { return c.Pass + c.Fail + c.Unknown }

// ItemCounts holds the verdicts on one item's answers.
type ItemCounts struct {
	Item string `json:"item"`
	Counts
}

// Summary is what a grading shows as a whole.
type Summary struct {
	// Total counts the answers, which in a form are several a row.
	Total  int    `json:"total"`
	Counts Counts `json:"counts"`
	// Items lists the pack's items that were answered, in its order.
	Items []ItemCounts `json:"items"`
	// Expected counts the answers with an expected verdict, and Unmet those that got another.
	Expected int `json:"expected"`
	Unmet    int `json:"unmet"`
	// Agreement compares the verdicts with the label column, if one was named.
	Agreement *agreement.Report `json:"agreement,omitempty"`
	// Notes say what was assumed or passed over in reading.
	Notes []string `json:"notes"`
}

// Summary describes the answers graded so far.
func (j *Job) Summary() Summary {
	s := Summary{Total: j.counts.total(), Counts: j.counts, Items: []ItemCounts{},
		Expected: j.checks.expected, Unmet: j.checks.unmet, Notes: j.allNotes()}
	if j.items != nil {
		for _, it := range j.items.all {
			if it.counts.total() > 0 {
				s.Items = append(s.Items, ItemCounts{it.ID, it.counts})
			}
		}
	}
	if j.columns.label != table.None {
		s.Agreement = new(j.checks.tally.Report())
	}
	return s
}

func (j *Job) allNotes() []string {
	notes := append(j.pass.Notes(), j.notes...)
	add := func(format string, args ...any) { notes = append(notes, fmt.Sprintf(format, args...)) }
	if j.items != nil && len(j.items.all) == 1 && !j.form && j.columns.item == table.None && j.columns.question != table.None {
		add("Every row was graded against the pack's only item, %s, whatever its question.", problem.Quote(j.items.all[0].ID))
	}
	if j.golds.listInText {
		add(`Gold cells such as ["a", "b"] were read as lists of right answers.`)
	}
	if j.otherItems > 0 {
		add("Rows whose item is not in the pack: %d. They are unknown.", j.otherItems)
	}
	if j.notText > 0 {
		add("Answers that are not text: %d. They are unknown; in JSON, put a number in quotes to have it graded.", j.notText)
	}
	if stray := j.checks.stray; stray != nil {
		add("In row %d, %s. Such rows are left out of the agreement.", stray.Row, stray.Text)
	}
	return notes
}
