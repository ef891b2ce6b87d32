package probe

import (
	"regexp"
	"slices"
	"strings"

	"goldspan/engine/internal/match/contract"
)

// retyping is a way in which honest answers differ from the author's.
type retyping struct {
	kind, text string
	change     func(mention) string
}

var (
	innerHyphen = regexp.MustCompile(`(\pL)-(\pL)`)
	quotedWords = regexp.MustCompile(`"([^"]*)"`)
	twoLetters  = regexp.MustCompile(`^\pL\pL`)
	firstWord   = regexp.MustCompile(`^\p{Latin}+(?:'s)?(?: |$)`)
)

var retypings = []retyping{
	{"typography", "A right answer fails with the dashes and quotes that a word processor puts in.", func(m mention) string {
		return quotedWords.ReplaceAllString(strings.ReplaceAll(innerHyphen.ReplaceAllString(m.text, "$1–$2"), "'", "’"), "“$1”")
	}},
	{"invisible", "A right answer fails when it is pasted with an invisible character.", func(m mention) string {
		return strings.ReplaceAll(twoLetters.ReplaceAllString(m.text, "$0\u200b"), " ", "\u00a0")
	}},
	{"case", "A right answer fails in capitals.", func(m mention) string { return recased(m, strings.ToUpper) }},
	{"case", "A right answer fails in lower case.", func(m mention) string { return recased(m, strings.ToLower) }},
	{"markdown", "A right answer fails with Markdown emphasis.", func(m mention) string {
		if word := strings.TrimSpace(firstWord.FindString(m.text)); word != "" && !strings.ContainsAny(m.span.Label(), "*_`") {
			return "**" + word + "**" + m.text[len(word):]
		}
		return m.text
	}},
}

// recased leaves alone what is not plain ASCII, since a letter such as ß or İ does not change back.
func recased(m mention, change func(string) string) string {
	if m.span.Case || caseCarriesMeaning(m.text) || strings.ContainsFunc(m.text, func(r rune) bool { return r > '~' }) {
		return m.text
	}
	return change(m.text)
}

// rightAnswers makes the answers that should pass. Only text spans are retyped: exact forgives
// nothing by design, and a pattern, a number and a formula have rules of their own.
func (s *subject) rightAnswers() (trials []trial) {
	if len(s.Exact) > 0 {
		return nil
	}
	for _, sd := range s.seeds {
		for _, r := range retypings {
			answer := sd.rewritten(func(m mention) string {
				if len(m.span.Any) == 0 {
					return m.text
				}
				return r.change(m)
			})
			if answer != sd.answer {
				trials = append(trials, trial{kind: r.kind, answer: answer, want: contract.Pass, text: r.text, mends: []Mend{useWords}})
			}
		}
		for _, m := range sd.mentions {
			if form := s.otherForm(sd, m); form != "" {
				next := m.span
				next.Any = append(slices.Clone(next.Any), form)
				trials = append(trials, trial{kind: "word_form", span: m.span.Label(), answer: sd.withSpanAs(m.span, form), want: contract.Pass,
					text:  "A right answer fails with " + quote(form) + " for " + quote(m.text) + ".",
					mends: []Mend{s.replacing("Accept "+quote(form)+" too", m.span, next), forgiveForms}})
			}
		}
	}
	return trials
}

var (
	lastWord     = regexp.MustCompile(`(?:^| )([a-z]{4,})$`)
	notPlural    = regexp.MustCompile(`(?:[aiosu]s|ics|^(?:series|species|lens|news|means|diabetes|rabies|measles|herpes|mumps|sometimes|towards|does|goes))$`)
	hissing      = regexp.MustCompile(`(?:ss|sh|[^a]ch|x|z)$`)
	endsInY      = regexp.MustCompile(`[^aeiou]y$`)
	indefinite   = regexp.MustCompile(`(?i)\ban? $`)
	endsPhrase   = regexp.MustCompile(`^(?:$|[.,;:!?)]| (?:is|was|that|which|in|of|to|and|or)\b)`)
	openQuestion = regexp.MustCompile(`(?i)\b(?:why|how(?: does| do| is| can)|explain|describe|what happens)\b`)
)

// otherForm turns a plural or a verb's -s into the plain word, and in an explanation "a cycle" into
// "cycles". It goes by an example, takes a word with a capital for a name, and gives "" when unsure.
func (s *subject) otherForm(sd seed, m mention) string {
	found := lastWord.FindStringSubmatch(m.text)
	if found == nil || !sd.written || len(m.span.Any) == 0 || m.span.Case || s.Whole || s.language().Tag != "en" {
		return ""
	}
	word := found[1]
	if capital := strings.ToUpper(word[:1]) + word[1:]; slices.ContainsFunc(m.span.Any, func(text string) bool { return strings.HasSuffix(text, capital) }) {
		return ""
	}
	lead := strings.TrimSuffix(m.text, word)
	switch {
	case notPlural.MatchString(word), strings.HasSuffix(word, "ves"), strings.HasSuffix(word, "ices"), strings.HasSuffix(word, "oes"):
		return ""
	case strings.HasSuffix(word, "ies") && len(word) > 4:
		return lead + strings.TrimSuffix(word, "ies") + "y"
	case strings.HasSuffix(word, "es") && hissing.MatchString(strings.TrimSuffix(word, "es")) && !strings.HasSuffix(word, "zes"):
		return lead + strings.TrimSuffix(word, "es")
	case strings.HasSuffix(word, "s"):
		return lead + strings.TrimSuffix(word, "s")
	case !indefinite.MatchString(sd.answer[:m.start]) || !endsPhrase.MatchString(sd.answer[m.end:]) || !openQuestion.MatchString(s.Question):
		return ""
	case endsInY.MatchString(word):
		return lead + strings.TrimSuffix(word, "y") + "ies"
	case hissing.MatchString(word):
		return m.text + "es"
	}
	return m.text + "s"
}
