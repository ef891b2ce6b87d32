package value

import (
	"slices"

	"goldspan/engine/internal/match/value/equal"
	"goldspan/engine/internal/match/value/expr"
	"goldspan/engine/internal/match/value/stated"
)

// Forgiven says in what way a hit is not the value as its author wrote it, or returns "".
func (s *Search) Forgiven(h Hit) string {
	if h.node == nil {
		return ""
	}
	s.refill()
	n := h.node
	bare, given := n.Bare()
	_, wanted := s.node.Bare()
	if s.Kind == Number && wanted == nil && equal.Same(&s.calc, s.node, bare, s.rulesFor(bare)) {
		n = bare
	}
	switch outcome := equal.Explain(&s.calc, s.node, n, s.rules); {
	case !outcome.Equal && s.Figures > 0:
		return equal.Rounding
	case outcome.Equal && outcome.Cause != "":
		return outcome.Cause
	case !s.Numbers:
	case s.Kind == Quantity && !given.Is(wanted):
		return Converted
	case s.Kind == Number && s.Text.Source[bare.Start:bare.End] != s.Spec.Text:
		return Spelling
	}
	return ""
}

// Shown is how the value that an answer gives was read.
type Shown struct {
	Reading
	Start, End int
	// Witness is where it differs from the wanted one, or "".
	Witness string
}

// longestShown is the length of the longest value that is shown, in bytes.
const longestShown = 600

// Show reads back the first hit, or else what the text gives as its answer.
func (s *Search) Show(hits []Hit) (Shown, bool) {
	var n *expr.Node
	if len(hits) > 0 {
		n = hits[0].node
	} else if values := s.Text.Answer(s.Several); len(values) > 0 && !slices.ContainsFunc(values, func(v stated.Value) bool { return v.Role == stated.Part }) {
		n = stated.List(values)
	}
	if n == nil || s.node == nil || n.End-n.Start > longestShown {
		return Shown{}, false
	}
	shown := Shown{Reading: readingOf(n), Start: n.Start, End: s.Text.Closed(n.Start, n.End)}
	if len(hits) == 0 && !s.Numbers {
		shown.Witness = equal.Witness(s.node, n, s.rules)
	}
	return shown, true
}

// Key is the same for texts that give equal values as their answers. It is "" for one that states none.
func (s *Search) Key(several bool) string {
	values := s.Text.Answer(several || s.Several)
	if len(values) == 0 || slices.ContainsFunc(values, func(v stated.Value) bool { return v.Role != stated.Stated }) {
		return ""
	}
	return equal.Key(stated.List(values))
}
