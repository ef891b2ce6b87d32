package span

import (
	"regexp"
	"sort"
	"strings"

	"goldspan/engine/internal/base/problem"
)

var regexKind = &Kind{
	Key:     "regex",
	Field:   func(s *Spec) *string { return &s.Regex },
	Sample:  func(s Spec) string { return sampleOf(s.Regex) },
	compile: func(s Spec, _ Options) (finder, error) { return newRegex(s.Regex, s.Case) },
}

// regexFinder runs an RE2 pattern on the answer as typed.
type regexFinder struct {
	pattern  string
	keepCase bool
	re       *regexp.Regexp
}

// CompileRegex compiles a pattern from a contract, with an error that an author can act on.
func CompileRegex(pattern string, keepCase bool) (*regexp.Regexp, error) {
	re, err := regexp.Compile(pattern)
	if err != nil {
		p := problem.Problem{Text: "the regex " + problem.Quote(pattern) + " is invalid: " + strings.TrimPrefix(err.Error(), "error parsing regexp: ")}
		if strings.Contains(pattern, "(?") || strings.Contains(pattern, `\1`) {
			p.Hint = "RE2 has no look-around and no back-references"
		}
		return nil, p
	}
	if keepCase {
		return re, nil
	}
	return regexp.Compile("(?i)" + pattern)
}

func newRegex(pattern string, keepCase bool) (*regexFinder, error) {
	re, err := CompileRegex(pattern, keepCase)
	if err != nil {
		return nil, err
	}
	if re.MatchString("") {
		return nil, problem.Problem{
			Text: "the regex " + problem.Quote(pattern) + " matches empty text, so it is as good as blank",
			Hint: "make it ask for at least one character, with + in place of *",
		}
	}
	return &regexFinder{pattern, keepCase, re}, nil
}

func (f *regexFinder) identity(bool) string { return "regex " + f.pattern }

func (f *regexFinder) next(a *Answer, from int) (Range, bool) {
	// All matches are found at once, because a search from the middle would misread ^ and \b.
	if a.regexOf != f {
		a.regexOf, a.regexHits = f, nil
		if f.re.Match(a.text) {
			a.regexHits = f.re.FindAllIndex(a.text, -1)
		}
	}
	hits := a.regexHits
	for _, h := range hits[sort.Search(len(hits), func(i int) bool { return hits[i][0] >= from }):] {
		if h[0] < h[1] {
			return Range{h[0], h[1]}, true
		}
	}
	return Range{}, false
}

func (f *regexFinder) remarks(*Answer, Range) []Note { return nil }

func (f *regexFinder) nearMiss(a *Answer) (Note, bool) {
	if !f.keepCase {
		return Note{}, false
	}
	anyCase, err := newRegex(f.pattern, false)
	if err != nil {
		return Note{}, false
	}
	at, ok := anyCase.next(a, 0)
	return missedBy(a, at, []string{"case counts here"}).because(Case), ok
}
