// Package fold reduces text to what a match depends on, and remembers where each part came from.
//
// [Literal] lower-cases and collapses white space. [Words] cuts text into tokens in three passes:
// typography becomes plain characters, Markdown marks are dropped, and what is left is split.
// Both reuse their buffers, so folding allocates nothing once they have grown.
package fold

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// plain is text with its typography undone. origin[i] is the offset of the source rune behind text[i].
type plain struct {
	text   []byte
	origin []int32
	rules  *Rules
}

// thinSpace stands for a thin space between thousands, which groups them in every language. Elsewhere it reads as a space.
const thinSpace = 0x1f

func (p *plain) add(r rune, at int) {
	p.text = utf8.AppendRune(p.text, r)
	for len(p.origin) < len(p.text) {
		p.origin = append(p.origin, int32(at))
	}
}

func (p *plain) addString(s string, at int) {
	for _, r := range s {
		p.add(r, at)
	}
}

func (p *plain) read(source []byte) {
	p.text, p.origin = p.text[:0], p.origin[:0]
	for i := 0; i < len(source); {
		i = p.copyASCII(source, i)
		if i == len(source) {
			return
		}
		r, size := utf8.DecodeRune(source[i:])
		switch {
		case isSuperscript(r):
			if before, _ := utf8.DecodeLastRune(source[:i]); !isSuperscript(before) {
				p.add('^', i)
			}
			p.addDecomposed(r, source[i:], i)
		case (r == '\u2009' || r == '\u202f') && i > 0 && isDigit(source[i-1]) && digitsAt(source, i+size) == 3:
			p.add(thinSpace, i)
		default:
			p.addRune(r, source[i:], i)
		}
		i += size
	}
}

func (p *plain) copyASCII(source []byte, i int) int {
	rest, n := source[i:], 0
	origin := slices.Grow(p.origin, len(rest))
	for room := origin[len(origin):][:len(rest)]; n < len(rest) && rest[n] < utf8.RuneSelf; n++ {
		room[n] = int32(i + n)
	}
	p.text, p.origin = append(p.text, rest[:n]...), origin[:len(origin)+n]
	return i + n
}

// addRune adds the plain form of r, which encoded starts with.
func (p *plain) addRune(r rune, encoded []byte, at int) {
	if s := typography(r); s != "" {
		p.addString(s, at)
		return
	}
	switch {
	case isHan(r):
		p.add(r, at)
	case r >= hangulFirst && r <= hangulLast:
		p.addHangul(r, at)
	case !IsInvisible(r):
		p.addDecomposed(r, encoded, at)
	}
}

func (p *plain) addDecomposed(r rune, encoded []byte, at int) {
	parts := norm.NFKD.Properties(encoded).Decomposition()
	// A stroke through a symbol denies it: ∉ is not ∈.
	if last, _ := utf8.DecodeLastRune(parts); len(parts) == 0 || last == '\u0338' {
		p.addUnlessAccent(r, at)
		return
	}
	if r >= '¼' && r <= '¾' || r >= '⅐' && r <= '⅞' {
		p.add(' ', at)
	}
	for len(parts) > 0 {
		part, size := utf8.DecodeRune(parts)
		parts = parts[size:]
		if s := typography(part); s != "" {
			p.addString(s, at)
		} else {
			p.addUnlessAccent(part, at)
		}
	}
}

// addUnlessAccent drops the marks that writers commonly leave out. A mark that makes another letter
// stays: the breve of й, Japanese voicing, Indic and Thai vowels, and those that the language names.
func (p *plain) addUnlessAccent(r rune, at int) {
	switch {
	case r >= 0x300 && r <= 0x36f && r != 0x338:
		base, _ := utf8.DecodeLastRune(p.text)
		if first, rest, ok := p.rules.letterOf(base, r); ok {
			last := len(p.text) - 1
			from := int(p.origin[last])
			p.text, p.origin = p.text[:last], p.origin[:last]
			p.add(first, from)
			p.addString(rest, from)
		} else if r == 0x306 && unicode.Is(unicode.Cyrillic, base) {
			p.add(r, at)
		}
	case r >= 0x591 && r <= 0x670 && unicode.Is(unicode.Mn, r): // Hebrew and Arabic vowel points
	default:
		p.add(r, at)
	}
}

const hangulFirst, hangulLast = 0xac00, 0xd7a3

func (p *plain) addHangul(r rune, at int) {
	const vowels, finals = 21, 28
	n := r - hangulFirst
	p.add(0x1100+n/(vowels*finals), at)
	p.add(0x1161+n/finals%vowels, at)
	if n%finals > 0 {
		p.add(0x11a7+n%finals, at)
	}
}

// typography gives the plain spelling of a rune that Unicode's decompositions miss or get wrong.
func typography(r rune) string {
	switch r {
	case '‐', '‑', '‒', '–', '−', '⁃', '־':
		return "-"
	case '—', '―':
		return "--"
	case '‘', '’', '‚', '‛', '′', 'ʼ', 'ʻ', '´':
		return "'"
	case '“', '”', '„', '‟', '″', '«', '»', '‹', '›', '「', '」', '『', '』', '《', '》':
		return `"`
	case '\u0085', '\u2028':
		return "\n"
	case '\u2029':
		return "\n\n"
	case '\u1680', '™', '®', '©', '℠', '・':
		return " "
	case '。', '｡', '।', '؟', '۔':
		return "? "
	case '、', '،', '¿', '¡':
		return ", "
	case '•', '◦', '▪':
		return "; "
	case '×', '·', '⋅', '∙', '∗':
		return string(times)
	case '⁄', '∕', '÷':
		return "/"
	case '≤', '⩽':
		return "<="
	case '≥', '⩾':
		return ">="
	case '≠':
		return "!="
	case '→':
		return "->"
	}
	return letterWithoutStroke(r)
}

// times stands for a multiplication sign until Markdown marks are gone, so that it is never read as emphasis.
const times = '×'

func letterWithoutStroke(r rune) string {
	const marked, bare = "øØłŁđĐħĦıðÐ", "oOlLdDhHidD"
	switch r {
	case 'ß':
		return "ss"
	case 'ẞ':
		return "SS"
	case 'æ':
		return "ae"
	case 'Æ':
		return "AE"
	case 'œ':
		return "oe"
	case 'Œ':
		return "OE"
	}
	if r >= 'Ð' && r <= 'ł' {
		if i := strings.IndexRune(marked, r); i >= 0 {
			return bare[i/2 : i/2+1]
		}
	}
	return ""
}

// IsInvisible reports whether r takes no room on the page: a format character or a variation selector.
func IsInvisible(r rune) bool {
	if r < 0x34f {
		return r == 0xad
	}
	return r == 0x34f || r >= 0xfe00 && r <= 0xfe0f || r >= 0xe0100 && r <= 0xe01ef || r == 0x3164 || unicode.Is(unicode.Cf, r)
}

// IsBlank reports whether text holds only white space and invisible characters.
func IsBlank(text []byte) bool {
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		if r > ' ' && r < utf8.RuneSelf || !unicode.IsSpace(r) && !IsInvisible(r) {
			return false
		}
		text = text[size:]
	}
	return true
}

func isSuperscript(r rune) bool {
	return r == '²' || r == '³' || r == '¹' || r >= '⁰' && r <= 'ⁿ' || r == 'ˣ' || r == 'ᵏ'
}

func isHan(r rune) bool { return r >= 0x3400 && r <= 0x9fff }

func isDigit(c byte) bool { return c-'0' <= 9 }

func isLetter(c byte) bool { return c|0x20-'a' <= 'z'-'a' }

func isUpper(c byte) bool { return c-'A' <= 'Z'-'A' }

func isSpace(c byte) bool { return c <= ' ' }

// isWordByte counts every byte of a non-ASCII character as part of a word.
func isWordByte(c byte) bool { return isLetter(c) || isDigit(c) || c >= utf8.RuneSelf }

func isOneOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }

// byteAt reads text as if it had spaces on both sides.
func byteAt(text []byte, i int) byte {
	if uint(i) < uint(len(text)) {
		return text[i]
	}
	return ' '
}

func digitsAt(text []byte, i int) int {
	n := 0
	for isDigit(byteAt(text, i+n)) {
		n++
	}
	return n
}

func runAt(text []byte, i int) int {
	n := 1
	for i+n < len(text) && text[i+n] == text[i] {
		n++
	}
	return n
}
