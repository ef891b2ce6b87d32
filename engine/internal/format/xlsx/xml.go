package xlsx

import (
	"bytes"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/xml"

	"goldspan/engine/internal/base/progress"
	"goldspan/engine/internal/format/archive"
)

// element is a tag, as views of a member's bytes. A closing tag carries the text that stood directly before it.
type element struct {
	name    []byte
	closing bool
	attrs   []attribute
	text    []byte
}

type attribute struct{ name, value []byte }

func (e *element) is(name string) bool     { return string(e.name) == name }
func (e *element) opens(name string) bool  { return !e.closing && e.is(name) }
func (e *element) closes(name string) bool { return e.closing && e.is(name) }

// raw is an attribute's value as written, which will do for a number or a cell's reference.
func (e *element) raw(name string) []byte {
	for _, a := range e.attrs {
		if string(a.name) == name && len(a.value) >= 2 {
			return a.value[1 : len(a.value)-1]
		}
	}
	return nil
}

func (e *element) attr(name string) string { return string(appendText(nil, e.raw(name))) }

const bytesBetweenCounts = 64 << 10

// walk visits each tag of a member.
func (w *Workbook) walk(member string, visit func(*element) error) error {
	data, err := w.zip.Bytes(member)
	if err != nil {
		return err
	}
	return walk(member, data, &w.meter, visit)
}

// walk uses a lexer that allocates nothing, since encoding/xml takes twenty times as long over a
// sheet as grading its rows does.
func walk(member string, data []byte, meter *progress.Meter, visit func(*element) error) (err error) {
	input := parse.NewInputBytes(data)
	lexer, counted := xml.NewLexer(input), 0
	var e element
	for depth := 0; err == nil; {
		switch token, _ := lexer.Next(); token {
		case xml.TextToken:
			e.text = appendText(e.text, lexer.Text())
		case xml.CDATAToken:
			e.text = append(e.text, lexer.Text()...)
		case xml.StartTagToken:
			e.name, e.closing, e.attrs, e.text = local(lexer.Text()), false, e.attrs[:0], e.text[:0]
		case xml.AttributeToken:
			e.attrs = append(e.attrs, attribute{local(lexer.Text()), lexer.AttrVal()})
		case xml.StartTagCloseToken:
			depth, err = depth+1, visit(&e)
		case xml.StartTagCloseVoidToken:
			if err = visit(&e); err == nil {
				e.closing = true
				err = visit(&e)
			}
		case xml.EndTagToken:
			e.name, e.closing, e.attrs = local(lexer.Text()), true, e.attrs[:0]
			depth, err = depth-1, visit(&e)
			if at := input.Offset(); at-counted >= bytesBetweenCounts {
				meter.Add(at - counted)
				counted = at
			}
		case xml.ErrorToken:
			if lexer.Err() == io.EOF && depth == 0 {
				return nil
			}
			return archive.Damaged(member, io.ErrUnexpectedEOF)
		}
	}
	return err
}

func local(name []byte) []byte {
	for i, c := range name {
		if c == ':' {
			return name[i+1:]
		}
	}
	return name
}

var entities = map[string]rune{"amp": '&', "lt": '<', "gt": '>', "quot": '"', "apos": '\''}

// appendText decodes XML's entities and line ends.
func appendText(dst, text []byte) []byte {
	if bytes.IndexByte(text, '\r') >= 0 {
		text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	}
	for {
		i := bytes.IndexByte(text, '&')
		if i < 0 {
			return append(dst, text...)
		}
		dst, text = append(dst, text[:i]...), text[i+1:]
		name, _, closed := bytes.Cut(text[:min(len(text), len("#1114111;"))], []byte{';'})
		r, known := entities[string(name)]
		if digits, numbered := strings.CutPrefix(string(name), "#"); numbered {
			base := 10
			if hex, isHex := strings.CutPrefix(digits, "x"); isHex {
				digits, base = hex, 16
			}
			code, err := strconv.ParseUint(digits, base, 21)
			r, known = rune(code), err == nil
		}
		if closed && known {
			dst, text = utf8.AppendRune(dst, r), text[len(name)+1:]
		} else {
			dst = append(dst, '&')
		}
	}
}
