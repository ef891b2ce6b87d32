package span

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"goldspan/engine/internal/match/charname"
)

// The codes of notes.
const (
	NearMiss         = "near_miss"
	Forgave          = "forgave"
	InsideWord       = "inside_word"
	Negated          = "negated"
	OutOfOrder       = "out_of_order"
	NothingExtracted = "nothing_extracted"
	NotWhole         = "not_whole"
	NotOnly          = "not_only"
	Hedged           = "hedged"
)

// Note explains something at one place in the answer. Its text quotes the answer but never a span
// that is missing, because a learner reads it before "Show answer".
type Note struct {
	Code, Text string
	Range
	// Minor marks a note that says only that case differs.
	Minor bool
	// Cause tells apart the notes of one code, so that a page can word them in its own way.
	Cause string
	// Spoiler marks a note that gives the answer away.
	Spoiler bool
	// TeX is the value that the note is about, as it was read.
	TeX string
}

// mostCauses is the most differences that one note lists.
const mostCauses = 3

func missedBy(a *Answer, at Range, causes []string) Note {
	text := a.quote(at) + " is close to a span, but does not count"
	if len(causes) > 0 {
		text += ": " + strings.Join(causes, "; ")
	}
	return Note{Code: NearMiss, Range: at, Text: text + "."}
}

func forgaveIn(a *Answer, at Range, causes []string) Note {
	return Note{Code: Forgave, Range: at, Text: "Forgiven in " + a.quote(at) + ": " + strings.Join(causes, "; ") + "."}
}

func appendNew(causes []string, cause string) []string {
	if cause == "" || slices.Contains(causes, cause) {
		return causes
	}
	return append(causes, cause)
}

func (a *Answer) quote(r Range) string { return Quote(a.text[r.Start:r.End]) }

// Quote sets text in quotation marks for a note, cut short if it is long.
func Quote(text []byte) string {
	const most = 60
	end := 0
	for n := 0; n < most && end < len(text); n++ {
		_, size := utf8.DecodeRune(text[end:])
		end += size
	}
	if end < len(text) {
		return "“" + string(text[:end]) + "…”"
	}
	return "“" + string(text) + "”"
}

const (
	markdownMarks = "*_`"
	markdownCause = "Markdown marks"
)

// Difference says how the text that an answer has differs from what the contract has, case included.
func Difference(have, want []byte) string { return difference(have, want, true) }

// difference names the characters between the common start and the common end, or returns "" for none.
func difference(haveText, wantText []byte, keepCase bool) string {
	if string(haveText) == string(wantText) {
		return ""
	}
	have, want := []rune(string(haveText)), []rune(string(wantText))
	same := func(x, y rune) bool { return x == y || !keepCase && unicode.ToLower(x) == unicode.ToLower(y) }
	for len(have) > 0 && len(want) > 0 && same(have[0], want[0]) {
		have, want = have[1:], want[1:]
	}
	for len(have) > 0 && len(want) > 0 && same(have[len(have)-1], want[len(want)-1]) {
		have, want = have[:len(have)-1], want[:len(want)-1]
	}
	switch {
	case len(have) == 0 && len(want) == 0:
		return ""
	case len(have) == 0:
		return "nothing where the contract has " + nameInContract(want)
	case strings.Trim(string(have), markdownMarks+" ") == strings.TrimSpace(string(want)) && strings.ContainsAny(string(have), markdownMarks):
		return markdownCause
	case len(want) == 0:
		return "an extra " + nameInAnswer(have)
	}
	return nameInAnswer(have) + " where the contract has " + nameInContract(want)
}

func nameInAnswer(runes []rune) string {
	if i := slices.IndexFunc(runes, func(r rune) bool { return r >= utf8.RuneSelf }); i >= 0 {
		return charname.Describe(runes[i])
	}
	switch r := runes[0]; {
	case r == '\n' || r == '\r':
		return "line break"
	case r == '\t':
		return "tab"
	case len(runes) == 1 && !unicode.IsLetter(r) && !unicode.IsDigit(r):
		return charname.Describe(r)
	}
	return Quote([]byte(string(runes)))
}

func nameInContract(runes []rune) string {
	switch string(runes) {
	case "-":
		return "a hyphen"
	case " ":
		return "a space"
	case "'":
		return "a straight apostrophe"
	case `"`:
		return "a straight quote"
	case ",":
		return "a comma"
	case ".":
		return "a full stop"
	}
	switch {
	case len(runes) == 1 && runes[0] >= utf8.RuneSelf:
		return charname.Describe(runes[0])
	case len(runes) > 3:
		return "other letters"
	}
	return Quote([]byte(string(runes)))
}
