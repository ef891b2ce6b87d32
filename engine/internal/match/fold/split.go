package fold

import (
	"bytes"
	"unicode"
	"unicode/utf8"
)

// letterKeys maps an ASCII letter or the underscore to its folded form, and all else to 0.
// The second table keeps case.
var letterKeys = func() (keys [2][256]byte) {
	for c := byte('a'); c <= 'z'; c++ {
		keys[0][c], keys[0][c-0x20], keys[1][c], keys[1][c-0x20] = c, c, c, c-0x20
	}
	keys[0]['_'], keys[1]['_'] = '_', '_'
	return keys
}()

// split cuts the plain text into tokens. Each step reads what stands at i and returns where it ends.
func (w *Words) split() {
	w.Key, w.Tokens, w.gap = append(w.Key[:0], ' '), w.Tokens[:0], 0
	for i, text := w.prose(0), w.text; i < len(text); {
		switch c := text[i]; {
		case c == ' ':
			if w.gap, i = w.gap|Space, i+1; w.gap == Space {
				i = w.prose(i)
			}
		case isLetter(c) || c == '_':
			i = w.word(i)
		case isDigit(c):
			i = w.number(i, i)
		case c >= utf8.RuneSelf:
			i = w.wide(i)
		default:
			i = w.punctuation(i)
		}
	}
	w.Tokens = append(w.Tokens, Token{Key: int32(len(w.Key)), Gap: w.gap &^ Joined, start: int32(len(w.text)), end: int32(len(w.text))})
}

// emit closes the token whose folded text has been added to Key from offset key on.
func (w *Words) emit(kind Kind, key, start, end int) int {
	w.Key = append(w.Key, ' ')
	w.Tokens = append(w.Tokens, Token{Key: int32(key), Gap: w.gap, Kind: kind, start: int32(start), end: int32(end)})
	if w.gap != Space && len(w.Tokens) > 1 {
		w.bind()
	}
	w.gap = 0
	if kind == Word && end-start == 3 && isSpace(byteAt(w.text, end)) && bytes.EqualFold(w.text[start:end], non) {
		w.gap = Prefixed
	}
	return end
}

var non = []byte("non")

func (w *Words) symbol(start, end int) int {
	key := len(w.Key)
	w.Key = append(w.Key, w.text[start:end]...)
	return w.emit(Symbol, key, start, end)
}

func (w *Words) word(start int) int {
	keys := &letterKeys[0]
	if w.KeepCase {
		keys = &letterKeys[1]
	}
	text, out, i := w.text, w.Key, start
	key := len(out)
	// Letters go first into the room that there is, in a loop without calls.
	rest, room := text[i:], out[key:cap(out)]
	n := 0
	for ; n < len(rest) && n < len(room) && keys[rest[n]] != 0; n++ {
		room[n] = keys[rest[n]]
	}
	for out, i = out[:key+n], i+n; i < len(text); {
		c := text[i]
		if k := keys[c]; k != 0 {
			out = append(out, k)
			i++
			continue
		}
		if c == '\'' && (i == start || w.holdsApostrophe(start, i)) {
			out = append(out, c)
			i++
			continue
		}
		if c < utf8.RuneSelf {
			break
		}
		r, size := utf8.DecodeRune(text[i:])
		if !isWordRune(r) {
			break
		}
		if !w.KeepCase {
			r = unicode.ToLower(unicode.ToUpper(r))
		}
		out = utf8.AppendRune(out, r)
		i += size
	}
	w.Key = out
	return w.emit(Word, key, start, i)
}

var elided, clitics = listOf("l d j qu dell all un"), listOf("s ll re ve d m")

// holdsApostrophe reports whether the apostrophe at i belongs to the word, as in can't and O'Brien.
// The endings of Dijkstra's and we'll, and the article of l'eau, are words of their own.
func (w *Words) holdsApostrophe(start, i int) bool {
	return isLetter(byteAt(w.text, i+1)) && !w.cliticAt(i) && !elided.has(w.text[start:i])
}

func (w *Words) cliticAt(i int) bool {
	end := i + 1
	for end < i+4 && isWordByte(byteAt(w.text, end)) {
		end++
	}
	return clitics.has(w.text[i+1 : end])
}

// wide reads a token or a gap that starts with a character beyond ASCII.
func (w *Words) wide(i int) int {
	r, size := utf8.DecodeRune(w.text[i:])
	switch {
	case r == times:
		key := len(w.Key)
		w.Key = append(w.Key, '*')
		return w.emit(Symbol, key, i, i+size)
	case isGlyph(r):
		end := w.afterMarks(i + size)
		key := len(w.Key)
		w.Key = append(w.Key, w.text[i:end]...)
		return w.emit(Glyph, key, i, end)
	case isWordRune(r):
		return w.word(i)
	case unicode.In(r, unicode.Pd, unicode.Pi, unicode.Pf, unicode.Terminal_Punctuation, unicode.Cc):
		w.gap |= Comma
		return i + size
	}
	return w.symbol(i, w.afterMarks(i+size))
}

// afterMarks passes over combining marks, and over the vowel and final of a Hangul syllable.
func (w *Words) afterMarks(i int) int {
	for byteAt(w.text, i) >= utf8.RuneSelf {
		r, size := utf8.DecodeRune(w.text[i:])
		if isHan(r) || (r < 0x1160 || r > 0x11ff) && !unicode.IsMark(r) {
			break
		}
		i += size
	}
	return i
}

func isWordRune(r rune) bool {
	return !isGlyph(r) && (unicode.IsLetter(r) || unicode.IsMark(r) || unicode.IsNumber(r))
}

// isGlyph covers Chinese, Japanese, Thai and their like. Korean is here too: it sets phrases apart,
// but writes a noun and its particle as one.
func isGlyph(r rune) bool {
	return r >= 0xe00 && (isHan(r) || r == 'ー' || unicode.IsLetter(r) && unicode.In(r,
		unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai, unicode.Lao,
		unicode.Khmer, unicode.Myanmar, unicode.Tibetan))
}

// number reads the number whose digits start at i. Anything between start and i is its minus sign.
func (w *Words) number(start, i int) int {
	text, key := w.text, len(w.Key)
	if start < i {
		w.Key = append(w.Key, '-')
	}
	lead := digitsAt(text, i)
	if lead == 0 {
		w.Key = append(w.Key, '0')
	}
	w.Key = append(w.Key, text[i:i+lead]...)
	end := i + lead
	for grouped := w.afterThousands(i, lead); end < grouped; end++ {
		if text[end] != ',' {
			w.Key = append(w.Key, text[end])
		}
	}
	rest := end
	for byteAt(text, end) == '.' && isDigit(byteAt(text, end+1)) {
		end += 1 + digitsAt(text, end+1)
	}
	w.Key = append(w.Key, text[rest:end]...)
	if n := exponentAt(text, end); n > 0 {
		w.Key = append(append(w.Key, 'e'), text[end+1:end+n]...)
		end += n
	}
	return w.emit(Number, key, start, end)
}

// afterThousands returns the end of a number grouped as 2,500,000 or 25,00,000, whose first group
// of lead digits is at i. In a list such as 1,200,3 nothing is grouped.
func (w *Words) afterThousands(i, lead int) int {
	text, end, group := w.text, i+lead, 0
	if lead == 0 || lead > 3 || text[i] == '0' || byteAt(text, i-1) == ',' && isDigit(byteAt(text, i-2)) {
		return end
	}
	for byteAt(text, end) == ',' && isDigit(byteAt(text, end+1)) {
		next := digitsAt(text, end+1)
		if next != 3 && (next != 2 || group == 3 || lead == 3) {
			return i + lead
		}
		group, end = next, end+1+next
	}
	if group != 3 {
		return i + lead
	}
	return end
}

func exponentAt(text []byte, i int) int {
	if byteAt(text, i)|0x20 != 'e' {
		return 0
	}
	n := 1
	if isOneOf(byteAt(text, i+1), "+-") {
		n++
	}
	digits := digitsAt(text, i+n)
	if digits == 0 || isLetter(byteAt(text, i+n+digits)) {
		return 0
	}
	return n + digits
}
