// Package gift reads and writes Moodle's GIFT format, in which a question is a paragraph with its answers in braces.
//
// It follows Moodle's own reader. Beyond that it takes what hand-typed banks hold: several blanks in a
// question, embedded answers, TeX whose braces are not escaped, and empty lines too many or too few.
package gift

import (
	"regexp"
	"strings"

	"goldspan/engine/internal/course/bank"
)

// Format is GIFT.
var Format = bank.Format{Name: "gift", Is: is, Read: read, Write: write, Extension: ".gift"}

var (
	// opening is a start that no other kind of file has.
	opening = regexp.MustCompile(`\A\s*(?://.*\s+)*(?:\$CATEGORY:|::.*::|\[(?:html|markdown|plain|moodle)\])`)
	json    = regexp.MustCompile(`\A\s*(?://.*\s+)*(?:\{\s*["']|\[\s*[\[{"]|<[!?])`)
	// answers is a block of answers, or any braces that end a sentence and its paragraph.
	answers = regexp.MustCompile(`(?:\A|[^^_\\])\{\s*(?:[=~][^{}]|#\s*[-+\d=.]|\d*:[A-Z_]+:|(?:T|F|TRUE|FALSE)\s*[}#])|(?:[?.!]\s?|\pL )\{[^{}:"\n]*\}\.?(?:\n\n|\s*\z)`)
	// header is a first line of short names, as a table has, with a row under it.
	header = regexp.MustCompile(`\A\s*(?:\w+|\|?(?:[^,;\t|{}\n?/]{0,40}[,;\t|])+[^,;\t|{}\n?.:]{0,40})\n[^\n{=~]`)
	named  = regexp.MustCompile(`(?m)^::.*::`)
)

func is(text []byte) bool {
	head := text[:min(len(text), 16<<10)]
	return opening.Match(head) || !json.Match(head) && answers.Match(head) && (!header.Match(head) || named.Match(head))
}

// paragraph is the lines of one question.
type paragraph struct {
	line           int
	text, comments string
	category       string
}

var (
	onlyNamed  = regexp.MustCompile(`^::[^\n]*?::\s*(?:\[\w+\])?\s*$`)
	answerLine = regexp.MustCompile(`^[=~#}]`)
)

// splitter cuts a file into questions, at empty lines and at a name that starts a line.
type splitter struct {
	found           []paragraph
	lines, comments []string
	line, depth     int
	braced, gap     bool
	category        string
}

func paragraphs(text string) []paragraph {
	var s splitter
	number := 0
	for line := range strings.SplitSeq(text, "\n") {
		number++
		// A byte-order mark stands inside a file that was joined from several.
		line = hide.Replace(strings.TrimPrefix(line, "\ufeff"))
		switch trimmed := strings.TrimSpace(line); {
		case trimmed == "":
			s.gap = true
		case strings.HasPrefix(trimmed, "//"):
			if s.gap && s.depth == 0 && s.braced {
				s.end()
			}
			s.comments = append(s.comments, trimmed)
		case strings.HasPrefix(trimmed, "$CATEGORY:"):
			s.end()
			s.category = strings.TrimSpace(show.Replace(trimmed[len("$CATEGORY:"):]))
		default:
			if named.MatchString(trimmed) || s.gap && !s.goesOn(trimmed) {
				s.end()
			}
			s.add(line, number)
		}
	}
	s.end()
	return s.found
}

// goesOn reports whether a line after an empty one can only belong to the question before it.
func (s *splitter) goesOn(line string) bool {
	if s.depth > 0 {
		return answerLine.MatchString(line)
	}
	onlyAnswers := line[0] == '{' && (!strings.Contains(line, "}") || strings.Index(line, "}") == len(line)-1)
	return !s.braced && onlyAnswers || len(s.lines) == 1 && onlyNamed.MatchString(strings.TrimSpace(s.lines[0]))
}

func (s *splitter) add(line string, number int) {
	if len(s.lines) == 0 {
		s.line = number
	}
	s.lines, s.gap = append(s.lines, line), false
	s.depth = max(s.depth+strings.Count(line, "{")-strings.Count(line, "}"), 0)
	s.braced = s.braced || strings.Contains(line, "{")
}

func (s *splitter) end() {
	if len(s.lines) > 0 {
		s.found = append(s.found, paragraph{s.line, strings.TrimSpace(strings.Join(s.lines, "\n")), strings.Join(s.comments, "\n"), s.category})
		s.lines, s.comments, s.depth, s.braced = nil, nil, 0, false
	}
}

// While a question is cut up, Unicode's noncharacters stand for the characters that were escaped.
var (
	hide = strings.NewReplacer(`\\`, "\ufde0", `\:`, "\ufde1", `\#`, "\ufde2", `\=`, "\ufde3", `\{`, "\ufde4", `\}`, "\ufde5", `\~`, "\ufde6", `\n`, "\ufde7")
	show = strings.NewReplacer("\ufde0", `\`, "\ufde1", ":", "\ufde2", "#", "\ufde3", "=", "\ufde4", "{", "\ufde5", "}", "\ufde6", "~", "\ufde7", "\n")
	// forCloze leaves escaped what an embedded answer has to have escaped.
	forCloze = strings.NewReplacer("\ufde2", `\#`, "\ufde5", `\}`, "\ufde6", `\~`)
)
