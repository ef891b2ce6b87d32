package span

import (
	"goldspan/engine/internal/match/value"
	"goldspan/engine/internal/match/value/final"
)

// Sought describes the answer that some rules ask for, so that it can be picked out of a longer one.
type Sought struct {
	// first is the first value that is asked for, and numbers is true if a span of text is a number.
	first          *valueFinder
	numbers, words bool
	several        bool
}

// Add takes the spans that one rule requires.
func (s *Sought) Add(required []*Span) {
	s.several = s.several || len(required) > 1
	for _, span := range required {
		switch f, isValue := span.alternatives[0].(*valueFinder); {
		case isValue && f.Value:
			if s.first == nil {
				s.first = f
			}
		case len(span.Spec.Any) > 0 && IsNumber(span.Spec.Any[0]):
			s.numbers = true
		default:
			s.words = true
		}
	}
}

// describe also gives up the answer's own reading, whose memory the search takes over.
func (s Sought) describe(a *Answer) (d final.Sought) {
	if a.values.readAs = nil; s.first != nil {
		d = s.first.Sought
	} else {
		d.Options = value.NumberOptions(a.lang)
	}
	d.Value, d.Several = !s.words && (s.first != nil || s.numbers), d.Several || s.several
	return d
}

// Final finds the final answer of a worked solution.
func (a *Answer) Final(s Sought) Range {
	return Range(final.Answer(&a.values.text, a.source(), s.describe(a)))
}

// LastBox finds the inside of the last \boxed{…}.
func (a *Answer) LastBox(s Sought) Range {
	return Range(final.Box(&a.values.text, a.source(), s.describe(a)))
}

// LastNumber finds the last number, with its unit if one is asked for.
func (a *Answer) LastNumber(s Sought) Range {
	return Range(final.Number(&a.values.text, a.source(), s.describe(a)))
}

// ValueKey is the same for answers that give equal values. It is "" unless a value is all that is sought, and one is stated.
func (a *Answer) ValueKey(s Sought) string {
	if s.first == nil || s.words {
		return ""
	}
	return s.first.searchIn(a).Key(s.several)
}
