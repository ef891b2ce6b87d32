package probe

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"goldspan/engine/internal/match/lang"
)

// languages are those in which the question may be worded: the item's own, and English.
func (s *subject) languages() []*lang.Language {
	return slices.Compact([]*lang.Language{s.language(), lang.For("en")})
}

// opposite gives "no" for "yes" and the like, and "" for any other word.
func (s *subject) opposite(word string) string {
	for _, l := range s.languages() {
		for pair := range strings.FieldsSeq(l.Choosing().Replies) {
			switch one, other, _ := strings.Cut(pair, "/"); strings.ToLower(word) {
			case one:
				return other
			case other:
				return one
			}
		}
	}
	return ""
}

// says reports whether the question holds a word or phrase of a list, as [lang.Choosing] writes them.
func (s *subject) says(list func(lang.Choosing) string) bool {
	question := spaced(s.Question)
	return slices.ContainsFunc(s.languages(), func(l *lang.Language) bool {
		return slices.ContainsFunc(strings.Fields(list(l.Choosing())), func(phrase string) bool { return strings.Contains(question, spaced(phrase)) })
	})
}

// spaced has a text's words in lower case, with one space around each. A Chinese character is a word.
func spaced(text string) string {
	var words strings.Builder
	for _, r := range strings.ToLower(text) {
		switch {
		case unicode.Is(unicode.Han, r):
			words.WriteString(" " + string(r) + " ")
		case unicode.IsLetter(r):
			words.WriteRune(r)
		default:
			words.WriteByte(' ')
		}
	}
	return " " + strings.Join(strings.Fields(words.String()), " ") + " "
}

// plainQuestion drops the question's markup, and words each way of offering an alternative as "or".
func (s *subject) plainQuestion() string {
	pairs := []string{"\n* ", "\n- ", "*", "", "`", "", `"`, "", "“", "", "”", "", "¿", "", "？", "?", "，", ", ", "、", ", ", "：", ":", " vs. ", " or ", " vs ", " or ", " versus ", " or "}
	if l := s.language(); l != lang.For("en") {
		ors := l.List(lang.Or)
		for _, or := range slices.SortedStableFunc(slices.Values(ors), func(a, b string) int { return len(b) - len(a) }) {
			if first, _ := utf8.DecodeRuneInString(or); !unicode.Is(unicode.Han, first) {
				or = " " + or + " "
			}
			pairs = append(pairs, or, " or ")
		}
	}
	return strings.NewReplacer(pairs...).Replace(s.Question)
}

// opensWith reports whether a text's first word has one of the roles.
func (s *subject) opensWith(roles lang.Role, text string) bool {
	word, _, _ := strings.Cut(strings.TrimSpace(text), " ")
	return slices.ContainsFunc(s.languages(), func(l *lang.Language) bool { return l.At(roles, l.Read(word), 0) > 0 })
}

// bare trims an option of its punctuation and its article.
func (s *subject) bare(option string) string {
	option = strings.Trim(option, " ,;.?\r")
	if word, rest, ok := strings.Cut(option, " "); ok && strings.IndexFunc(word, unicode.IsPunct) < 0 && s.opensWith(lang.Article, word) {
		return rest
	}
	return option
}
