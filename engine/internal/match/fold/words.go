package fold

import (
	"bytes"
	"encoding/binary"
	"sort"
	"unicode"
	"unicode/utf8"

	"goldspan/engine/internal/base/swar"
)

// Kind is the class of a token.
type Kind uint8

// The classes of token.
const (
	// Word is a run of letters.
	Word Kind = iota + 1
	// Number keeps its sign, decimals and exponent, and loses its thousands separators.
	Number
	// Symbol is an operator, a bracket or any other sign that carries meaning.
	Symbol
	// Glyph is one character of a script that does not set words apart with spaces.
	Glyph
)

// Gap says what stands between a token and the one before it.
type Gap uint16

// What a gap can hold.
const (
	Space Gap = 1 << iota
	// Dash is a hyphen or a dash of any length.
	Dash
	// Minus is a Dash between two operands, where it subtracts or spans a range.
	Minus
	// Comma is a comma, or other punctuation inside a sentence.
	Comma
	Colon
	Quote
	// Dot is a full stop that ends an abbreviation.
	Dot
	// Stop is the end of a sentence, a paragraph or a list item.
	Stop
	// Joined marks the inside of a unit, where no match may start or end: C++, 20kg, n^2, 1/2.
	Joined
	// Prefixed follows a prefix that changes the word's meaning, such as non-.
	Prefixed
)

// Pause is any punctuation that parts two words more than a hyphen does.
const Pause = Stop | Comma | Colon

// Token is one word, number or symbol.
type Token struct {
	// Key is the offset of the token's folded text in [Words.Key].
	Key  int32
	Gap  Gap
	Kind Kind
	// start and end are offsets in the plain text.
	start, end int32
}

// Words is a text cut into tokens.
type Words struct {
	// KeepCase leaves letters as they are. The tokens are the same either way.
	KeepCase bool
	// Rules are those of the text's language. Nil stands for none.
	Rules *Rules
	// Key holds the folded tokens with one space around each, so that a phrase of whole,
	// adjacent tokens is a substring of it.
	Key []byte
	// Tokens ends with a sentinel of no kind, whose Gap is what follows the last token.
	Tokens []Token

	source, solid []byte
	// fours has a bit for each run of four bytes in a long solid text, or is empty.
	fours []uint64
	// text is source itself if that is plain already, and otherwise buffer's text.
	text   []byte
	buffer plain
	mapped bool
	// gap collects what has been passed over since the last token.
	gap Gap
}

// NewWords folds a text that is kept, by the rules of no language.
func NewWords(text string, keepCase bool) *Words { return notation.Read(text, keepCase) }

// Read folds a text that is kept, such as a contract's span.
func (r *Rules) Read(text string, keepCase bool) *Words {
	w := &Words{KeepCase: keepCase, Rules: r, Key: make([]byte, 0, len(text)+4), Tokens: make([]Token, 0, 4)}
	w.Read([]byte(text))
	return w
}

// Read replaces w's content with the tokens of source, which w goes on referring to.
func (w *Words) Read(source []byte) {
	w.Prepare(source)
	w.Split()
}

// Prepare is the first half of Read. It returns the plain text: source less its typography and Markdown marks.
func (w *Words) Prepare(source []byte) []byte {
	if w.Rules == nil {
		w.Rules = &notation
	}
	w.source, w.text, w.solid, w.buffer.rules = source, source, w.solid[:0], w.Rules
	w.fours = w.fours[:0]
	wide, marked := survey(source)
	if w.mapped = wide || marked; w.mapped {
		w.buffer.read(source)
		if marked {
			w.buffer.dropMarkdown()
		}
		w.text = w.buffer.text
	}
	return w.text
}

// survey reports whether text has characters beyond ASCII, and whether it may have Markdown marks.
func survey(text []byte) (wide, marked bool) {
	var all, marks uint64
	for ; len(text) >= 8; text = text[8:] {
		w := binary.LittleEndian.Uint64(text)
		all |= w
		marks |= ((w ^ '*'*swar.Ones - swar.Ones) | (w ^ '_'*swar.Ones - swar.Ones) | (w ^ '`'*swar.Ones - swar.Ones) | (w ^ '\\'*swar.Ones - swar.Ones)) &^ w
	}
	for _, c := range text {
		all |= uint64(c)
		marked = marked || c == '*' || c == '_' || c == '`' || c == '\\'
	}
	return all&swar.Highs != 0, marked || marks&swar.Highs != 0
}

// Len is the number of tokens, without the sentinel.
func (w *Words) Len() int { return len(w.Tokens) - 1 }

// Text is the folded text of token i.
func (w *Words) Text(i int) []byte { return w.Key[w.Tokens[i].Key : w.Tokens[i+1].Key-1] }

// Run is the folded text of tokens first to last, with single spaces between them.
func (w *Words) Run(first, last int) []byte {
	return w.Key[w.Tokens[first].Key : w.Tokens[last+1].Key-1]
}

// Is reports whether there is a token i and its folded text is text.
func (w *Words) Is(i int, text string) bool {
	return i >= 0 && i < w.Len() && string(w.Text(i)) == text
}

// Plain is token i as it was typed, less its typography.
func (w *Words) Plain(i int) []byte { return w.text[w.Tokens[i].start:w.Tokens[i].end] }

// IsCapital reports whether token i starts with a capital letter.
func (w *Words) IsCapital(i int) bool {
	r, _ := utf8.DecodeRune(w.Plain(i))
	return unicode.IsUpper(r)
}

// IsUpperCase reports whether token i has capitals and no small letter.
func (w *Words) IsUpperCase(i int) bool {
	return w.IsCapital(i) && !bytes.ContainsFunc(w.Plain(i), unicode.IsLower)
}

// Pauses reports whether the text ends before token i, or has a pause or a dash with a space there.
func (w *Words) Pauses(i int) bool {
	if i <= 0 || i >= w.Len() {
		return true
	}
	gap := w.Tokens[i].Gap
	return gap&Pause != 0 || gap&Dash != 0 && (gap&Space != 0 || w.Tokens[i].start > w.Tokens[i-1].end+1 && gap&Quote == 0)
}

// Source is the text that was read.
func (w *Words) Source() []byte { return w.source }

// Start is the offset in the source at which token i starts.
func (w *Words) Start(i int) int {
	start := w.Tokens[i].start
	if !w.mapped {
		return int(start)
	}
	return int(w.buffer.origin[start])
}

// End is the offset in the source at which token i ends, with any accents on its last letter.
func (w *Words) End(i int) int {
	if !w.mapped {
		return int(w.Tokens[i].end)
	}
	last := int(w.buffer.origin[w.Tokens[i].end-1])
	_, size := utf8.DecodeRune(w.source[last:])
	end := last + size
	for byteAt(w.source, end) >= utf8.RuneSelf {
		r, size := utf8.DecodeRune(w.source[end:])
		if !unicode.Is(unicode.Mn, r) {
			break
		}
		end += size
	}
	return end
}

// From returns the first token that starts at or after an offset in the source, or Len.
func (w *Words) From(offset int) int {
	if offset == 0 {
		return 0
	}
	return sort.Search(w.Len(), func(i int) bool { return w.Start(i) >= offset })
}

// AtKey returns the token that holds an offset in Key, or that ends just before it.
func (w *Words) AtKey(offset int) int {
	return max(sort.Search(len(w.Tokens), func(i int) bool { return int(w.Tokens[i].Key) > offset })-1, 0)
}

// Whole reports whether tokens first to last stand on their own, and not inside a longer unit.
func (w *Words) Whole(first, last int) bool {
	return w.Tokens[first].Gap&(Joined|Prefixed) == 0 && w.Tokens[last+1].Gap&Joined == 0
}

// Unit widens tokens first to last to the whole units that they are part of.
func (w *Words) Unit(first, last int) (int, int) {
	const reach = 16
	for n := 0; n < reach && first > 0 && w.Tokens[first].Gap&(Joined|Prefixed) != 0; n++ {
		first--
	}
	for n := 0; n < reach && last+1 < w.Len() && w.Tokens[last+1].Gap&Joined != 0; n++ {
		last++
	}
	return first, last
}
