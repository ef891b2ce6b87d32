package contract

import (
	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/match/span"
)

// nearMissBudget bounds the search for near misses, in spans times bytes of the answer.
const nearMissBudget = 2 << 20

// grading gathers one result. Its places are byte offsets in the graded part until it is finished.
type grading struct {
	*Contract
	a       *span.Answer
	present []bool
	result  Result
}

// Grade gives the verdict on an answer with its evidence.
func (c *Contract) Grade(answer string) Result {
	switch {
	case c.parts != nil:
		return c.gradeParts(answer)
	case c.choices != nil:
		return c.gradeChoices(answer)
	}
	g := grading{Contract: c, a: span.Borrow([]byte(answer)), present: make([]bool, len(c.roles))}
	defer g.a.Release()
	g.result = emptyResult(c.item.ID, Fail, "")
	part, ok := c.narrow(g.a)
	if ok {
		present := c.set.Present(g.a)
		best := c.bestRule(g.a, present)
		if g.result.Doubtful = c.isDoubtful(g.a, present, best); best != nil {
			g.result.Verdict, g.result.Score = verdictOf(best.credit == 1), best.credit
			g.result.hint(best.hint)
		}
		for _, i := range present {
			g.present[i] = true
		}
	}
	r := g.closestRule(ok)
	g.list(r)
	switch {
	case ok:
		g.explain(r)
	case c.extract.Kind == "":
		g.result.Reason = "the answer is blank"
	default:
		part = span.Range{}
		g.result.Reason = "the answer has no " + c.extract.sought() + " to grade"
		g.note(span.Note{Code: span.NothingExtracted, Cause: span.NoPart, Range: span.Range{End: len(answer)},
			Text: "Nothing was graded: " + g.result.Reason + "."}, "")
	}
	if ok && c.extract.Kind != "" {
		g.mark(ExtractedHighlight, "", span.Range{End: part.End - part.Start})
	}
	g.result.place(answer, part.Start)
	return g.result
}

// GradeExample grades one of the item's examples.
func (c *Contract) GradeExample(e Example) Result {
	result := Ungraded(c.item.ID, NotText(jsonscan.None))
	if e.Answer != nil {
		result = c.Grade(*e.Answer)
	}
	result.ID = e.Name
	return result
}

func (g *grading) count(e extent) int {
	n := 0
	for _, present := range g.present[e.from:e.to] {
		if present {
			n++
		}
	}
	return n
}

// closestRule is the rule of full credit that the evidence is about: the first that holds, or else
// the one with the fewest faults and then the most spans found.
func (g *grading) closestRule(hasPart bool) *rule {
	var best *rule
	leastFaults, mostFound := 0, 0
	for i := range g.rules {
		r := &g.rules[i]
		if r.credit < 1 {
			continue
		}
		found := g.count(r.required)
		faults := max(r.needed-found, 0) + g.count(r.forbidden)
		if faults == 0 && hasPart && g.isArranged(g.a, r) {
			return r
		}
		if best == nil || faults < leastFaults || faults == leastFaults && found > mostFound {
			best, leastFaults, mostFound = r, faults, found
		}
	}
	return best
}

// list fills in the counts, the missing and forbidden spans, and the hints that go with them.
func (g *grading) list(r *rule) {
	result := &g.result
	found := g.count(r.required)
	result.Found, result.Needed = min(found, r.needed), r.needed
	add := func(list *[]string, e extent, present bool) {
		for i := e.from; i < e.to; i++ {
			if spec := g.set.Spans[i].Spec; g.present[i] == present {
				*list = append(*list, spec.Label())
				result.hint(spec.Hint)
			}
		}
	}
	if found < r.needed && g.golds != nil {
		result.Missing = append(result.Missing, g.golds...)
	} else if found < r.needed {
		add(&result.Missing, r.required, false)
	}
	add(&result.ForbiddenHits, g.banned, true)
	add(&result.ForbiddenHits, r.forbidden, true)
	if len(g.item.Exact) > 0 {
		if result.Needed++; g.exactHolds(g.a.Text()) {
			result.Found++
		} else {
			result.Missing = append(result.Missing, g.item.Exact[0])
		}
	}
	if result.Verdict == Fail {
		result.hint(g.item.Hint)
	}
}

func (g *grading) note(n span.Note, label string) {
	// A note on what was forgiven quotes the span, which is no secret once the answer passes.
	n.Spoiler = n.Spoiler && (n.Code != span.Forgave || g.result.Verdict != Pass)
	g.result.Notes = append(g.result.Notes, Note{n.Code, n.Text, n.Start, n.End, label, n.Minor, n.Cause, n.Spoiler, n.TeX})
}

func (g *grading) mark(kind, label string, at span.Range) {
	g.result.Marks = append(g.result.Marks, Highlight{kind, label, at.Start, at.End, string(g.a.Text()[at.Start:at.End])})
	g.a.Claimed = append(g.a.Claimed, at)
}

func (g *grading) explain(r *rule) {
	budget := nearMissBudget
	var unseen []*span.Span
	for _, e := range [...]extent{r.required, g.banned, r.forbidden} {
		for i := e.from; i < e.to; i++ {
			s := g.set.Spans[i]
			if !g.present[i] {
				if budget -= len(g.a.Text()) * max(len(s.Spec.Any), 1); budget < 0 && len(unseen) > 0 {
					continue
				}
			}
			if !g.explainSpan(s, g.roles[i]) && (g.roles[i].forbidden || g.result.Found < g.result.Needed) {
				unseen = append(unseen, s)
			}
		}
	}
	for _, s := range unseen {
		if n, ok := s.NearMiss(g.a); ok {
			g.note(n, s.Spec.Label())
		}
	}
	g.explainArrangement(r)
	g.explainExact()
}

// explainSpan marks a span's mentions, and reports whether it occurs at all.
func (g *grading) explainSpan(s *span.Span, r role) bool {
	kind := RequiredHighlight
	if r.forbidden {
		kind = ForbiddenHighlight
	}
	mentions, notes := s.Evidence(g.a)
	for _, at := range mentions {
		g.mark(kind, s.Spec.Label(), at)
	}
	for _, n := range notes {
		g.note(n, s.Spec.Label())
	}
	if !r.forbidden {
		for _, n := range s.ValueNotes(g.a) {
			g.note(n, s.Spec.Label())
		}
	}
	return len(mentions)+len(notes) > 0
}
