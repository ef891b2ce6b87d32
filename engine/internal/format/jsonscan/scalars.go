package jsonscan

import (
	"encoding/binary"
	"math/bits"

	"goldspan/engine/internal/base/swar"
)

// skipString passes over the string at pos and reports whether it holds an escape.
func (s *Scanner) skipString() (escaped bool) {
	data, i := s.data, s.pos+1
	for {
		// Eight bytes at a time: the lowest flagged byte is a quote, a backslash or a control character.
		for i+8 <= len(data) {
			w := binary.LittleEndian.Uint64(data[i:])
			stops := ((w ^ '"'*swar.Ones - swar.Ones) | (w ^ '\\'*swar.Ones - swar.Ones) | (w - ' '*swar.Ones)) &^ w & swar.Highs
			if stops != 0 {
				i += bits.TrailingZeros64(stops) >> 3
				break
			}
			i += 8
		}
		if i >= len(data) {
			s.pos = len(data)
			s.expected("a closing quote")
			return false
		}
		switch c := data[i]; {
		case c == '"':
			s.pos = i + 1
			return escaped
		case c == '\\':
			n := escapeLength(data[i:])
			if n == 0 {
				s.pos = i + 1
				s.expected(`an escape such as \n, \\ or \u00e9 after the backslash`)
				return false
			}
			escaped = true
			i += n
		case c < ' ':
			s.pos = i
			s.expected("a closing quote")
			return false
		default:
			i++
		}
	}
}

// escapeLength is the length of the escape that b starts with, or 0 if it is malformed.
func escapeLength(b []byte) int {
	switch {
	case len(b) >= 2 && unescaped[b[1]] != 0:
		return 2
	case len(b) >= 6 && b[1] == 'u' && hex4(b[2:]) >= 0:
		return 6
	}
	return 0
}

func (s *Scanner) skipNumber() {
	if c := s.data[s.pos]; s.AllowNaN && (c < '0' || c > '9') &&
		(s.skipWord("NaN") || s.skipWord("Infinity") || s.skipWord("-Infinity")) {
		return
	}
	s.skipByte('-')
	if !s.skipByte('0') {
		s.skipDigits("a value")
	}
	if s.skipByte('.') {
		s.skipDigits("a digit")
	}
	if s.skipByte('e') || s.skipByte('E') {
		if !s.skipByte('+') {
			s.skipByte('-')
		}
		s.skipDigits("a digit")
	}
}

func (s *Scanner) skipDigits(what string) {
	i := s.pos
	for i < len(s.data) && s.data[i]-'0' <= 9 {
		i++
	}
	if i == s.pos {
		s.expected(what)
	}
	s.pos = i
}

func (s *Scanner) skipByte(c byte) bool {
	if s.pos < len(s.data) && s.data[s.pos] == c {
		s.pos++
		return true
	}
	return false
}

func (s *Scanner) skipWord(word string) bool {
	if end := s.pos + len(word); end <= len(s.data) && string(s.data[s.pos:end]) == word {
		s.pos = end
		return true
	}
	return false
}
