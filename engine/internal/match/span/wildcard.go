package span

import (
	"bytes"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/base/spelling"
)

// wildcardKind is the short answer of a learning platform: the whole answer, in which * stands for any text.
var wildcardKind = &Kind{
	Key:   "wildcard",
	Field: func(s *Spec) *string { return &s.Wildcard },
	Sample: func(s Spec) string {
		return strings.Join(strings.Fields(strings.Join(WildcardPieces(s.Wildcard), " ")), " ")
	},
	compile: newWildcard,
}

// WildcardPieces gives the text before, between and after a pattern's wildcards. \* is an asterisk.
func WildcardPieces(pattern string) []string {
	pieces := []string{""}
	for i, piece := range strings.Split(strings.TrimSpace(pattern), "*") {
		if last := &pieces[len(pieces)-1]; i == 0 {
			*last = piece
		} else if before, escaped := strings.CutSuffix(*last, `\`); escaped {
			*last = before + "*" + piece
		} else {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

type wildcardFinder struct {
	pieces   []string
	keepCase bool
}

func newWildcard(s Spec, _ Options) (finder, error) {
	f := &wildcardFinder{pieces: WildcardPieces(s.Wildcard), keepCase: s.Case}
	if strings.TrimSpace(strings.Join(f.pieces, "")) == "" {
		return nil, problem.Problem{Text: "the wildcard " + problem.Quote(s.Wildcard) + " matches any answer", Hint: `write \* for an asterisk`}
	}
	for i, piece := range f.pieces {
		f.pieces[i] = composed(piece, s.Case)
	}
	return f, nil
}

// composed composes accents, as the platforms do, and forgives nothing else but case.
func composed(text string, keepCase bool) string {
	if text = norm.NFC.String(text); keepCase {
		return text
	}
	return strings.Map(func(r rune) rune { return unicode.ToLower(unicode.ToUpper(r)) }, text)
}

// wholeOf is all of an answer but the white space around it.
func wholeOf(a *Answer) Range {
	end := len(bytes.TrimRightFunc(a.text, unicode.IsSpace))
	return Range{Start: end - len(bytes.TrimSpace(a.text)), End: end}
}

func (f *wildcardFinder) matches(text string) bool {
	rest, ok := strings.CutPrefix(text, f.pieces[0])
	if len(f.pieces) == 1 {
		return ok && rest == ""
	}
	for _, piece := range f.pieces[1 : len(f.pieces)-1] {
		if ok {
			_, rest, ok = strings.Cut(rest, piece)
		}
	}
	return ok && strings.HasSuffix(rest, f.pieces[len(f.pieces)-1])
}

func (f *wildcardFinder) next(a *Answer, from int) (Range, bool) {
	at := wholeOf(a)
	return at, from <= at.Start && at.Start < at.End && f.matches(composed(string(a.text[at.Start:at.End]), f.keepCase))
}

func (f *wildcardFinder) identity(keepCase bool) string {
	return "wildcard " + composed(strings.Join(f.pieces, "\x00"), keepCase)
}

func (f *wildcardFinder) remarks(*Answer, Range) []Note { return nil }

func (f *wildcardFinder) nearMiss(a *Answer) (Note, bool) {
	at := wholeOf(a)
	text := composed(string(a.text[at.Start:at.End]), false)
	anyCase := wildcardFinder{pieces: slices.Clone(f.pieces)}
	for i, piece := range f.pieces {
		anyCase.pieces[i] = composed(piece, false)
	}
	want := []rune(strings.Join(anyCase.pieces, ""))
	switch slips := min(len(want)/4, 2); {
	case at.Start == at.End:
	case anyCase.matches(text):
		return missedBy(a, at, []string{"case counts here"}), true
	case len(want) > 1 && (&wildcardFinder{pieces: slices.Concat([]string{""}, anyCase.pieces, []string{""})}).matches(text):
		return Note{Code: NotWhole, Range: at, Text: "The answer has more in it than was asked for."}, true
	case spelling.Distance([]rune(text), want, slips) <= slips:
		return missedBy(a, at, []string{difference([]byte(text), []byte(string(want)), false)}), true
	}
	return Note{}, false
}
