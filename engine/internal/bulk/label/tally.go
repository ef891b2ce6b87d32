package label

import (
	"goldspan/engine/internal/bulk/batch"
	"goldspan/engine/internal/stats/agreement"
)

// Tally says how far the marking of a view has come, and how well the verdicts agree with it.
type Tally struct {
	Groups       int `json:"groups"`
	MarkedGroups int `json:"marked_groups"`
	// Weighed is how many of the table's commonest groups were ordered by doubt, if not all were.
	Weighed       int `json:"weighed"`
	Answers       int `json:"answers"`
	MarkedAnswers int `json:"marked_answers"`
	// Drawn counts the answers in the random sample. Gap is true if a skipped group keeps later marks out of it.
	Drawn int  `json:"drawn"`
	Gap   bool `json:"gap,omitempty"`
	// Agreement counts each marked answer, with the mark as its label. It is nil without marks.
	Agreement *agreement.Report `json:"agreement"`
	// Reviewed is about the whole table, whatever the view.
	Reviewed *batch.Review `json:"reviewed,omitempty"`
}

// Tally counts the marks.
func (s *Sample) Tally(v View) Tally {
	listed := s.order(v)
	t := Tally{Groups: len(listed), Weighed: len(listed), Drawn: len(s.Drawn(v.Item)), Reviewed: s.job.Review(s.Marks())}
	if s.weighed < len(s.groups) {
		t.Weighed = s.weighed
	}
	var pairs agreement.Tally
	for place, n := range listed {
		g := &s.groups[n]
		if t.Answers += int(g.count); v.isOpen(g) {
			continue
		}
		t.Gap = v.Order == Random && t.MarkedGroups < place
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
