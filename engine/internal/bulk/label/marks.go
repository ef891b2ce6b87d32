package label

import (
	"cmp"
	"slices"
	"strings"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/bulk/batch"
	"goldspan/engine/internal/format/column"
	"goldspan/engine/internal/format/table"
	"goldspan/engine/internal/stats/agreement"
)

// Mark is a person's verdict on an answer, and so on all that fold to the same. It holds the question and
// the answer as written, so that it outlasts a change to the table, the pack or the rules of folding.
type Mark struct {
	Item     string `json:"item"`
	Question string `json:"question,omitempty"`
	Answer   string `json:"answer"`
	// Label is "pass" or "fail", or empty to take a mark away.
	Label string `json:"label" ts:"\"pass\" | \"fail\" | \"\""`
	// Drawn is true if it was given in the random order, with the verdict hidden.
	Drawn bool `json:"drawn,omitempty"`
	// At is when it was given, on any one clock. Of two stored marks on one answer, the later counts.
	At float64 `json:"at,omitempty"`
}

// Set marks the group of the answer with an index, and describes the mark. One that was drawn at
// random stays so when it is corrected.
func (s *Sample) Set(index int, label string, drawn bool) Mark {
	e := s.job.At(index)
	m := Mark{Item: string(e.AppendTopic(nil)), Question: questionOf(e), Answer: e.Answer().String(), Label: label, Drawn: drawn}
	if n := s.groupOf[index]; n != noGroup {
		m.Drawn = (drawn || s.groups[n].drawn) && label != ""
		s.put(&s.groups[n], m)
	}
	return m
}

// questionOf prefers the row's own question, which stays when the pack is changed.
func questionOf(e batch.Entry) string { return ends(cmp.Or(e.Questions()), storedEnds) }

func (s *Sample) put(g *group, m Mark) {
	if g.mark.Decided() {
		s.marked--
	}
	if g.mark = agreement.Parse([]byte(m.Label)); g.mark.Decided() {
		s.marked++
	}
	g.drawn = m.Drawn && g.mark.Decided()
}

// Marks gives each answer's mark. It is nil until there is one, and for a nil sample.
func (s *Sample) Marks() batch.Marks {
	if s == nil || s.marked == 0 {
		return nil
	}
	return func(index int) agreement.Opinion {
		if n := s.groupOf[index]; n != noGroup {
			return s.groups[n].mark
		}
		return agreement.Blank
	}
}

// Read takes the marks out of a table with the columns answer, label or mark, and item or question.
// Without the last, they are for the question of the sample's first answer.
func (s *Sample) Read(data []byte, words *agreement.Words) ([]Mark, error) {
	t, err := table.Open(data, table.Options{Expect: []string{"answer"}})
	if err != nil {
		return nil, err
	}
	answer, label, item := t.Find(column.Answer...), t.Find(slices.Concat([]string{"mark"}, column.Label)...), t.Find(slices.Concat(column.Item, column.Question)...)
	question, drawn := t.Find(column.Question...), t.Find(agreement.DrawnColumn)
	if answer == table.None {
		return nil, t.Lacks("answer")
	}
	if label == table.None {
		return nil, t.Lacks("label")
	}
	marks, seen, rows := []Mark{}, map[Mark]int{}, t.Rows()
	first := s.job.At(0)
	onlyItem, onlyQuestion := string(first.AppendTopic(nil)), questionOf(first)
	for rows.Next() {
		verdict := words.Parse(rows.Cell(label).Bytes)
		if verdict == agreement.Unrecognised {
			p := rows.Problem("the mark "+problem.Quote(rows.Cell(label).String())+" is no verdict", "marks are "+agreement.Vocabulary+"; name your own words for a fail and a pass")
			p.Code, p.Option = "no_verdict", "pass_word"
			return nil, p
		}
		if !verdict.Decided() {
			continue
		}
		m := Mark{Item: strings.TrimSpace(rows.Cell(item).String()), Question: ends(rows.Cell(question).String(), storedEnds),
			Answer: rows.Cell(answer).String(), Label: verdict.String()}
		if item == table.None {
			m.Item, m.Question = onlyItem, onlyQuestion
		}
		place, known := seen[m]
		if !known {
			place, seen[m], marks = len(marks), len(marks), append(marks, m)
		}
		marks[place].Drawn = marks[place].Drawn || rows.Cell(drawn).String() == agreement.AtRandom
	}
	return marks, rows.Err()
}
