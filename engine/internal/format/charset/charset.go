// Package charset turns a user's file into UTF-8 text, whatever program saved it.
package charset

import (
	"bytes"
	"encoding/binary"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"goldspan/engine/internal/base/problem"
)

// The encodings that Decode reads.
const (
	UTF8        = "UTF-8"
	UTF16       = "UTF-16"
	Windows1252 = "Windows-1252"
)

const saveAsUTF8 = `save it again as UTF-8; Excel calls that "CSV UTF-8"`

// Decode returns data as UTF-8 without a byte-order mark, and the encoding that it was in.
// UTF-8 comes back as a view of data, not a copy. A file that is not text is refused by its kind.
func Decode(data []byte) (text []byte, encoding string, err error) {
	if err := refuseKnownKind(data); err != nil {
		return nil, "", err
	}
	text, marked := bytes.CutPrefix(data, []byte("\ufeff"))
	switch order := utf16Order(data); {
	case order != nil:
		text, err = fromUTF16(data, order)
		return text, UTF16, err
	case looksBinary(text):
		return nil, "", problem.Problem{Text: "the file is not text", Hint: "check that it is the file you meant"}
	case utf8.Valid(text):
		return text, UTF8, nil
	}
	if err := refuseOtherEncoding(text, marked); err != nil {
		return nil, "", err
	}
	return fromWindows1252(text), Windows1252, nil
}

// Line is the number of the line that holds text[offset], under any mix of line ends.
func Line(text []byte, offset int) int {
	before := text[:offset]
	return 1 + bytes.Count(before, []byte("\n")) + bytes.Count(before, []byte("\r")) - bytes.Count(before, []byte("\r\n"))
}

// utf16Order tells UTF-16 by its mark, or else by the zero byte beside each Latin letter.
func utf16Order(data []byte) binary.ByteOrder {
	head := data[:min(len(data), 64)]
	var zeros [2]int
	for i, c := range head {
		if c == 0 {
			zeros[i%2]++
		}
	}
	switch many := max(2, len(head)/4); {
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return binary.LittleEndian
	case bytes.HasPrefix(data, []byte("\xfe\xff")), zeros[0] >= many && zeros[1] == 0:
		return binary.BigEndian
	case zeros[1] >= many && zeros[0] == 0:
		return binary.LittleEndian
	}
	return nil
}

func fromUTF16(data []byte, order binary.ByteOrder) ([]byte, error) {
	if len(data)%2 != 0 {
		return nil, problem.Problem{Text: "the UTF-16 text ends inside a character, as if cut off", Hint: "save or copy the file again"}
	}
	text := make([]byte, 0, len(data)/2+len(data)/16)
	for i := 0; i < len(data); i += 2 {
		r := rune(order.Uint16(data[i:]))
		if utf16.IsSurrogate(r) && i+4 <= len(data) {
			if pair := utf16.DecodeRune(r, rune(order.Uint16(data[i+2:]))); pair != utf8.RuneError {
				r, i = pair, i+2
			}
		}
		text = utf8.AppendRune(text, r)
	}
	return bytes.TrimPrefix(text, []byte("\ufeff")), nil
}

// refuseOtherEncoding keeps damaged UTF-8 and other scripts' code pages from passing as Windows-1252,
// under which any bytes at all would be read as some text.
func refuseOtherEncoding(text []byte, marked bool) error {
	const longestAccentRun = 3
	var valid, invalid, firstInvalid, run, inLongRuns int
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRune(text[i:])
		switch {
		case r < utf8.RuneSelf:
			run = -size
		case size > 1:
			valid++
		default:
			if invalid++; invalid == 1 {
				firstInvalid = i
			}
		}
		if run += size; run > longestAccentRun {
			inLongRuns++
		}
		i += size
	}
	p := problem.Problem{Line: Line(text, firstInvalid), Hint: saveAsUTF8}
	switch wasUTF8 := marked || valid >= invalid; {
	case wasUTF8 && !utf8.FullRune(text[firstInvalid:]):
		p.Text, p.Hint = "the text ends inside a character, as if cut off", "save or copy the file again"
	case wasUTF8:
		p.Text = "the file is UTF-8, but this line holds bytes in another encoding"
	case inLongRuns*10 >= invalid:
		p.Text = "the file's encoding is none of UTF-8, UTF-16 and Windows-1252"
	default:
		return nil
	}
	return p
}

func fromWindows1252(data []byte) []byte {
	text := make([]byte, 0, len(data)+len(data)/16)
	for _, c := range data {
		text = utf8.AppendRune(text, charmap.Windows1252.DecodeByte(c))
	}
	return text
}
