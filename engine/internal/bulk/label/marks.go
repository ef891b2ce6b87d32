package label

import (
	"strings"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/bulk/batch"
	"goldspan/engine/internal/format/table"
	"goldspan/engine/internal/stats/agreement"
)

// Mark is a person's verdict on an answer, and so on all that fold to the same. It holds the answer as
// written, so that it outlasts a change to the table, the contract or the rules of folding.
type Mark struct {
	Item   string `json:"item"`
	Answer string `json:"answer"`
	// Label is "pass" or "fail", or empty to take a mark away.
	Label string `json:"label"`
}

// MarkFor describes the mark that would be put on the answer with an index.
func (s *Sample) MarkFor(index int, label string) Mark {
	e := s.job.At(index)
	return Mark{string(e.AppendTopic(nil)), e.Answer().String(), label}
}

// Apply sets marks in order, and returns how many of them are on answers that the table does not have.
func (s *Sample) Apply(marks []Mark) (unmatched int) {
	for _, m := range marks {
		s.key = append(s.key[:0], m.Item...)
		if n, ok := s.byKey[s.hash([]byte(m.Answer))]; ok {
			s.groups[n].mark = agreement.Parse([]byte(m.Label))
		} else {
			unmatched++
		}
	}
	return unmatched
}

// Marks gives each answer's mark. It is nil until the groups are ready, and for a nil sample.
func (s *Sample) Marks() batch.Marks {
	if s == nil || !s.Ready() {
		return nil
	}
	return func(index int) agreement.Opinion {
		if n := s.groupOf[index]; n != noGroup {
			return s.groups[n].mark
		}
		return agreement.Blank
	}
}

// Tally says how far the marking has come, and how well the verdicts agree with it.
type Tally struct {
	Groups       int `json:"groups"`
	MarkedGroups int `json:"marked_groups"`
	// Weighed is how many of the commonest groups were ordered by doubt.
	Weighed       int `json:"weighed"`
	Answers       int `json:"answers"`
	MarkedAnswers int `json:"marked_answers"`
	// Agreement counts each marked answer, with the mark as its label. It is nil without marks.
	Agreement *agreement.Report `json:"agreement"`
}

// Tally counts the marks.
func (s *Sample) Tally() Tally {
	t := Tally{Groups: len(s.groups), Weighed: s.weighed}
	var pairs agreement.Tally
	for i := range s.groups {
		g := &s.groups[i]
		if t.Answers += int(g.count); !g.mark.Decided() {
			continue
		}
		t.MarkedGroups++
		t.MarkedAnswers += int(g.count)
		for verdict, count := range [...]uint32{agreement.Pass: g.passes, agreement.Fail: g.fails, agreement.Unknown: g.count - g.passes - g.fails} {
			for range count {
				pairs.Add(g.mark, agreement.Opinion(verdict))
			}
		}
	}
	if t.MarkedGroups > 0 {
		t.Agreement = new(pairs.Report())
	}
	return t
}

// Read takes the marks out of a table with the columns answer, label or mark, and item or question.
// Without the last, they are for the item of the sample's first answer.
func (s *Sample) Read(data []byte) ([]Mark, error) {
	t, err := table.Open(data, table.Options{Expect: []string{"answer"}})
	if err != nil {
		return nil, err
	}
	answer, label, item := t.Find("answer"), t.Find("mark", "label"), t.Find("item", "question")
	if answer == table.None {
		return nil, t.Lacks("answer")
	}
	if label == table.None {
		return nil, t.Lacks("label")
	}
	marks, seen, rows := []Mark{}, map[Mark]bool{}, t.Rows()
	onlyItem := s.MarkFor(0, "").Item
	for rows.Next() {
		verdict := agreement.Parse(rows.Cell(label).Bytes)
		if verdict == agreement.Unrecognised {
			return nil, rows.Problem("the mark "+problem.Quote(rows.Cell(label).String())+" is no verdict", "marks are "+agreement.Vocabulary)
		}
		m := Mark{strings.TrimSpace(rows.Cell(item).String()), rows.Cell(answer).String(), verdict.String()}
		if item == table.None {
			m.Item = onlyItem
		}
		if verdict.Decided() && !seen[m] {
			marks, seen[m] = append(marks, m), true
		}
	}
	return marks, rows.Err()
}
