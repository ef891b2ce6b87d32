// Package xmldoc reads the questions of an XML bank one at a time, so that a slip in one costs no other.
package xmldoc

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"iter"
	"regexp"
	"strconv"
	"strings"

	"goldspan/engine/internal/base/limit"
)

// Element is an XML element. Its methods treat nil as an element that is absent.
type Element struct {
	// Name is without its namespace.
	Name     string
	Attrs    []xml.Attr
	Children []*Element
	// text is the character data. In an element that holds prose, it includes the tags that stand there unescaped.
	text []byte
}

// Attr returns an attribute's value, or "".
func (e *Element) Attr(name string) string {
	if e != nil {
		for _, a := range e.Attrs {
			if a.Name.Local == name {
				return strings.TrimSpace(a.Value)
			}
		}
	}
	return ""
}

// Text returns the element's own text, trimmed.
func (e *Element) Text() string {
	if e == nil {
		return ""
	}
	return string(bytes.TrimSpace(e.text))
}

// First follows the first child of each name in turn.
func (e *Element) First(path ...string) *Element {
	if e == nil || len(path) == 0 {
		return e
	}
	for _, child := range e.Children {
		if child.Name == path[0] {
			return child.First(path[1:]...)
		}
	}
	return nil
}

// All returns the elements of a name at any depth, without looking inside those that it finds.
func (e *Element) All(name string) (found []*Element) {
	if e == nil {
		return nil
	}
	for _, child := range e.Children {
		if child.Name == name {
			found = append(found, child)
		} else {
			found = append(found, child.All(name)...)
		}
	}
	return found
}

var root = regexp.MustCompile(`\A\s*(?:(?:<\?.*?\?>|<!--(?s:.*?)-->|<!DOCTYPE[^>\[]*(?:\[[^\]]*\])?\s*>)\s*)*<(?:[\w-]+:)?([\w-]+)`)

// Root returns the name of a document's outermost element, or "" if the text is not XML.
func Root(text []byte) string {
	if m := root.FindSubmatch(text[:min(len(text), 16<<10)]); m != nil {
		return string(m[1])
	}
	return ""
}

// Entry is one question of a document.
type Entry struct {
	// Element holds as much as could be read, if there is a fault.
	*Element
	Line  int
	Fault string
}

// Entries yields each element called name. Those called prose may hold HTML that was not escaped.
func Entries(text []byte, name, prose string) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		line, counted := 1, 0
		for start := nextOpening(text, 0, name); start < len(text); {
			end := nextOpening(text, start+1, name)
			line, counted = line+bytes.Count(text[counted:start], []byte{'\n'}), start
			e, fault, at := read(text[start:end], prose)
			if fault != "" {
				fault = "its XML is broken on line " + strconv.Itoa(line+at-1) + ": " + fault
			}
			if !yield(Entry{e, line, fault}) {
				return
			}
			start = end
		}
	}
}

// nextOpening finds the next start tag of that name outside comments and CDATA, or the end of the text.
func nextOpening(text []byte, from int, name string) int {
	const cdata = "<![CDATA["
	opening, closing := []byte("<"+name), []byte("</"+name+">")
	for {
		i := bytes.IndexByte(text[from:], '<')
		if i < 0 {
			return len(text)
		}
		from += i
		switch rest := text[from:]; {
		case bytes.HasPrefix(rest, []byte("<!--")):
			comment, _, _ := bytes.Cut(rest, []byte("-->"))
			if len(comment) == len(rest) {
				return len(text)
			}
			from += len(comment)
		case bytes.HasPrefix(rest, []byte(cdata)):
			// A section that meets the start of another was never closed, and hides nothing.
			section, _, _ := bytes.Cut(rest[1:], []byte(cdata))
			if end := bytes.Index(section, []byte("]]>")); end >= 0 {
				from += end
			} else if end := bytes.Index(section, closing); end >= 0 {
				from += end
			}
		case bytes.HasPrefix(rest, opening) && len(rest) > len(opening) && strings.IndexByte(" \t\r\n>/", rest[len(opening)]) >= 0:
			return from
		}
		from++
	}
}

// withoutControls drops what XML forbids and editors leave behind, such as Word's vertical tab.
func withoutControls(r rune) rune {
	if r < ' ' && r != '\n' && r != '\r' && r != '\t' {
		return ' '
	}
	return r
}

// read gives the element that source starts with, or as much of it as stands before a fault.
func read(source []byte, prose string) (top *Element, fault string, line int) {
	source = bytes.Map(withoutControls, source)
	d := xml.NewDecoder(bytes.NewReader(source))
	d.Strict = false // A bare & and HTML's entities are let through as text.
	var open []*Element
	for fault == "" {
		from := d.InputOffset()
		token, err := d.RawToken()
		var inner *Element
		if len(open) > 0 {
			inner = open[len(open)-1]
		}
		inProse := inner != nil && inner.Name == prose
		switch t := token.(type) {
		case nil:
			fault = explain(err, inner)
		case xml.CharData:
			if raw := source[from:d.InputOffset()]; inProse && bytes.HasPrefix(raw, []byte("<![CDATA[")) && bytes.Contains(t, []byte("<![CDATA[")) {
				fault = "a CDATA section is not closed"
			} else if inner != nil {
				inner.text = append(inner.text, t...)
			}
		case xml.StartElement:
			e := &Element{Name: t.Name.Local, Attrs: t.Attr}
			switch {
			case inProse && e.Name == prose:
				fault = "<" + prose + "> is not closed"
			case inProse:
				inner.text = append(inner.text, source[from:d.InputOffset()]...)
			case len(open) == limit.Depth:
				fault = "it is nested deeper than " + limit.Count(limit.Depth) + " levels"
			case inner == nil:
				top, open = e, append(open, e)
			default:
				inner.Children, open = append(inner.Children, e), append(open, e)
			}
		case xml.EndElement:
			switch {
			case inner != nil && t.Name.Local == inner.Name:
				if open = open[:len(open)-1]; len(open) == 0 {
					return top, "", 0
				}
			case inProse:
				inner.text = append(inner.text, source[from:d.InputOffset()]...)
			default:
				fault = explain(io.EOF, inner)
			}
		}
	}
	line, _ = d.InputPos()
	return top, fault, line
}

func explain(err error, inner *Element) string {
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		return syntax.Msg
	}
	if inner != nil && errors.Is(err, io.EOF) {
		return "<" + inner.Name + "> is not closed"
	}
	return err.Error()
}
