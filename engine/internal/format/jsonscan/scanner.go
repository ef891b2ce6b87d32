// Package jsonscan reads JSON in place: it validates all that it passes over and allocates nothing.
//
// encoding/json is several times too slow as wasm for a table of answers, and adds to the size of
// the small grader. Bytes above 0x7F pass through unchecked; callers decode text to UTF-8 first.
package jsonscan

import (
	"encoding/binary"
	"strconv"
	"unicode/utf8"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/base/swar"
)

// Scanner walks one JSON text. After a fault every call returns its zero value, and Err tells the cause.
type Scanner struct {
	// AllowNaN accepts the bare NaN, Infinity and -Infinity that Python writes, as numbers.
	AllowNaN bool

	data  []byte
	pos   int
	depth int
	// opened is true between a bracket and its first member, where no comma is due.
	opened bool
	fault  string
}

// Parse validates data as exactly one JSON value.
func Parse(data []byte, allowNaN bool) (Value, error) {
	s := Scanner{AllowNaN: allowNaN, data: data}
	v := s.Value()
	return v, s.End()
}

// Reset starts on data at the byte offset pos.
func (s *Scanner) Reset(data []byte, pos int) {
	s.data, s.pos, s.depth, s.opened, s.fault = data, pos, 0, false, ""
}

// Seek moves on to a value of the entered object or array, past text that the caller knows to be valid.
func (s *Scanner) Seek(pos int) { s.pos, s.opened = pos, false }

// Pos is the offset of the next unread byte, or of the fault.
func (s *Scanner) Pos() int { return s.pos }

// Failed reports whether the scanner has met a fault.
func (s *Scanner) Failed() bool { return s.fault != "" }

// Err returns the fault as a [problem.Problem] with its line and column, or nil.
func (s *Scanner) Err() error {
	if s.fault == "" {
		return nil
	}
	line, column := placeAfter(s.data[:min(s.pos, len(s.data))])
	return problem.Problem{Text: s.fault, Line: line, Column: column}
}

// placeAfter gives the line and column at which text ends. A line of JSON can be a whole file, so it
// passes over plain ASCII eight bytes at a time.
func placeAfter(text []byte) (line, column int) {
	line, column = 1, 1
	for i := 0; i < len(text); i++ {
		for ; i+8 < len(text); i, column = i+8, column+8 {
			if w := binary.LittleEndian.Uint64(text[i:]); (w|(w^'\n'*swar.Ones-swar.Ones))&swar.Highs != 0 {
				break
			}
		}
		if text[i] == '\n' {
			line, column = line+1, 1
		} else if utf8.RuneStart(text[i]) {
			column++
		}
	}
	return line, column
}

// End requires that only white space remains, and returns Err.
func (s *Scanner) End() error {
	if s.skipSpace(); s.pos < len(s.data) {
		s.expected("nothing after the value")
	}
	return s.Err()
}

// Peek skips white space and tells the kind of the next value, or None if no value starts there.
func (s *Scanner) Peek() Kind {
	if s.fault != "" {
		return None
	}
	return kindOf[s.skipSpace()]
}

// Value validates and passes over the next value, with all that it holds.
func (s *Scanner) Value() Value {
	v := Value{Kind: s.Peek()}
	start := s.pos
	switch v.Kind {
	case String:
		v.Escaped = s.skipString()
	case Number:
		s.skipNumber()
	case Object:
		for s.Enter(Object); s.NextKey().Kind != None; {
			s.Value()
		}
	case Array:
		for s.Enter(Array); s.NextElement(); {
			s.Value()
		}
	default:
		if !s.skipWord("true") && !s.skipWord("false") && !s.skipWord("null") {
			s.expected("a value")
		}
	}
	if s.fault != "" {
		return Value{}
	}
	v.Raw = s.data[start:s.pos]
	return v
}

// Enter steps into the next value, which must be the Object or Array that kind names.
func (s *Scanner) Enter(kind Kind) {
	switch {
	case s.Peek() != kind:
		s.expected(kind.String())
	case s.depth == limit.Depth:
		s.fail("JSON is nested deeper than " + limit.Count(limit.Depth) + " levels")
	default:
		s.pos++
		s.depth++
		s.opened = true
	}
}

// NextKey reads the next key of the entered object, whose value the caller must then read.
// At the object's end it steps out and returns a value of kind None.
func (s *Scanner) NextKey() Value {
	if !s.next('}') {
		return Value{}
	}
	if s.skipSpace() != '"' {
		s.expected("a key in double quotes")
		return Value{}
	}
	start := s.pos
	escaped := s.skipString()
	end := s.pos
	if s.fault != "" || s.skipSpace() != ':' {
		s.expected(`":"`)
		return Value{}
	}
	s.pos++
	return Value{Kind: String, Escaped: escaped, Raw: s.data[start:end]}
}

// NextElement reports whether the entered array has another element, which the caller must then read.
// At the array's end it steps out.
func (s *Scanner) NextElement() bool { return s.next(']') }

func (s *Scanner) next(closer byte) bool {
	if s.fault != "" {
		return false
	}
	c, first := s.skipSpace(), s.opened
	s.opened = false
	switch {
	case c == closer:
		s.pos++
		s.depth--
		return false
	case first:
		return true
	case c == ',':
		s.pos++
		return true
	}
	s.expected(`"," or "` + string(rune(closer)) + `"`)
	return false
}

// skipSpace returns the byte that it stops at, or 0 at the end.
func (s *Scanner) skipSpace() byte {
	for ; s.pos < len(s.data); s.pos++ {
		if c := s.data[s.pos]; c > ' ' || c != ' ' && c != '\n' && c != '\r' && c != '\t' {
			return c
		}
	}
	return 0
}

func (s *Scanner) fail(text string) {
	if s.fault == "" {
		s.fault = text
	}
}

func (s *Scanner) expected(what string) {
	if s.pos >= len(s.data) {
		s.fail("invalid JSON: it ends too early, as if cut off; expected " + what)
		return
	}
	r, _ := utf8.DecodeRune(s.data[s.pos:])
	s.fail("invalid JSON: expected " + what + ", found " + strconv.Quote(string(r)))
}
