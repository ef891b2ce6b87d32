// Package fence takes the ``` lines off text that was copied from a chat or a README.
package fence

import "bytes"

const space = " \t\r\n"

// Body returns the bounds of what stands inside the fence, or of all the text if it has none.
// A fence that is never closed runs to the end.
func Body(text []byte) (start, end int) {
	marks := []byte("```")
	opening := bytes.TrimLeft(text, space)
	lineEnd := bytes.IndexAny(opening, "\r\n")
	if !bytes.HasPrefix(opening, marks) || lineEnd < 0 || bytes.ContainsRune(bytes.TrimLeft(opening[:lineEnd], "`"), '`') {
		return 0, len(text)
	}
	start, end = len(text)-len(opening)+lineEnd, len(text)
	if body := bytes.TrimRight(text[start:], space); bytes.HasSuffix(body, marks) {
		end = start + len(bytes.TrimRight(body, "`"))
	}
	return start, end
}

// Strip returns the text without its fence. Lines keep their numbers.
func Strip(text []byte) []byte {
	start, end := Body(text)
	if breaks := bytes.Count(text[:start], []byte{'\n'}); breaks > 0 {
		return append(bytes.Repeat([]byte{'\n'}, breaks), text[start:end]...)
	}
	return text[start:end]
}
