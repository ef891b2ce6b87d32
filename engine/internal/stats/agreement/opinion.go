// Package agreement measures how far a judge's verdicts agree with reference labels.
//
// Feed a [Tally] pair by pair, which allocates nothing, and ask it for its [Report]. A figure that
// the pairs cannot support is nil, with the reason beside it.
package agreement

import (
	"bytes"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Opinion is one side's verdict on one row.
type Opinion uint8

// The opinions. Only pairs of Pass and Fail enter the statistics; the others are counted apart.
const (
	// Blank is an empty or absent cell.
	Blank Opinion = iota
	Pass
	Fail
	// Unknown says outright that there is no verdict.
	Unknown
	// Unrecognised is text outside the vocabulary.
	Unrecognised
	opinions
)

// Vocabulary names the usual spellings, for messages.
const Vocabulary = "true/false, yes/no, pass/fail or 1/0"

// Parse reads a cell as an opinion, ignoring case and surrounding space.
func Parse(cell []byte) Opinion {
	cell = bytes.TrimSpace(cell)
	if len(cell) > 1 && (cell[0] == '0' || cell[0] == '1') {
		return parseNumber(cell)
	}
	var lower [16]byte
	if len(cell) > len(lower) {
		return Unrecognised
	}
	word := lower[:len(cell)]
	for i, c := range cell {
		if c >= utf8.RuneSelf {
			return otherWords[strings.ToLower(strings.TrimSuffix(string(cell), emojiStyle))].orUnrecognised()
		}
		if 'A' <= c && c <= 'Z' {
			c += 'a' - 'A'
		}
		word[i] = c
	}
	switch string(word) {
	case "":
		return Blank
	case "true", "yes", "y", "pass", "passed", "correct", "c", "1":
		return Pass
	case "false", "no", "n", "fail", "failed", "incorrect", "i", "0":
		return Fail
	case "unknown", "null", "none", "nan", "na", "n/a", "?":
		return Unknown
	}
	return otherWords[string(word)].orUnrecognised()
}

const emojiStyle = "\ufe0f"

// otherWords holds what spreadsheets write for TRUE and FALSE in other languages, yes and no in some, and ticks and crosses.
var otherWords = func() map[string]Opinion {
	words := map[string]Opinion{}
	for opinion, list := range map[Opinion]string{
		Pass: "wahr vrai verdadero verdadeiro vero waar sant sand sann tosi prawda pravda igaz doğru истина ja oui sí sì sim right ✓ ✔ ✅",
		Fail: "falsch faux falso onwaar falskt falsk usann epätosi fałsz nepravda hamis yanlış yanliş ложь nein nee nej non não wrong ✗ ✘ ❌",
	} {
		for word := range strings.FieldsSeq(list) {
			words[word] = opinion
		}
	}
	return words
}()

func (o Opinion) orUnrecognised() Opinion {
	if o == Blank {
		return Unrecognised
	}
	return o
}

// parseNumber reads the ways in which programs write 1 and 0, such as 1.0 and 1.000000e+00.
func parseNumber(cell []byte) Opinion {
	if len(cell) == len("1,0") && cell[1] == ',' && cell[2] == '0' {
		return Parse(cell[:1])
	}
	switch number, err := strconv.ParseFloat(string(cell), 64); {
	case err == nil && number == 1:
		return Pass
	case err == nil && number == 0:
		return Fail
	}
	return Unrecognised
}

// Decided reports whether o is Pass or Fail.
func (o Opinion) Decided() bool { return o == Pass || o == Fail }

func (o Opinion) String() string {
	return [opinions]string{"blank", "pass", "fail", "unknown", "unrecognised"}[o]
}
