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
	noOthers     = Mend{"Use only: true", contract.Item{Only: true}}
	forgiveTypo  = Mend{"Use typos: 1", contract.Item{Typos: 1}}
	forgiveForms = Mend{"Use forms: true", contract.Item{Forms: true}}
	keepAccents  = Mend{"Use accents: keep", contract.Item{Accents: "keep"}}
	wholeTerm    = Mend{"Use match: words, with typos and forms", contract.Item{Match: contract.Words, Typos: 1, Forms: true}}
)

func (m Mend) apply(it contract.Item) contract.Item {
	it.Match, it.Negation = cmp.Or(m.Set.Match, it.Match), cmp.Or(m.Set.Negation, it.Negation)
	it.Ordered, it.Whole = it.Ordered || m.Set.Ordered, it.Whole || m.Set.Whole
	it.Only, it.Forms = it.Only || m.Set.Only, it.Forms || m.Set.Forms
	it.Typos, it.Accents = cmp.Or(m.Set.Typos, it.Typos), cmp.Or(m.Set.Accents, it.Accents)
	if m.Set.Parts != nil {
		it.Parts = m.Set.Parts
	}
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

// mostMends is how many are offered for one finding.
const mostMends = 2

// offer gives a finding the first mends that clear it and leave the right answers passing.
func (s *subject) offer(f *Finding, mends []Mend, clears func(*contract.Contract) bool) {
	var sound []Mend
	for _, m := range mends {
		mended, err := contract.Compile(m.apply(s.Item))
		fails := func(sd seed) bool {
			// An answer that was put together from the spans changes with them.
			if !sd.written && (m.Set.Required != nil || m.Set.Or != nil || m.Set.Parts != nil) {
				sd.answer = (&subject{Item: mended.Item(), compiled: mended}).plainestAnswer()
			}
			return mended.Verdict([]byte(sd.answer)) != contract.Pass
		}
		if err == nil && clears(mended) && s.keepsExamples(mended) && !slices.ContainsFunc(s.seeds, fails) {
			if sound = append(sound, m); len(sound) == mostMends {
				break
			}
		}
	}
	if len(sound) > 0 {
		f.Mend, f.OtherMends = &sound[0], sound[1:]
	}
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
