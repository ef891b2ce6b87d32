package contract

import (
	"bytes"

	"goldspan/engine/internal/match/span"
)

// explainArrangement notes spans that are out of order, and words that whole or only rule out.
func (g *grading) explainArrangement(r *rule) {
	if g.item.Ordered && (g.count(r.required) < r.needed && r.needed == r.required.len() || g.count(r.required) >= r.needed && !g.isInOrder(g.a, r)) {
		g.explainOrder(r)
	}
	if r.needed == 0 || g.count(r.required) < r.needed {
		return
	}
	if g.item.Whole {
		if at, extra := g.leftOver(g.a, r); extra {
			g.note(span.Note{Code: span.NotWhole, Cause: span.Extra, Range: at,
				Text: g.quote(at) + " is extra: this question asks for the answer and nothing else."}, "")
			return
		}
	}
	if g.item.Only {
		if at, extra := g.a.Extra(g.spansOf(r.required)); extra {
			g.note(span.Note{Code: span.NotOnly, Cause: span.Extra, Range: at,
				Text: g.quote(at) + " is extra: the answer may list nothing besides what was asked for."}, "")
		}
	}
}

func (g *grading) quote(at span.Range) string { return span.Quote(g.a.Text()[at.Start:at.End]) }

func (g *grading) explainOrder(r *rule) {
	var previous span.Range
	for i := r.required.from; i < r.required.to; i++ {
		if !g.present[i] {
			continue
		}
		s := g.set.Spans[i]
		if at, ok := s.Next(g.a, previous.End); ok {
			previous = at
			continue
		}
		at, _ := s.Next(g.a, 0)
		g.note(span.Note{Code: span.OutOfOrder, Cause: span.Order, Range: at,
			Text: g.quote(at) + " is out of order: it must come after " + g.quote(previous) + "."}, s.Spec.Label())
	}
}

// explainExact marks an exact answer, or notes one that differs only in what other modes forgive.
func (g *grading) explainExact() {
	text := g.a.Text()
	all := span.Range{End: len(text)}
	if len(g.item.Exact) > 0 && g.exactHolds(text) {
		g.mark(RequiredHighlight, string(text), all)
		return
	}
	for _, want := range g.item.Exact {
		w := g.lang.Read(want)
		var how, cause string
		switch have := g.a.Words().Key; {
		case bytes.Equal(have, w.Key):
			how, cause = span.Difference(text, []byte(want)), g.a.CauseOf(want)
		case w.Len() > 0 && bytes.Contains(have, w.Key):
			how, cause = "it says more than was asked for", span.Extra
		default:
			continue
		}
		g.note(span.Note{Code: span.NearMiss, Cause: cause, Range: all, Text: g.quote(all) + " is close, but an exact check compares byte for byte: " + how + "."}, want)
		return
	}
}
