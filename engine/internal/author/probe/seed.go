package probe

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf16"

	"goldspan/engine/internal/match/contract"
	"goldspan/engine/internal/match/span"
)

// These bounds keep an item's probe quick enough to run on each keystroke.
const (
	mostSeeds    = 4
	mostMentions = 12
	mostParts    = 20
	longestSeed  = 4 << 10
)

// seed is an answer that passes, with the places where it names a required span.
type seed struct {
	answer   string
	mentions []mention
	// written is true of an author's example, and false of an answer put together from the spans.
	written bool
	// denies is true if the answer rightly denies a span, as in "it has no cycles".
	denies bool
}

type mention struct {
	span       contract.Span
	text       string
	start, end int
}

func newSubject(c *contract.Contract, scripted bool) *subject {
	s := &subject{Item: c.Item(), compiled: c, scripted: scripted}
	for _, e := range s.Examples {
		if e.Answer != nil && e.Expect == contract.Pass && len(s.seeds) < mostSeeds {
			s.addSeed(*e.Answer, true)
		}
	}
	if len(s.seeds) == 0 {
		s.addSeed(s.plainestAnswer(), false)
	}
	return s
}

func (s *subject) addSeed(answer string, written bool) {
	if len(answer) > longestSeed {
		return
	}
	result := s.compiled.Grade(answer)
	if result.Verdict != contract.Pass {
		return
	}
	sd := seed{answer: answer, written: written, denies: slices.ContainsFunc(result.Notes, func(n contract.Note) bool { return n.Code == span.Negated })}
	units, required, end := utf16.Encode([]rune(answer)), s.requiredSpans(), 0
	for _, m := range result.Marks {
		start := len(string(utf16.Decode(units[:m.Start])))
		i := slices.IndexFunc(required, func(spec contract.Span) bool { return spec.Label() == m.Span })
		if m.Kind == contract.RequiredHighlight && i >= 0 && start >= end && strings.HasPrefix(answer[min(start, len(answer)):], m.Text) && len(sd.mentions) < mostMentions {
			end = start + len(m.Text)
			sd.mentions = append(sd.mentions, mention{required[i], m.Text, start, end})
		}
	}
	if len(s.Exact) > 0 && len(sd.mentions) == 0 && s.Extract.Kind == "" {
		sd.mentions = []mention{{span.Text(answer), answer, 0, len(answer)}}
	}
	s.seeds = append(s.seeds, sd)
}

// plainestAnswer lists the required spans, for an item that has no example to start from.
func (s *subject) plainestAnswer() string {
	switch {
	case len(s.Parts) > 0:
		var texts []string
		for _, part := range s.compiled.Parts() {
			texts = append(texts, (&subject{Item: part.Item()}).plainestAnswer())
		}
		return listOf(texts)
	case len(s.Choices) > 0:
		return s.presented(s.picking(isCorrect))
	case len(s.Exact) > 0:
		return s.presented(s.Exact[0])
	}
	required := s.Required
	if first := slices.IndexFunc(s.Or, passes); len(required) == 0 && first >= 0 {
		required = s.Or[first].Required
	}
	var parts []string
	for _, spec := range required[:cmp.Or(s.AtLeast, len(required))] {
		parts = append(parts, spec.Sample())
	}
	return s.presented(strings.Join(parts, ", "))
}

// presented puts an answer where the item's extract looks for it.
func (s *subject) presented(answer string) string {
	switch s.Extract.Kind {
	case "boxed", "final":
		return `\boxed{` + answer + "}"
	case "after":
		return s.Extract.Argument + " " + answer
	}
	return answer
}

// passes reports whether a rule gives full credit. Any other describes a wrong answer.
func passes(r contract.Rule) bool { return r.Credit == nil || *r.Credit == 1 }

// requiredSpans lists those of every rule that passes.
func (s *subject) requiredSpans() []contract.Span {
	spans := slices.Clone(s.Required)
	for _, r := range s.Or {
		if passes(r) {
			spans = append(spans, r.Required...)
		}
	}
	return spans
}

// rewritten is the seed with each mention replaced.
func (sd seed) rewritten(change func(mention) string) string {
	var b strings.Builder
	at := 0
	for _, m := range sd.mentions {
		b.WriteString(sd.answer[at:m.start] + change(m))
		at = m.end
	}
	return b.String() + sd.answer[at:]
}

// withSpanAs is the seed with the mentions of one span replaced.
func (sd seed) withSpanAs(spec contract.Span, text string) string {
	return sd.rewritten(func(m mention) string {
		if m.span.Label() == spec.Label() {
			return text
		}
		return m.text
	})
}

// facts lists the first mention of each span.
func (sd seed) facts() (texts []string) {
	seen := map[string]bool{}
	for _, m := range sd.mentions {
		if !seen[m.span.Label()] {
			seen[m.span.Label()], texts = true, append(texts, m.text)
		}
	}
	return texts
}

// finds reports whether a span of the item, taken alone, is found in a text.
func (s *subject) finds(spec contract.Span, text string) bool {
	alone := s.alone(spec)
	return alone != nil && alone.Verdict([]byte(text)) == contract.Pass
}

// found gives the first part of a text that a span finds, or "".
func (s *subject) found(spec contract.Span, text string) string {
	if alone := s.alone(spec); alone != nil {
		if marks := alone.Grade(text).Marks; len(marks) > 0 {
			return marks[0].Text
		}
	}
	return ""
}

// alone is the contract that asks for one span only, or nil.
func (s *subject) alone(spec contract.Span) *contract.Contract {
	mode := s.Match
	if mode == contract.Loose {
		mode = contract.Words
	}
	alone, err := contract.Compile(contract.Item{Match: mode, Lang: s.Lang, Accents: s.Accents, Required: []contract.Span{spec}})
	if err != nil {
		return nil
	}
	return alone
}

func quote(text string) string { return span.Quote([]byte(text)) }
