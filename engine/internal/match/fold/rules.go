package fold

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Writing is how a language writes its words and numbers. Its lists are in lower case, set apart by spaces.
type Writing struct {
	// Decimal is the decimal sign, and Grouping the signs that may stand between thousands.
	// A point that groups nothing is a decimal sign in every language.
	Decimal  byte
	Grouping string
	// Letters pairs each letter whose mark is no mere accent with the way it is read: "ä:ae ñ:ñ".
	Letters string
	// Elided words end at an apostrophe, as the l of l'eau does, and Clitics start with one, as 's does.
	Elided, Clitics string
	// Abbreviations end in a dot that ends no sentence. Those of BeforeNumber do so only before a number.
	Abbreviations, BeforeNumber string
	// Short lists the words of two letters, after which a hyphen is no minus as it is in Cl-.
	Short string
	// Prefixes make another word of what follows their hyphen. OpenPrefix, of three letters, does so across a space too.
	Prefixes, OpenPrefix string
	// A hyphen between one of Tens and one of Units makes one number.
	Tens, Units string
}

// Rules are a [Writing] prepared for reading.
type Rules struct {
	decimal  byte
	grouping string
	letters  []letter
	// openPrefix is packed with its first letter lowest, or 0.
	openPrefix uint64

	elided, clitics, abbreviations, beforeNumber, short, prefixes, tens, units wordList
}

// letter is a base with a combining mark, and what the two are read as.
type letter struct {
	base, mark rune
	reading    string
}

// notation serves where no language is named. It reads numbers as a contract writes them.
var notation = Rules{decimal: '.', grouping: ","}

// NewRules prepares a way of writing.
func NewRules(w Writing) *Rules {
	r := &Rules{decimal: w.Decimal, grouping: w.Grouping,
		elided: listOf(w.Elided), clitics: listOf(w.Clitics), abbreviations: listOf(w.Abbreviations), beforeNumber: listOf(w.BeforeNumber),
		short: listOf(w.Short), prefixes: listOf(w.Prefixes), tens: listOf(w.Tens), units: listOf(w.Units)}
	for i := range len(w.OpenPrefix) {
		r.openPrefix |= uint64(w.OpenPrefix[i]) << (8 * i)
	}
	for pair := range strings.FieldsSeq(w.Letters) {
		marked, reading, _ := strings.Cut(pair, ":")
		parts := []rune(string(norm.NFD.PropertiesString(marked).Decomposition()))
		r.letters = append(r.letters, letter{parts[0], parts[1], reading})
	}
	return r
}

// letterOf returns the reading of a base with a mark, if the two make a letter of their own.
// The first rune of the reading comes apart, in the case of the base.
func (r *Rules) letterOf(base, mark rune) (first rune, rest string, ok bool) {
	for _, l := range r.letters {
		if l.mark == mark && l.base == base|0x20 {
			first, size := utf8.DecodeRuneInString(l.reading)
			if base != l.base {
				first = unicode.ToUpper(first)
			}
			return first, l.reading[size:], true
		}
	}
	return 0, "", false
}

// isOpenPrefix takes a word of three letters.
func (r *Rules) isOpenPrefix(word []byte) bool {
	return uint64(word[0])|uint64(word[1])<<8|uint64(word[2])<<16|0x202020 == r.openPrefix
}

// Decimal is the decimal sign, and the signs that may stand between thousands.
func (r *Rules) Decimal() (sign byte, grouping string) { return r.decimal, r.grouping }
