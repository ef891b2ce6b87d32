package span

import (
	"slices"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/match/fold"
	"goldspan/engine/internal/match/lang"
)

// finder finds one way of writing a span.
type finder interface {
	// next returns the first occurrence that starts at or after from.
	next(a *Answer, from int) (Range, bool)
	// remarks tells what was forgiven in an occurrence, or what is doubtful about it.
	remarks(a *Answer, at Range) []Note
	// nearMiss tells what in the answer came close to being an occurrence.
	nearMiss(a *Answer) (Note, bool)
	// identity is equal for two finders that find the same text.
	identity(keepCase bool) string
}

// Span is a compiled [Spec].
type Span struct {
	Spec           Spec
	alternatives   []finder
	except         []finder
	aware, mayFail bool
	asked          *fold.Words
}

// Options are the settings that an item gives all its spans.
type Options struct {
	Mode Mode
	// Aware makes a negated mention not count.
	Aware bool
	// MayFail is true where it is no denial to say that the span's thing fails.
	MayFail bool
	// Typos and Forms are what is forgiven, unless that makes another word of the Vocabulary.
	Typos              int
	Forms, KeepAccents bool
	Vocabulary         *Vocabulary
	// Asked is the question, if any, whose words earn no credit. Question is the same for loose matching.
	Asked    *fold.Words
	Question *Question
	Lang     *lang.Language
	// Forbidden is true for a forbidden span. For a required one, Peers holds all that its rule requires.
	Forbidden bool
	Peers     []Spec
}

// Compile prepares a span. Its error is a [problem.Problem] on the span's line.
func Compile(spec Spec, o Options) (*Span, error) {
	s := &Span{Spec: spec, aware: o.Aware, mayFail: o.MayFail, asked: o.Asked}
	err := s.compileAlternatives(o)
	if o.Typos = 0; o.Mode == Loose {
		o.Mode = Words
	}
	if err == nil {
		s.except, err = textFinders(spec.Except, spec.Case, o)
	}
	if err != nil {
		p := problem.From(err)[0]
		p.Line = spec.Line
		return nil, p
	}
	return s, nil
}

func (s *Span) compileAlternatives(o Options) (err error) {
	if k := s.Spec.Kind(); k != nil {
		f, err := k.compile(s.Spec, o)
		s.alternatives = []finder{f}
		return err
	}
	if len(s.Spec.Any) == 0 {
		return errBlank
	}
	s.alternatives, err = textFinders(s.Spec.Any, s.Spec.Case, o)
	return err
}

var errBlank = problem.Problem{Text: "a span is blank", Hint: "give it some text, or remove it"}

func textFinders(texts []string, keepCase bool, o Options) (finders []finder, err error) {
	var own *Vocabulary
	if o.Typos > 0 || o.Forms {
		own = NewVocabulary(o.Lang, Spec{Any: texts})
	}
	for _, text := range texts {
		if fold.IsBlank([]byte(text)) {
			return nil, errBlank
		}
		if o.Mode == Literal {
			finders = append(finders, newLiteral(text, keepCase, o))
			continue
		}
		p, err := readPhrase(text, keepCase, o.Lang)
		if err != nil {
			return nil, err
		}
		if !o.Forbidden {
			p.setTelling(o.Lang, o.Asked)
		}
		p.keepAccents, p.slack = o.KeepAccents, newSlack(p, own, o)
		if o.Mode == Loose && !keepCase {
			finders = append(finders, newLoose(p, o))
		} else {
			finders = append(finders, p)
		}
	}
	return finders, nil
}

// Shadows reports whether s, as a forbidden span, is found wherever some alternative of required is.
func (s *Span) Shadows(required *Span) bool {
	if len(s.except) > 0 || s.Spec.Case && !required.Spec.Case {
		return false
	}
	for _, f := range s.alternatives {
		id := f.identity(s.Spec.Case)
		if slices.ContainsFunc(required.alternatives, func(r finder) bool { return r.identity(s.Spec.Case) == id }) {
			return true
		}
	}
	return false
}

// Identities has a key for each alternative. Spans that share no key do not shadow each other.
func (s *Span) Identities() []string {
	keys := make([]string, len(s.alternatives))
	for i, f := range s.alternatives {
		keys[i] = f.identity(false)
	}
	return keys
}

// In reports whether the answer has a mention that counts.
func (s *Span) In(a *Answer) bool {
	for _, f := range s.alternatives {
		if s.occurs(a, f, 0) {
			return true
		}
	}
	return false
}

// unconditional reports whether every occurrence counts.
func (s *Span) unconditional() bool { return !s.aware && len(s.except) == 0 }

func (s *Span) occurs(a *Answer, f finder, from int) bool {
	// Working out a place costs these finders more than finding does.
	if quick, ok := f.(interface{ occurs(*Answer) bool }); ok && s.unconditional() {
		return quick.occurs(a)
	}
	_, ok := s.nextOf(a, f, from)
	return ok
}

func (s *Span) nextOf(a *Answer, f finder, from int) (Range, bool) {
	for {
		r, ok := f.next(a, from)
		if !ok || !s.isExcepted(a, r) && !(s.aware && s.isDenied(a, r)) {
			return r, ok
		}
		from = r.Start + 1
	}
}

// Next returns, of the mentions that count and start at or after from, the one that ends first.
func (s *Span) Next(a *Answer, from int) (best Range, found bool) {
	for _, f := range s.alternatives {
		if r, ok := s.nextOf(a, f, from); ok && (!found || r.End < best.End) {
			best, found = r, true
		}
	}
	return best, found
}

// AppendAll adds every mention that counts, in no fixed order.
func (s *Span) AppendAll(ranges []Range, a *Answer) []Range {
	for _, f := range s.alternatives {
		for r, ok := s.nextOf(a, f, 0); ok; r, ok = s.nextOf(a, f, r.End) {
			ranges = append(ranges, r)
		}
	}
	return ranges
}

// SortRanges orders ranges by their start, the longest first.
func SortRanges(ranges []Range) {
	slices.SortFunc(ranges, func(x, y Range) int {
		if x.Start != y.Start {
			return x.Start - y.Start
		}
		return y.End - x.End
	})
}

// IsUsable reports whether the text of a, which is not blank, can stand as a span in a mode.
func IsUsable(a *Answer, mode Mode) bool { return mode == Literal || a.Words().Len() > 0 }
