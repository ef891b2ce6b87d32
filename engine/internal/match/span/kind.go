package span

import (
	"slices"

	"goldspan/engine/internal/match/lang"
	"goldspan/engine/internal/match/value"
)

// Kind is one kind of span other than plain text. All that the engine knows of a kind starts here.
type Kind struct {
	// Key names the kind in a pack, and its column in a spreadsheet of questions.
	Key string
	// Options lists the further keys that only some kinds take.
	Options []string
	// Field is where a span of this kind keeps what its author typed.
	Field func(*Spec) *string
	// Sample gives an answer that holds the span.
	Sample func(Spec) string

	compile func(Spec, Options) (finder, error)
}

// Kinds lists them, in the order of messages and of a spreadsheet's template.
var Kinds = []*Kind{regexKind, numberKind, quantityKind, mathKind, formulaKind, wildcardKind}

// Kind returns the span's kind, or nil for plain text.
func (s *Spec) Kind() *Kind {
	for _, k := range Kinds {
		if *k.Field(s) != "" {
			return k
		}
	}
	return nil
}

// Takes reports whether a key that only some kinds take belongs to k, which is nil for plain text.
func (k *Kind) Takes(option string) bool { return k != nil && slices.Contains(k.Options, option) }

// Sample gives an answer that holds the span.
func (s Spec) Sample() string {
	if k := s.Kind(); k != nil {
		return k.Sample(s)
	}
	return s.Label()
}

// Trials lists a right answer to a value span and some wrong ones, in a language. It is empty for any other span.
func (s Spec) Trials(l *lang.Language) []value.Trial {
	if v := valueSpec(s, Options{Lang: l}); v.Kind != "" {
		return v.Trials()
	}
	return nil
}
