package stated

import (
	"slices"
	"sort"
	"strings"

	"goldspan/engine/internal/match/value/expr"
)

// IsInside reports whether the number between two offsets is only a part of a larger value, as 4 is of 4√2,
// "4 million" and "minus 4". It is false for the numbers of a date, a time or a score, which are no sums.
func (t *Text) IsInside(start, end int) bool {
	i := sort.Search(len(t.Values), func(i int) bool { return t.Values[i].To > start })
	for ; i < len(t.Values) && t.Values[i].From < end; i++ {
		if v := &t.Values[i]; v.Start < end && start < v.End {
			return v.Role == Part && t.isByOperator(v) || t.isInside(v.Node, start, end)
		}
	}
	return false
}

// isByOperator is false where it is only a dash, a slash or a bracket that joins a value to something else.
func (t *Text) isByOperator(v *Value) bool {
	return slices.ContainsFunc([]*expr.Token{t.token(v.first - 1), t.token(v.next)}, func(token *expr.Token) bool {
		return token.Has(expr.Command) || token.Kind == expr.Unknown || token.Is(expr.Sign, "^")
	})
}

func (t *Text) isInside(n *expr.Node, start, end int) bool {
	for n.Op >= expr.Tuple || n.Op == expr.Quantity {
		i := sort.Search(len(n.Args), func(i int) bool { return n.Args[i].End > start })
		if i == len(n.Args) {
			return true // the power of a unit
		}
		n = n.Args[i]
	}
	if n.End-n.Start > 80 || n.Is(expr.Add, "mixed") && (n.Start < start || end < n.End) {
		return true
	}
	around := t.Source[min(n.Start, start):start] + t.Source[end:max(n.End, end)]
	if n.Op == expr.Neg && n.Start < start && !strings.Contains(around, "- ") {
		return true
	}
	// A letter that stands apart may be an initial or a word.
	if n.Op == expr.Mul && !slices.ContainsFunc(n.Args, func(m *expr.Node) bool {
		return m.Op != expr.Symbol && m.Op != expr.Number && !m.Bracketed || m.Op == expr.Symbol && (m.Start == end || m.End == start)
	}) && !strings.ContainsAny(around, `*×·\`) {
		return false
	}
	return n.Op != expr.Opaque && strings.Trim(around, "0123456789-–/:.,()!$+ ") != "" || strings.Contains(strings.TrimPrefix(around, "+"), "+")
}
