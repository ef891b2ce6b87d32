// Package charset turns a user's file into UTF-8 text.
//
// It guesses nothing. A byte-order mark says UTF-8 or UTF-16, and a file without one is UTF-8 if it
// can be and else Windows-1252, with a warning. For any other encoding the user names it, and the
// command or the page recodes the file before the engine sees it.
package charset

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"goldspan/engine/internal/base/problem"
)

// The encodings that Decode reads.
const (
	UTF8        = "UTF-8"
	UTF16       = "UTF-16"
	Windows1252 = "Windows-1252"
)

const (
	saveAsUTF8 = `save it again as UTF-8; Excel calls that "CSV UTF-8"`
	utf8Mark   = "\ufeff"
)

// Decode returns data as UTF-8 without a byte-order mark, and the encoding that it was in.
// UTF-8 comes back as a view of data, not a copy. A file that is not text is refused by its kind.
func Decode(data []byte) (text []byte, encoding string, err error) {
	if err := refuseKnownKind(data); err != nil {
		return nil, "", err
	}
	text, marked := bytes.CutPrefix(data, []byte(utf8Mark))
	switch {
	case isUTF16(data) && len(data)%2 != 0:
		return nil, "", problem.Problem{Text: "the UTF-16 text ends inside a character, as if cut off", Hint: "save or copy the file again"}
	case isUTF16(data):
		text, err = unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Bytes(data)
		return text, UTF16, err
	case looksBinary(text):
		return nil, "", problem.Problem{Code: "not_text", Text: "the file is not text", Option: "encoding",
			Hint: "check that it is the file you meant; if it is text such as UTF-16 without a mark, name its encoding"}
	case utf8.Valid(text):
		return text, UTF8, nil
	case marked:
		return nil, "", problem.Problem{Line: Line(text, firstInvalid(text)), Hint: saveAsUTF8,
			Text: "the file is UTF-8, but this line holds bytes in another encoding, or ends inside a character"}
	}
	text, err = charmap.Windows1252.NewDecoder().Bytes(text)
	return text, Windows1252, err
}

func isUTF16(data []byte) bool {
	return bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff"))
}

// SaysItself reports whether a file's bytes settle how it is read, so that no encoding need be named:
// it has a byte-order mark, is plain UTF-8, or is no text file at all.
func SaysItself(data []byte) bool {
	return refuseKnownKind(data) != nil || isUTF16(data) || bytes.HasPrefix(data, []byte(utf8Mark)) ||
		utf8.Valid(data) && !looksBinary(data) && !bytes.Contains(data, []byte("\x1b$"))
}

// Warning tells of a file that Decode reads as Windows-1252, and quotes the first word that this decides.
func Warning(data []byte) (p problem.Problem, applies bool) {
	if SaysItself(data) || looksBinary(data) || utf8.Valid(data) {
		return p, false
	}
	const reach, between = 20, " \t\r\n,;\"':"
	at := firstInvalid(data)
	start := max(bytes.LastIndexAny(data[:at], between)+1, at-reach)
	word := data[start:min(len(data), at+reach)]
	if end := bytes.IndexAny(word, between); end >= 0 {
		word = word[:end]
	}
	word, _ = charmap.Windows1252.NewDecoder().Bytes(word) // Every byte has a reading.
	return problem.Problem{
		Code: "not_utf8", Line: Line(data, at), Option: "encoding",
		Text: "the file is not UTF-8, so it was read as Windows-1252, which gives the word " + problem.Quote(string(word)),
		Hint: "if that is garbled, name the file's encoding",
	}, true
}

func firstInvalid(text []byte) (at int) {
	for at < len(text) {
		r, size := utf8.DecodeRune(text[at:])
		if r == utf8.RuneError && size == 1 {
			break
		}
		at += size
	}
	return at
}

// Line is the number of the line that holds text[offset], under any mix of line ends.
func Line(text []byte, offset int) int {
	before := text[:offset]
	return 1 + bytes.Count(before, []byte("\n")) + bytes.Count(before, []byte("\r")) - bytes.Count(before, []byte("\r\n"))
}
