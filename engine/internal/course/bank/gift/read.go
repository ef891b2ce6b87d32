package gift

import (
	"regexp"
	"slices"
	"strings"

	"goldspan/engine/internal/course/bank"
	"goldspan/engine/internal/course/bank/markup"
)

// reader reads one question.
type reader struct {
	bank.Question
	*markup.Converter
	// format is that of the question's text, and so of its other texts unless they say otherwise.
	format markup.Format
}

var (
	idTag          = regexp.MustCompile(`\[id:\s*((?:\\\]|[^\]])+)\]`)
	formatTag      = regexp.MustCompile(`^\s*\[([a-z]+)\]`)
	closingComment = regexp.MustCompile(`^[ \t]*//.*$`)
	// marked opens a block that can only be answers.
	marked      = regexp.MustCompile(`^\s*(?:[=~#]|%-?\d)`)
	trueOrFalse = regexp.MustCompile(`^\s*(T|F|(?i:TRUE|FALSE))\s*(?:#|$)`)
	// nCommand is a TeX command that GIFT would read as a line break and some letters.
	nCommand = regexp.MustCompile("\ufde7((?:eq?|eg|abla|u|ot|otin|i|leq|geq|mid|earrow)\\b)")
	formula  = regexp.MustCompile(`(?s)\$\$.+?\$\$|\\\(.+?\\\)|\\\[.+?\\\]`)
)

func read(text []byte, files *bank.Files, yield func(bank.Question) bool) {
	for _, p := range paragraphs(string(text)) {
		r := reader{Question: bank.Question{Line: p.line, Category: p.category}, Converter: files.Converter()}
		if id := idTag.FindStringSubmatch(p.comments); id != nil {
			r.ID = strings.TrimSpace(strings.ReplaceAll(show.Replace(id[1]), `\]`, "]"))
		}
		r.read(p.text)
		if r.Change(r.Lost...); !yield(r.Question) {
			return
		}
	}
}

func (r *reader) read(text string) {
	if rest, ok := strings.CutPrefix(text, "::"); ok {
		text = rest
		if name, rest, closed := strings.Cut(rest, "::"); closed {
			r.Name, text = markup.Words(show.Replace(name)), rest
		}
	}
	text, r.format = cutFormat(text, markup.Auto)
	blocks := r.answerBlocks(text)
	if len(blocks) > 0 {
		end := blocks[len(blocks)-1][1]
		text = text[:end] + closingComment.ReplaceAllString(text[end:], "")
	}
	var stem strings.Builder
	done := 0
	for i, at := range blocks {
		stem.WriteString(text[done:at[0]])
		switch done = at[1]; {
		case len(blocks) > 1:
			stem.WriteString(markup.Blank(i + 1))
		case markup.Words(text[done:]) != "":
			stem.WriteString("_____")
		}
	}
	r.Text, r.InParts = r.prose(stem.String()+text[done:]), len(blocks) > 1
	for _, at := range blocks {
		r.readAnswers(text[at[0]+1 : at[1]-1])
	}
}

func cutFormat(text string, otherwise markup.Format) (string, markup.Format) {
	if tag := formatTag.FindStringSubmatch(text); tag != nil {
		if f, known := markup.MoodleFormat(tag[1]); known {
			return text[len(tag[0]):], f
		}
	}
	return text, otherwise
}

func (r *reader) prose(text string) string {
	text, format := cutFormat(text, r.format)
	if strings.Contains(text, "\ufde7") {
		text = formula.ReplaceAllStringFunc(text, func(tex string) string { return nCommand.ReplaceAllString(tex, `\n$1`) })
	}
	return r.Convert(show.Replace(text), format)
}

// answerBlocks finds the braces that hold answers. Beside such a block, braces that hold none are text.
func (r *reader) answerBlocks(text string) [][2]int {
	var all [][2]int
	depth, start, stray := 0, 0, false
	for i := range len(text) {
		switch {
		case text[i] == '{':
			if depth++; depth == 1 {
				start = i
			}
		case text[i] == '}' && depth == 0:
			stray = true
		case text[i] == '}':
			if depth--; depth == 0 {
				all = append(all, [2]int{start, i + 1})
			}
		}
	}
	sure := slices.DeleteFunc(slices.Clone(all), func(at [2]int) bool {
		inner := text[at[0]+1 : at[1]-1]
		inTeX := at[0] > 0 && (text[at[0]-1] == '^' || inFormula(text[:at[0]], text[at[1]:]))
		return !bank.ClozeHead.MatchString(inner) && (inTeX && len(inner) < 2 || !marked.MatchString(inner) && !trueOrFalse.MatchString(inner) && !hasChoices.MatchString(inner))
	})
	switch {
	case depth > 0:
		r.Fail("a { is not closed before the question ends")
	case len(sure) > 0:
		return sure
	case stray:
		r.Fail("a } has no { before it")
	case len(all) == 0, inFormula(text[:all[len(all)-1][0]], text[all[len(all)-1][1]:]):
		r.Fail(bank.Description)
	case len(all) == 1:
		return all
	case slices.ContainsFunc(all, func(at [2]int) bool { return strings.TrimSpace(text[at[0]+1:at[1]-1]) == "" }):
		r.Fail(bank.Essay)
	default:
		r.Fail("it has several pairs of braces, and none starts with =, ~ or # as answers do")
	}
	return nil
}

// hasChoices is a block whose first option lacks its ~.
var hasChoices = regexp.MustCompile(`\s~[^{}]*=|\s=[^{}]*~`)

// inFormula reports whether a place, given by the text around it, stands between the delimiters of TeX.
func inFormula(before, after string) bool {
	const near = 200
	before, after = before[max(len(before)-near, 0):], after[:min(len(after), near)]
	return strings.Count(before, "$$")%2 == 1 && strings.Contains(after, "$$") ||
		strings.LastIndex(before, `\(`) > strings.LastIndex(before, `\)`) && strings.Contains(after, `\)`)
}
