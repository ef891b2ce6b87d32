package calibrate

import (
	"bytes"
	"fmt"
	"slices"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/table"
	"goldspan/engine/internal/stats/agreement"
)

// sample gathers the judge's verdicts on all rows, and the labels of those that were drawn at random.
type sample struct {
	// drawn is the column that says how each row came to be labelled. Without one, the user's word stands for all.
	drawn int
	// marks is true for the columns of a file of marks, which has the one above only if any were drawn at random.
	marks bool
	tally agreement.Tally
	// random and chosen count the labelled rows, and last is the number of the last random one.
	random, chosen, last int
	// undecided counts the drawn rows whose label is neither pass nor fail.
	undecided int
}

func newSample(t *table.Table) *sample {
	return &sample{drawn: t.Find(agreement.DrawnColumn), marks: slices.Equal(t.Columns, []string{"id", "item", "question", "answer", "label", "verdict"})}
}

// saysRandom reads a cell of the column that says how a row was drawn.
func saysRandom(cell table.Cell) bool {
	return bytes.EqualFold(bytes.TrimSpace(cell.Bytes), []byte(agreement.AtRandom)) || agreement.Parse(cell.Bytes) == agreement.Pass
}

func (s *sample) add(rows *table.Rows, label, judge agreement.Opinion) {
	switch {
	case label == agreement.Blank:
	case s.drawn != table.None && !saysRandom(rows.Cell(s.drawn)):
		s.chosen, label = s.chosen+1, agreement.Blank
	case label.Decided():
		s.random, s.last = s.random+1, rows.Number()
	default:
		s.undecided++
	}
	s.tally.Add(label, judge)
}

// correct adds the corrected rate to a result.
func (s *sample) correct(r *Result) (err error) {
	if s.random == 0 && s.chosen > 0 || s.marks && s.random == r.Rows {
		return problem.Problem{
			Code: "not_random",
			Text: "the table shows that its marks were not drawn at random, so they cannot stand for the other answers",
			Hint: "mark answers in random order",
		}
	}
	if r.Corrected, err = s.tally.Corrected(); err != nil {
		return err
	}
	note := func(applies bool, format string, n int) {
		if applies {
			r.Notes = append(r.Notes, fmt.Sprintf(format, n))
		}
	}
	note(s.chosen > 0, "Labelled rows that were not drawn at random: %d. The corrected rate leaves their labels out.", s.chosen)
	note(s.undecided > 0, "Drawn rows whose label is neither pass nor fail: %d. If those were the hard ones, the corrected rate is off.", s.undecided)
	note(s.drawn == table.None && s.last == s.random && s.random < r.Rows,
		"The labelled rows are the first %d of the table. They are a random sample only if it was shuffled.", s.random)
	return nil
}

// holdsRandomSample reports whether the table itself says that some row was drawn at random.
func holdsRandomSample(t *table.Table) bool {
	drawn := table.Index(t.Columns, agreement.DrawnColumn)
	for rows := t.Rows(); drawn != table.None && rows.Next(); {
		if saysRandom(rows.Cell(drawn)) {
			return true
		}
	}
	return false
}
