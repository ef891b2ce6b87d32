package probe

import (
	"cmp"
	"slices"
	"strings"

	"goldspan/engine/internal/match/contract"
	"goldspan/engine/internal/match/span"
)

// Mend is a change to an item that clears a finding.
type Mend struct {
	// Text says what it does, as an instruction.
	Text string `json:"text"`
	// Set holds the keys to replace, and no others.
	Set contract.Item `json:"set"`
}

var (
	useWords     = Mend{"Use match: words", contract.Item{Match: contract.Words}}
	readNegation = Mend{"Use negation: aware", contract.Item{Negation: contract.Aware}}
	keepOrder    = Mend{"Use ordered: true", contract.Item{Ordered: true}}
	nothingElse  = Mend{"Use whole: true", contract.Item{Whole: true}}
)

func (m Mend) apply(it contract.Item) contract.Item {
	it.Match, it.Negation = cmp.Or(m.Set.Match, it.Match), cmp.Or(m.Set.Negation, it.Negation)
	it.Ordered, it.Whole = it.Ordered || m.Set.Ordered, it.Whole || m.Set.Whole
	if m.Set.Required != nil {
		it.Required = m.Set.Required
	}
	if m.Set.Forbidden != nil {
		it.Forbidden = m.Set.Forbidden
	}
	if m.Set.Or != nil {
		it.Or = m.Set.Or
	}
	return it
}

// firstMend returns the first mend that clears a finding and leaves the right answers passing, or nil.
func (s *subject) firstMend(mends []Mend, clears func(*contract.Contract) bool) *Mend {
	for _, m := range mends {
		mended, err := contract.Compile(m.apply(s.Item))
		fails := func(sd seed) bool {
			// An answer that was put together from the spans changes with them.
			if !sd.written && m.Set.Required != nil {
				sd.answer = (&subject{Item: mended.Item()}).plainestAnswer()
			}
			return mended.Verdict([]byte(sd.answer)) != contract.Pass
		}
		if err == nil && clears(mended) && s.keepsExamples(mended) && !slices.ContainsFunc(s.seeds, fails) {
			return &m
		}
	}
	return nil
}

// keepsExamples reports whether every example that holds now holds under another contract too.
func (s *subject) keepsExamples(other *contract.Contract) bool {
	return !slices.ContainsFunc(s.Examples, func(e contract.Example) bool {
		return e.Answer != nil && s.compiled.Verdict([]byte(*e.Answer)) == e.Expect && other.Verdict([]byte(*e.Answer)) != e.Expect
	})
}

// replacing is the mend that puts one span in place of another, wherever that stands.
func (s *subject) replacing(text string, old, next contract.Span) Mend {
	isOld := func(spec contract.Span) bool { return spec.Label() == old.Label() }
	m := Mend{Text: text}
	replace := func(spans []contract.Span) []contract.Span {
		i := slices.IndexFunc(spans, isOld)
		if i < 0 {
			return nil
		}
		return slices.Replace(slices.Clone(spans), i, i+1, next)
	}
	m.Set.Required, m.Set.Forbidden = replace(s.Required), replace(s.Forbidden)
	rules := slices.Clone(s.Or)
	for i, r := range rules {
		if required := replace(r.Required); required != nil {
			rules[i].Required, m.Set.Or = required, rules
		}
		if forbidden := replace(r.Forbidden); forbidden != nil {
			rules[i].Forbidden, m.Set.Or = forbidden, rules
		}
	}
	return m
}

func (s *subject) forbidding(texts []string) Mend {
	forbidden, quoted := slices.Clone(s.Forbidden), make([]string, len(texts))
	for i, text := range texts {
		forbidden, quoted[i] = append(forbidden, span.Text(text)), quote(text)
	}
	return Mend{"Forbid " + listed(quoted, "and"), contract.Item{Forbidden: forbidden}}
}

// listed joins texts as in "a, b or c".
func listed(texts []string, conjunction string) string {
	last := len(texts) - 1
	if last < 1 {
		return strings.Join(texts, "")
	}
	return strings.Join(texts[:last], ", ") + " " + conjunction + " " + texts[last]
}
