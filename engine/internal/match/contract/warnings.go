package contract

import (
	"cmp"
	"strings"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/match/lang"
)

// The codes of warnings.
const (
	UnknownLanguage = "unknown_language"
	NoEffect        = "no_effect"
)

// LanguageWarning tells the author of a tag for which there are no rules.
func LanguageWarning(tag string, line int) (problem.Problem, bool) {
	return problem.Problem{Code: UnknownLanguage, Option: "lang", Line: line,
		Text: "there are no rules for the language " + problem.Quote(tag) + ", so denials, word forms and number words are not read",
		Hint: "the languages with rules are " + strings.Join(lang.Tags(), ", ")}, !lang.Known(tag)
}

// Warnings lists the settings of an item and its parts that will not do what their author may expect.
// They are no reason to refuse the item.
func Warnings(it Item) (warnings problem.List) {
	if p, ok := LanguageWarning(it.Lang, it.Line); ok {
		warnings = append(warnings, p)
	}
	if it.Match == Literal && (it.Typos > 0 || it.Forms) {
		warnings = append(warnings, problem.Problem{Code: NoEffect, Option: "match", Line: it.Line,
			Text: "typos and forms forgive nothing under literal matching", Hint: "use match: words"})
	}
	for _, part := range it.Parts {
		if part.Lang == it.Lang {
			part.Lang = ""
		}
		part.Line = cmp.Or(part.Line, it.Line)
		warnings = append(warnings, Warnings(part)...)
	}
	return warnings
}
