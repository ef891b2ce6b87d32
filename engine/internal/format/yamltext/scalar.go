package yamltext

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/format/tree"
)

// keywords mean something other than text to some YAML reader.
var keywords = []string{"null", "true", "false", "yes", "no", "on", "off", "y", "n", "nan", "infinity"}

// scalar writes a value on one line. JSON's null is no text at all, since YAML's can be a word.
func scalar(n *tree.Node, inFlow bool) string {
	switch {
	case n.Kind == jsonscan.String:
		return text(n.Text, inFlow)
	case n.Kind == jsonscan.Null && !n.Typed:
		return ""
	}
	return n.Text
}

func text(s string, inFlow bool) string {
	switch {
	case isPlain(s, inFlow):
		return s
	case strings.ContainsAny(s, `\"`) && !strings.ContainsFunc(s, needsEscape):
		return "'" + strings.ReplaceAll(s, "'", "''") + "'"
	}
	return doubleQuoted(s)
}

func isPlain(s string, inFlow bool) bool {
	first, _ := utf8.DecodeRuneInString(s)
	// What starts with a digit is text to every reader only if words follow: not so 1e3, 0x1F or a date.
	startsAsText := unicode.IsLetter(first) || unicode.IsDigit(first) && strings.Contains(s, " ") && !strings.Contains(s, ":")
	return startsAsText && !slices.Contains(keywords, strings.ToLower(s)) &&
		!strings.HasSuffix(s, " ") && !strings.HasSuffix(s, ":") &&
		!strings.Contains(s, ": ") && !strings.Contains(s, " #") &&
		!strings.ContainsFunc(s, needsEscape) && !(inFlow && strings.ContainsAny(s, ",[]{}?:"))
}

// needsEscape is true of what YAML forbids, and of what a reader of the file could not see.
func needsEscape(r rune) bool { return !unicode.IsPrint(r) }

func doubleQuoted(s string) string {
	var b strings.Builder
	b.WriteByte('"')
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			b.WriteString(`\` + string(r))
		case r == '\n':
			b.WriteString(`\n`)
		case r == '\t':
			b.WriteString(`\t`)
		case !needsEscape(r):
			b.WriteRune(r)
		case r <= 0xFFFF:
			fmt.Fprintf(&b, `\u%04X`, r)
		default:
			fmt.Fprintf(&b, `\U%08X`, r)
		}
	}
	return b.String() + `"`
}

// literalBlock gives text of several lines as a | block, if such a block reads back the same.
func literalBlock(s string) (header string, lines []string, ok bool) {
	body, endsLine := strings.CutSuffix(s, "\n")
	if !strings.Contains(s, "\n") || body == "" || body[0] == ' ' || body[0] == '\n' || strings.HasSuffix(body, "\n") {
		return "", nil, false
	}
	lines = strings.Split(body, "\n")
	for _, line := range lines {
		if strings.ContainsFunc(line, needsEscape) || line != "" && strings.TrimSpace(line) == "" {
			return "", nil, false
		}
	}
	if endsLine {
		return "|", lines, true
	}
	return "|-", lines, true
}
