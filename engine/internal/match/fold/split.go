package fold

import (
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

// Split is the second half of Read: it cuts the plain text into tokens. Each step reads what stands at i and returns where it ends.
func (w *Words) Split() {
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
	if kind == Word && end-start == 3 && isSpace(byteAt(w.text, end)) && w.Rules.isOpenPrefix(w.text[start:end]) {
		w.gap = Prefixed
	}
	return end
}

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

// holdsApostrophe reports whether the apostrophe at i belongs to the word, as in can't and O'Brien.
// The endings of Dijkstra's and we'll, and the article of l'eau, are words of their own.
func (w *Words) holdsApostrophe(start, i int) bool {
	return isLetter(byteAt(w.text, i+1)) && !w.cliticAt(i) && !w.Rules.elided.has(w.text[start:i])
}

func (w *Words) cliticAt(i int) bool {
	end := i + 1
	for end < i+4 && isWordByte(byteAt(w.text, end)) {
		end++
	}
	return w.Rules.clitics.has(w.text[i+1 : end])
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
