package calibrate

import (
	"fmt"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/table"
	"goldspan/engine/internal/stats/agreement"
)

// side is one of the two columns under comparison.
type side struct {
	table.Field
	words  *agreement.Words
	survey agreement.Survey
	// decided is true once a cell has held a pass or a fail.
	decided bool
	// stray is the first cell outside the vocabulary.
	stray *problem.Problem
}

// useWords gives the user's words to the sides that have need of them, or to both if neither has.
// So a 1 can be the worst step of one side's scale, and a pass on the other side.
func useWords(t *table.Table, words *agreement.Words, sides ...*side) {
	needed := false
	for _, s := range sides {
		for rows := t.Rows(); words != nil && s.words == nil && rows.Next(); {
			if cell := rows.At(s.Field).Bytes; agreement.Parse(cell) == agreement.Unrecognised && words.Parse(cell).Decided() {
				s.words, needed = words, true
			}
		}
	}
	for _, s := range sides {
		if !needed {
			s.words = words
		}
	}
}

func (s *side) read(rows *table.Rows) agreement.Opinion {
	cell := rows.At(s.Field)
	opinion := s.words.Parse(cell.Bytes)
	s.survey.Add(cell.Bytes, opinion)
	s.decided = s.decided || opinion.Decided()
	if opinion == agreement.Unrecognised && s.stray == nil {
		text := "the column " + problem.Quote(s.Name) + " holds " + problem.Quote(cell.String()) + ", which is no verdict"
		s.stray = new(rows.Problem(text, "verdicts are "+agreement.Vocabulary+"; name other words for a fail and for a pass"))
		s.stray.Code, s.stray.Option = "no_verdict", "pass_word"
	}
	return opinion
}

// show gives the current cell's opinion in words, or the cell itself if it holds none.
func (s *side) show(rows *table.Rows) string {
	cell := rows.At(s.Field)
	if opinion := s.words.Parse(cell.Bytes); opinion != agreement.Unrecognised {
		return opinion.String()
	}
	return problem.Quote(cell.String())
}

// conclude refuses a column that turned out to hold no verdicts, and notes one that holds something else as well.
func (s *side) conclude() (notes []string, err error) {
	if err := s.survey.Check(s.Name); err != nil {
		return nil, err
	}
	switch {
	case s.stray == nil:
		return nil, nil
	case !s.decided:
		return nil, *s.stray
	}
	return []string{fmt.Sprintf("In row %d, %s. Such rows count as unknown.", s.stray.Row, s.stray.Text)}, nil
}
