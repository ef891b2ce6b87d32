package probe

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"goldspan/engine/internal/match/contract"
	"goldspan/engine/internal/match/span"
)

// Alternatives splits a text such as "BFS|breadth-first", whose bars would have to be typed. It gives nil
// where they look like notation, as in |x|, P(A|B) or a || b.
func Alternatives(text string) (texts []string) {
	if !strings.Contains(text, "|") {
		return nil
	}
	for part := range strings.SplitSeq(text, "|") {
		count := func(brackets string) int {
			return strings.Count(part, brackets[:1]) - strings.Count(part, brackets[1:])
		}
		if part = strings.TrimSpace(part); part == "" || count("()") != 0 || count("[]") != 0 || count("{}") != 0 {
			return nil
		}
		texts = append(texts, part)
	}
	return texts
}

// bars passes over a span that an example shows to be meant as it is written.
func (s *subject) bars() (trials []trial) {
	for _, spec := range slices.Concat(s.requiredSpans(), s.Forbidden) {
		for i, text := range spec.Any {
			texts := Alternatives(text)
			if texts == nil || slices.ContainsFunc(s.Examples, func(e contract.Example) bool { return e.Answer != nil && strings.Contains(*e.Answer, "|") }) {
				continue
			}
			next := spec
			next.Any = slices.Replace(slices.Clone(spec.Any), i, i+1, texts...)
			trials = append(trials, trial{kind: "bar_in_span", span: text, answer: s.presented(texts[0]),
				text:  "The bar in " + quote(text) + " is a character that an answer must have, and does not mean “or”.",
				mends: []Mend{s.replacing("Make them alternatives", spec, next)}})
		}
	}
	return trials
}

// partOfTerm is about loose, which is right to take a surname for a name, but not a word for a term.
func (s *subject) partOfTerm() (trials []trial) {
	if s.Match != contract.Loose || len(s.Required) != 1 {
		return nil
	}
	for _, text := range s.Required[0].Any {
		words := strings.Fields(text)
		if len(words) != 2 || strings.ContainsFunc(words[1], unicode.IsUpper) {
			continue
		}
		for _, word := range words {
			answer := s.presented(word)
			if s.compiled.Verdict([]byte(answer)) == contract.Pass && !s.finds(s.Required[0], word) && !s.isFiller(words) {
				trials = append(trials, trial{kind: "part_of_term", span: text, answer: answer,
					text: "Under loose, " + quote(word) + " alone counts as " + quote(text) + ".", mends: []Mend{wholeTerm}})
			}
		}
	}
	return trials
}

// isFiller reports whether one of some words is only an article or the like.
func (s *subject) isFiller(words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool {
		_, filler := s.language().Root(strings.ToLower(word))
		return filler
	})
}

var asksForSpelling = regexp.MustCompile(`(?i)\b(?:accents?|acentos?|accent[oi]|akzente?|diacritics?|tildes?|umlaute?|spell|spelling)\b`)

// foldedAccents applies where the question is about spelling.
func (s *subject) foldedAccents() (trials []trial) {
	if s.Accents == "keep" || s.Match == contract.Literal {
		return nil
	}
	for _, spec := range s.requiredSpans() {
		for _, text := range spec.Any {
			plain := unaccented(text)
			if plain != text && s.finds(span.Text(text), plain) && asksForSpelling.MatchString(s.Question) {
				trials = append(trials, trial{kind: "accents_folded", answer: s.presented(plain),
					text: "Accents are ignored, so " + quote(plain) + " counts as " + quote(text) + ".", mends: []Mend{keepAccents}})
			}
		}
	}
	return trials
}

func unaccented(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(text))
}
