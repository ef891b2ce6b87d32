package markup

import (
	"strings"
	"unicode/utf8"
)

// opensLink reports whether a text that starts with [ starts with a link or a blank.
func opensLink(text string) bool {
	inside, after, _ := strings.Cut(text[1:min(len(text), 1024)], "]")
	number, doubled := strings.CutPrefix(inside, "[")
	return strings.HasPrefix(after, "(") || doubled && strings.HasPrefix(after, "]") && number != "" && strings.Trim(number, "0123456789") == ""
}

// escape keeps Markdown from acting on running text. It leaves alone what could not be a mark where
// it stands, so that snake_case and 2 * 3 read as they did in the pack's file too.
func escape(text string) string {
	if !strings.ContainsAny(text, "\\`$*_~[") {
		return text
	}
	var b strings.Builder
	dollars := strings.Count(text, "$")
	for i, end := 0, 0; i < len(text); i = end {
		c := text[i]
		for end = i + 1; strings.IndexByte("*_~", c) >= 0 && end < len(text) && text[end] == c; {
			end++
		}
		before, _ := utf8.DecodeLastRuneInString(text[:i])
		after, _ := utf8.DecodeRuneInString(text[end:])
		active := false
		switch c {
		case '`':
			active = true
		case '$':
			active = dollars > 1 || after < '0' || after > '9'
		case '\\':
			active = !isWordy(after)
		case '*':
			active = before != ' ' || after != ' '
		case '_':
			// A blank to fill in may be followed by punctuation: after a space it can close nothing.
			inert := before == ' ' && (after == ' ' || end-i > 2 && !isWordy(after)) || isWordy(before) && isWordy(after)
			active = !inert
		case '~':
			active = end-i > 1
		case '[':
			// A backslash before a bracket would open a formula.
			if opensLink(text[i:]) {
				b.WriteString("&#91;")
				continue
			}
		}
		for range end - i {
			if active {
				b.WriteByte('\\')
			}
			b.WriteByte(c)
		}
	}
	return b.String()
}

var inLabel = strings.NewReplacer("[", "(", "]", ")", blankOpen, "", blankClose, "")

// label is text that can stand between the brackets of a link or an image.
func label(text string) string { return escape(inLabel.Replace(oneLine(text))) }
