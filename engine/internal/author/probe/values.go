package probe

import (
	"regexp"
	"slices"
	"strings"

	"goldspan/engine/internal/match/contract"
	"goldspan/engine/internal/match/span"
	"goldspan/engine/internal/match/value"
)

// misstatements names the finding for each wrong answer that a kind of span makes from its value.
var misstatements = map[string]struct{ kind, text string }{
	"hedge": {"hedge", "An answer that offers several values passes."},
	"sign":  {"sign", "The value passes with the other sign."},
	"unit":  {"wrong_unit", "The value passes with a wrong unit."},
	"bound": {"bound", "A bound passes for the value itself."},
	"part":  {"inside_value", "The value counts as a part of a larger one."},
}

// wrongValues puts a wrong statement of each value in the place of the right one.
func (s *subject) wrongValues(sd seed) (trials []trial) {
	for _, m := range sd.mentions {
		spec, mends := s.asValue(m.span)
		// A tolerance that takes in the other sign is a slip.
		spec.Tolerance = ""
		wrong := spec.Trials(s.language())
		// The answer is wrong only if it needed the span.
		if len(wrong) == 0 || s.compiled.Verdict([]byte(sd.withSpanAs(m.span, "…"))) == contract.Pass {
			continue
		}
		for _, w := range wrong {
			if said, isWrong := misstatements[w.Kind]; isWrong && s.shouldSee(w, m.span) {
				trials = append(trials, trial{kind: said.kind, answer: sd.withSpanAs(m.span, w.Answer), text: said.text, mends: mends})
			}
		}
	}
	return trials
}

// asValue reads a text that is a number as that number, where it is all that the item asks for.
func (s *subject) asValue(spec contract.Span) (contract.Span, []Mend) {
	if len(spec.Any) != 1 || len(s.Required) != 1 || s.Match == contract.Literal || s.Extract.Kind != "" || !value.IsNumber(spec.Any[0]) {
		return spec, nil
	}
	number := contract.Span{Number: spec.Any[0], Hint: spec.Hint}
	return number, []Mend{s.replacing("Grade it as a number", spec, number), noOthers, nothingElse}
}

// shouldSee reports whether the item means to fail a misstatement. Another span may ask for the other
// sign, and an extract that picks one number out of an answer is not meant to read what stands around it.
func (s *subject) shouldSee(w value.Trial, spec contract.Span) bool {
	if w.Kind == "sign" {
		return !slices.ContainsFunc(s.requiredSpans(), func(other contract.Span) bool {
			return other.Label() != spec.Label() && s.finds(other, w.Answer)
		})
	}
	return s.Extract.Kind != "last_number" && s.Extract.Kind != "regex"
}

// closingWord is the last word of a clause, which after a number may be its unit.
var closingWord = regexp.MustCompile(`^ ?([\pL°][^\s,;]*?)[.!]?(?:[,;]|$|\. )`)

// unaskedUnit is for a bare number that has a unit in every example, so that the author takes one for granted.
func (s *subject) unaskedUnit() []trial {
	if len(s.Required) != 1 || s.Required[0].Number == "" || len(s.Required[0].Unit) > 0 || s.Extract.Kind == "last_number" {
		return nil
	}
	spec, unit := s.Required[0], ""
	for _, sd := range s.seeds {
		if unit = s.unitIn(sd); unit == "" {
			return nil
		}
	}
	quantity := spec
	quantity.Number, quantity.Quantity = "", spec.Number+" "+unit
	for _, w := range quantity.Trials(s.language()) {
		if said := misstatements[w.Kind]; w.Kind == "unit" && unit != "" {
			return []trial{{kind: said.kind, answer: s.presented(w.Answer), text: said.text,
				mends: []Mend{s.replacing("Ask for the quantity "+quote(quantity.Quantity), spec, quantity)}}}
		}
	}
	return nil
}

// unitIn gives the unit after the first mention in an author's example, or "".
func (s *subject) unitIn(sd seed) string {
	if !sd.written || len(sd.mentions) == 0 {
		return ""
	}
	after := strings.TrimLeft(sd.answer[sd.mentions[0].start:], "+-−0123456789.,")
	if m := closingWord.FindStringSubmatch(after); m != nil {
		if _, err := value.Read(value.Quantity, "1 "+m[1], s.language()); err == nil {
			return m[1]
		}
	}
	return ""
}

// stricterValues are the mends for a question that gives the value and asks for it in another form or unit.
func (s *subject) stricterValues() (mends []Mend) {
	if len(s.Required) != 1 {
		return nil
	}
	spec := s.Required[0]
	for _, form := range span.Forms {
		if next := spec; spec.Kind().Takes("form") && spec.Form == "" {
			next.Form = form
			mends = append(mends, s.replacing("Use form: "+form, spec, next))
		}
	}
	if number, unit, ok := strings.Cut(spec.Quantity, " "); ok {
		next := spec
		next.Quantity, next.Number, next.Unit = "", number, []string{unit}
		mends = append(mends, s.replacing("Ask for the unit "+quote(unit)+" itself", spec, next))
	}
	return mends
}
