package batch

import (
	"fmt"
	"slices"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/table"
	"goldspan/engine/internal/stats/agreement"
)

// ItemCounts holds the verdicts on one item's answers.
type ItemCounts struct {
	Item string `json:"item"`
	Counts
	// Score is the mean of the answers' scores.
	Score    float64 `json:"score"`
	Doubtful int     `json:"doubtful"`
	// CommonWrong lists the commonest wrong answers. It is nil until they have been looked for.
	CommonWrong []WrongAnswer `json:"common_wrong,omitzero"`
}

// WrongAnswer is the wrong answers to one question that say the same.
type WrongAnswer struct {
	// Answer is their commonest spelling, or the text of the option that they pick.
	Answer string `json:"answer"`
	// Count counts each learner once, whichever of their tries it was.
	Count int `json:"count"`
	// Part counts the parts of a question from 1.
	Part int `json:"part,omitempty"`
	// Spellings lists a few other ways in which it was written.
	Spellings []string `json:"spellings,omitempty"`
	// Cut is true if the answer is too long to be given whole.
	Cut bool `json:"cut,omitempty"`
}

// Summary is what a grading shows as a whole.
type Summary struct {
	// Total counts the answers, which in a form are several a row.
	Total  int    `json:"total"`
	Counts Counts `json:"counts"`
	// Score is the mean of the answers' scores.
	Score float64 `json:"score"`
	// Doubtful counts the answers that a person should look at.
	Doubtful int `json:"doubtful"`
	// Reviewed is there once a person has marked some answers.
	Reviewed *Review `json:"reviewed,omitempty"`
	// Items lists the pack's items that were answered, in its order.
	Items []ItemCounts `json:"items"`
	// Expected counts the answers with an expected verdict, and Unmet those that got another.
	Expected int `json:"expected"`
	Unmet    int `json:"unmet"`
	// Agreement compares the verdicts with the label column, if one was named.
	Agreement *agreement.Report `json:"agreement,omitempty"`
	// Files counts the files that were graded, and LeftOut names each of the others with its fault.
	Files   int               `json:"files"`
	LeftOut []problem.Problem `json:"left_out"`
	// Advice says why the results may be wrong, each with the option that would mend it.
	Advice []problem.Problem `json:"advice,omitempty"`
	// Notes say what was assumed or passed over in reading.
	Notes []string `json:"notes"`
}

// Summary describes the answers graded so far.
func (j *Job) Summary() Summary {
	all := &j.tally
	s := Summary{Total: all.total(), Counts: all.Counts, Score: all.meanScore(), Doubtful: all.doubtful, Items: []ItemCounts{},
		Expected: all.expected, Unmet: all.unmet, Files: len(j.sources),
		LeftOut: append([]problem.Problem{}, j.leftOut...), Advice: j.advice(), Notes: j.allNotes()}
	for i, it := range all.items {
		if it.total() > 0 {
			s.Items = append(s.Items, ItemCounts{Item: j.items.all[i].ID, Counts: it.Counts, Score: it.meanScore(), Doubtful: it.doubtful})
		}
	}
	if j.options.Label != "" {
		s.Agreement = new(all.labels.Report())
	}
	return s
}

func (j *Job) allNotes() []string {
	notes := append(j.notesOfFiles(), j.notes...)
	add := func(format string, args ...any) { notes = append(notes, fmt.Sprintf(format, args...)) }
	if j.grader.golds.listInText {
		add(`Gold cells such as ["a", "b"] were read as lists of right answers.`)
	}
	if n := j.tally.otherItems; n > 0 && !j.options.MarksOnly {
		add("Rows whose item is not in the pack: %d. They are unknown.", n)
	}
	if n := j.tally.notText; n > 0 {
		add("Answers that are not text: %d. They are unknown; in JSON, put a number in quotes to have it graded.", n)
	}
	return notes
}

// notesOfFiles gives each note once, with the files that it is about unless it is about them all.
func (j *Job) notesOfFiles() []string {
	notes, about := []string{}, map[string][]string{}
	for _, s := range j.sources {
		for _, note := range j.notesOf(s) {
			if about[note] == nil {
				notes = append(notes, note)
			}
			about[note] = append(about[note], s.Name)
		}
	}
	for i, note := range notes {
		switch files := about[note]; {
		case len(files) >= len(j.sources):
		case len(files) == 1:
			notes[i] = files[0] + ": " + note
		default:
			notes[i] = fmt.Sprintf("%s and %d more: %s", files[0], len(files)-1, note)
		}
	}
	return notes
}

func (j *Job) notesOf(s *source) []string {
	notes := slices.Concat(s.pass.Notes(), s.notes)
	if j.items != nil && len(j.items.all) == 1 && !s.form && s.columns.item == table.None && s.columns.question != table.None {
		notes = append(notes, "Every row was graded against the pack's only item, "+problem.Quote(j.items.all[0].ID)+", whatever its question.")
	}
	if stray := s.labels.stray; stray != nil {
		notes = append(notes, fmt.Sprintf("In row %d, %s. Such rows are left out of the agreement.", stray.Row, stray.Text))
	}
	return notes
}
