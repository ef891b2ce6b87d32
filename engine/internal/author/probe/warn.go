package probe

import (
	"regexp"
	"slices"
	"strings"

	"goldspan/engine/internal/match/contract"
	"goldspan/engine/internal/match/fold"
)

// warnings read the contract itself. Each gives an answer that shows what it means.
var warnings = []func(*subject) []trial{
	(*subject).supplied, (*subject).onlyForbidden, (*subject).forbiddenInside, (*subject).foldedCase,
	(*subject).bars, (*subject).partOfTerm, (*subject).foldedAccents, (*subject).guessable,
}

// supplied passes over a question that has to name its answer: one that offers options or asks for an order.
// Under whole, an answer has to pick the span out, which copying the question does not do.
func (s *subject) supplied() (trials []trial) {
	if s.Question == "" || s.Extract.Kind != "" || s.Whole || s.wantsOrder() {
		return nil
	}
	spans := s.requiredSpans()
	spans = slices.DeleteFunc(spans, func(spec contract.Span) bool { return !s.finds(spec, s.Question) })
	if len(spans) == 0 {
		return nil
	}
	options := strings.Join(s.offered().all, "\n")
	for _, spec := range spans {
		if s.finds(spec, options) {
			continue
		}
		t := trial{kind: "question_supplies", span: spec.Label(), answer: s.Question}
		given, left := spec.Label(), spec
		left.Any = slices.DeleteFunc(slices.Clone(spec.Any), func(text string) bool {
			one := spec
			one.Any = []string{text}
			if !s.finds(one, s.Question) {
				return false
			}
			given = text
			return true
		})
		t.text = "The question supplies " + quote(given) + ", so finding it in an answer shows nothing."
		if found := s.found(spec, s.Question); len(spec.Any) == 0 && found != given {
			t.text = "The question supplies " + quote(found) + ", which counts as " + quote(given) + ", so finding it in an answer shows nothing."
		}
		if len(left.Any) > 0 {
			t.mends = append(t.mends, s.replacing("Stop accepting "+quote(given), spec, left))
		}
		if others := slices.DeleteFunc(slices.Clone(s.Required), func(other contract.Span) bool { return other.Label() == spec.Label() }); len(others) > 0 {
			t.mends = append(t.mends, Mend{"Stop requiring " + quote(spec.Label()), contract.Item{Required: others}})
		}
		trials = append(trials, t)
	}
	return trials
}

func (s *subject) onlyForbidden() []trial {
	open := len(s.Required)+len(s.Or) == 0 || slices.ContainsFunc(s.Or, func(r contract.Rule) bool { return len(r.Required) == 0 && passes(r) })
	if !open || len(s.Exact)+len(s.Choices) > 0 {
		return nil
	}
	return []trial{{kind: "only_forbidden", answer: s.presented("I have no idea."),
		text: "Nothing is required, so any answer passes that avoids the forbidden spans."}}
}

func (s *subject) forbiddenInside() (trials []trial) {
	check := func(required, forbidden []contract.Span) {
		if len(required) == 0 || len(forbidden) == 0 {
			return
		}
		// One contract for them all keeps the work linear in the number of spans.
		bans, err := contract.Compile(contract.Item{Match: s.Match, Negation: s.Negation, Lang: s.Lang, Accents: s.Accents, Forbidden: forbidden})
		for _, spec := range required {
			for _, text := range textsOf(spec) {
				if err != nil || fold.IsBlank([]byte(text)) || bans.Verdict([]byte(text)) == contract.Pass {
					continue
				}
				hits := bans.Grade(text).ForbiddenHits
				for _, ban := range forbidden {
					if slices.Contains(hits, ban.Label()) {
						trials = append(trials, s.banInside(ban, text))
					}
				}
			}
		}
	}
	check(s.requiredSpans(), s.Forbidden)
	for _, r := range s.Or {
		check(r.Required, r.Forbidden)
	}
	return trials
}

// textsOf lists an answer for each alternative of a span.
func textsOf(spec contract.Span) []string {
	if len(spec.Any) > 0 {
		return spec.Any
	}
	return []string{spec.Sample()}
}

func (s *subject) banInside(ban contract.Span, required string) trial {
	next := ban
	next.Except = append(slices.Clone(ban.Except), required)
	return trial{kind: "forbidden_inside_required", span: ban.Label() + " in " + required, answer: s.presented(required),
		text:  "The forbidden " + quote(ban.Label()) + " stands inside the required " + quote(required) + ", so an answer that has it fails.",
		mends: []Mend{s.replacing("Allow it inside "+quote(required), ban, next)}}
}

// meaningfulCase is notation, and the capitals and units that are another word or unit in lower case.
var meaningfulCase = regexp.MustCompile(`(?:^|[^\pL])[OΘΩ] ?\(|^(?:A|I|OR|AND|NOT|IT|US|WHO|CO|Co|[KMGT]b(?:/s|ps)?|m[WVAJ]|M[WVAJ])$`)

func caseCarriesMeaning(text string) bool { return meaningfulCase.MatchString(text) }

func (s *subject) foldedCase() (trials []trial) {
	if len(s.Exact) > 0 {
		return nil
	}
	for _, spec := range s.requiredSpans() {
		i := slices.IndexFunc(spec.Any, caseCarriesMeaning)
		// Where the span is the whole answer, a lone "a" can only be the option.
		if i < 0 || spec.Case || s.Whole && len(spec.Any[i]) == 1 {
			continue
		}
		next, folded := spec, strings.ToLower(spec.Any[i])
		next.Case = true
		trials = append(trials, trial{kind: "case_folded", span: spec.Label(), answer: s.presented(folded),
			text:  "Case is ignored, so " + quote(folded) + " counts as " + quote(spec.Any[i]) + ", and means something else.",
			mends: []Mend{s.replacing("Keep the case of "+quote(spec.Any[i]), spec, next)}})
	}
	return trials
}
