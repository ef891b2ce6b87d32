package probe

import (
	"regexp"
	"slices"
	"strings"

	"goldspan/engine/internal/match/contract"
	"goldspan/engine/internal/match/lang"
)

// offered is the options of a question that offers some. It is empty for any other question.
type offered struct{ all, wrong []string }

// offered finds options of which the item takes some and not the others.
func (s *subject) offered() offered {
	for _, options := range s.optionLists() {
		wrong := slices.DeleteFunc(slices.Clone(options), s.isRightOption)
		if len(wrong) > 0 && len(wrong) < len(options) {
			return offered{options, wrong}
		}
	}
	return offered{}
}

func (s *subject) isRightOption(option string) bool {
	return slices.Contains(s.Exact, option) ||
		slices.ContainsFunc(s.requiredSpans(), func(spec contract.Span) bool { return s.finds(spec, option) })
}

func (c offered) mends(s *subject) []Mend {
	// A forbidden "A" or "no" would catch the article, and "no doubt".
	if slices.ContainsFunc(c.wrong, func(option string) bool {
		return len(option) == 1 && option[0] > '9' || strings.EqualFold(option, "no")
	}) {
		return []Mend{nothingElse, noOthers, s.forbidding(c.wrong)}
	}
	return []Mend{s.forbidding(c.wrong), noOthers, nothingElse}
}

func (s *subject) optionLists() [][]string {
	var lists [][]string
	if len(s.Question) <= longestSeed {
		question := s.plainQuestion()
		letters, lettered := s.letteredOptions(question)
		lists = [][]string{lettered, letters, s.bulletedOptions(question), s.whichOfOptions(question), s.inlineOptions(question)}
	}
	answers := slices.Clone(s.Exact)
	for _, spec := range s.requiredSpans() {
		answers = append(answers, spec.Label())
	}
	if len(answers) == 1 && s.opposite(answers[0]) != "" {
		lists = append(lists, []string{answers[0], s.opposite(answers[0])})
	}
	return lists
}

var optionLetter = regexp.MustCompile(`(?:^|\s)\(?([A-Ha-h])[).:]\s+`)

// letteredOptions reads "(a) heap (b) stack", on one line or several.
func (s *subject) letteredOptions(question string) (letters, texts []string) {
	marks := optionLetter.FindAllStringSubmatchIndex(question, -1)
	for i, m := range marks {
		end := len(question)
		if i+1 < len(marks) {
			end = marks[i+1][0]
		}
		if letter := question[m[2]:m[3]]; int(letter[0]|0x20-'a') == len(letters) {
			line, _, _ := strings.Cut(question[m[1]:end], "\n")
			letters, texts = append(letters, letter), append(texts, s.bare(strings.TrimSuffix(line, " or")))
		}
	}
	return letters, texts
}

var bulletLine = regexp.MustCompile(`(?m)^ *(?:[-+]|\d+[.)]) +(.+)$`)

func (s *subject) bulletedOptions(question string) (options []string) {
	if s.says(func(c lang.Choosing) string { return c.Which }) {
		for _, m := range bulletLine.FindAllStringSubmatch(question, -1) {
			options = append(options, s.bare(m[1]))
		}
	}
	return options
}

var (
	whichOf   = regexp.MustCompile(`(?i)\bwhich (?:one )?of ([^?:\n]+?),? and ([^,?:\n]+?)(?: (?:is|are|was|were|has|have|had|does|do|did|can|will|would)\b|[,?])`)
	notOption = regexp.MustCompile(`(?i)^(?:these|those|the following)\b`)
)

// whichOfOptions reads "which of Python, Java and C is compiled".
func (s *subject) whichOfOptions(question string) (options []string) {
	m := whichOf.FindStringSubmatch(question)
	if m == nil || notOption.MatchString(m[1]) {
		return nil
	}
	for _, part := range append(strings.Split(m[1], ", "), m[2]) {
		if len(strings.Fields(s.bare(part))) > longestOption {
			return nil
		}
		options = append(options, s.bare(part))
	}
	return options
}

// longestOption is the most words that an option in running text is taken to have.
const longestOption = 3

var (
	orClause  = regexp.MustCompile(`(?:^|[:?(—\n]|\. )([^:?(—\n]*?),? or ([^,?.:;)\n]+(?:\.\d+)?)`)
	afterWord = regexp.MustCompile(` (?:in|on|at|for|when|if|than|to|under|with|by|because|and) .*`)
)

// inlineOptions reads "a heap, a stack or a queue". Where the first option starts is not marked, so
// it is taken to be as long as the last; a last one that runs on is cut to the length of the first.
func (s *subject) inlineOptions(question string) []string {
	m := orClause.FindStringSubmatch(question)
	if m == nil {
		return nil
	}
	last := strings.Fields(s.bare(afterWord.ReplaceAllString(m[2], "")))
	if len(last) > longestOption {
		last = last[:1]
	}
	options := []string{strings.Join(last, " ")}
	for _, part := range slices.Backward(strings.Split(m[1], ", ")) {
		words := strings.Fields(s.bare(part))
		// A verb tells "Is it a heap, a stack or…" from "Which is faster, a heap or…".
		endsInOption := s.opensWith(lang.Verb, part)
		opens := len(words) > longestOption || len(words) > len(last) && (endsInOption || asks.MatchString(part) || s.language() != lang.For("en"))
		if opens && len(options) > 1 && !endsInOption {
			break
		}
		if opens {
			words = words[len(words)-len(last):]
		}
		if options = slices.Insert(options, 0, s.bare(strings.Join(words, " "))); opens {
			break
		}
	}
	return slices.DeleteFunc(options, func(option string) bool { return option == "" })
}

var asks = regexp.MustCompile(`(?i)^\s*(?:which|what|who)\b`)
