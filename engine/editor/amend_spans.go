package editor

import (
	"regexp"
	"slices"
	"strings"

	"goldspan/engine/internal/match/contract"
	"goldspan/engine/internal/match/span"
)

// rewording works out the changes to an item of spans that take in one answer.
type rewording struct {
	// compiled has the settings that a part inherits, which written leaves out.
	compiled *contract.Contract
	written  contract.Item
	// text is the part of the answer that is graded.
	text   string
	result contract.Result
}

func newRewording(c *contract.Contract, written contract.Item, answer string, r contract.Result) rewording {
	for _, m := range r.Marks {
		if m.Kind == contract.ExtractedHighlight {
			answer = m.Text
		}
	}
	return rewording{c, written, answer, r}
}

func (w rewording) ways(hint string) []contract.Item {
	if hint != "" {
		return w.hinting(hint)
	}
	it := w.written
	if len(it.Exact) > 0 && !slices.Contains(it.Exact, w.text) {
		it.Exact = append(slices.Clone(it.Exact), w.text)
	}
	it.Forbidden = w.unbanned()
	ways := []contract.Item{it}
	for _, s := range w.spans() {
		// A span that the right answer holds too would let in much more than this answer.
		if s.Regex != "" || !w.isInRightAnswer(s) {
			ways = append(ways, accepting(it, s)...)
		}
	}
	return ways
}

// spans lists those that could stand for the answer: the same kind of value, its words, and the answer alone.
func (w rewording) spans() (spans []contract.Span) {
	text := strings.TrimSuffix(strings.Join(strings.Fields(w.text), " "), ".")
	if required := w.written.Required; len(required) == 1 && required[0].Kind() != nil && required[0].Regex == "" {
		like := contract.Span{Unit: required[0].Unit}
		*required[0].Kind().Field(&like) = text
		spans = append(spans, like)
		if len(like.Unit) > 0 {
			like.Number, _, _ = strings.Cut(text, " ")
			spans = append(spans, like, contract.Span{Quantity: text})
		}
	} else {
		spans = append(spans, span.Text(text))
	}
	return append(spans, contract.Span{Regex: `^\s*` + strings.ReplaceAll(regexp.QuoteMeta(text), " ", `\s+`) + `[\s.]*$`})
}

func (w rewording) isInRightAnswer(s contract.Span) bool {
	it := w.compiled.Item()
	alone, err := contract.Compile(contract.Item{Match: it.Match, Lang: it.Lang, Required: []contract.Span{s}})
	return err == nil && slices.ContainsFunc(it.Required, func(right contract.Span) bool {
		return alone.Verdict([]byte(right.Sample())) == contract.Pass
	})
}

func (w rewording) isHit(s contract.Span) bool {
	return slices.Contains(w.result.ForbiddenHits, s.Label())
}

// unbanned gives the forbidden spans without one that is the answer, and with the answer excepted from the others.
func (w rewording) unbanned() []contract.Span {
	text := strings.TrimSuffix(strings.TrimSpace(w.text), ".")
	spans := slices.DeleteFunc(slices.Clone(w.written.Forbidden), func(s contract.Span) bool {
		return len(s.Any) < 2 && strings.EqualFold(s.Label(), text)
	})
	for i, s := range spans {
		if w.isHit(s) {
			spans[i].Except = append(slices.Clone(s.Except), text)
		}
	}
	return spans
}

// asksFor reports whether a rule is about one span and no other.
func asksFor(s contract.Span) func(contract.Rule) bool {
	return func(r contract.Rule) bool {
		return len(r.Forbidden) == 0 && len(r.Required) == 1 && len(r.Required[0].Any) < 2 && strings.EqualFold(r.Required[0].Label(), s.Label())
	}
}

func accepting(it contract.Item, s contract.Span) (ways []contract.Item) {
	it.Or = slices.DeleteFunc(slices.Clone(it.Or), asksFor(s))
	if len(it.Required) == 1 && len(it.Required[0].Any) > 0 && len(s.Any) > 0 {
		next, wider := it, it.Required[0]
		wider.Any = slices.Concat(wider.Any, s.Any)
		next.Required = []contract.Span{wider}
		ways = append(ways, next)
	}
	it.Or = append(it.Or, contract.Rule{Required: []contract.Span{s}})
	return append(ways, it)
}

// hinting puts the hint on a forbidden span that the answer holds, or on a rule of its own that earns nothing more.
func (w rewording) hinting(hint string) (ways []contract.Item) {
	if i := slices.IndexFunc(w.written.Forbidden, w.isHit); i >= 0 {
		it := w.written
		it.Forbidden = slices.Clone(it.Forbidden)
		it.Forbidden[i].Hint = hint
		return []contract.Item{it}
	}
	spans := w.spans()
	for _, s := range spans {
		it := w.written
		rule := contract.Rule{Required: []contract.Span{s}, Credit: &w.result.Score, Hint: hint}
		// A broad span would hand the credit of this answer to others.
		if others := slices.DeleteFunc(slices.Clone(it.Or), asksFor(s)); w.result.Score == 0 || s.Regex != "" || len(others) < len(it.Or) {
			it.Or = append(slices.Clone(others), rule)
			ways = append(ways, it)
			it.Or = slices.Insert(others, 0, rule)
			ways = append(ways, it)
		}
	}
	it, alone := w.written, spans[len(spans)-1]
	alone.Hint = hint
	it.Forbidden = append(slices.Clone(it.Forbidden), alone)
	if w.result.Verdict == contract.Fail {
		ways = append(ways, it)
	}
	return ways
}
