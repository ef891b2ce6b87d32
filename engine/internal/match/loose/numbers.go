package loose

import (
	"bytes"
	"math"
	"sort"
	"strings"

	"goldspan/engine/internal/match/fold"
	"goldspan/engine/internal/match/quantity"
)

// form is the way in which a number counts.
type form uint8

const (
	cardinal form = iota
	ordinal
	roman
	decade
)

// numeral is a number word.
type numeral struct {
	value float64
	form  form
}

func numerals() map[string]numeral {
	m := map[string]numeral{"dozen": {12, cardinal}, "nil": {0, cardinal}, "nought": {0, cardinal}, "hundredth": {100, ordinal}}
	add := func(list string, from, step float64, f form) {
		for word := range strings.FieldsSeq(list) {
			m[word], from = numeral{from, f}, from+step
		}
	}
	add("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 0, 1, cardinal)
	add("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10, cardinal)
	add(`first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth
		sixteenth seventeenth eighteenth nineteenth`, 1, 1, ordinal)
	add("twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth", 20, 10, ordinal)
	add("twenties thirties forties fifties sixties seventies eighties nineties", 20, 10, decade)
	return m
}

// numberAt reads the number that starts at token i, in digits, words or Roman numerals.
func (t *Text) numberAt(i int) (term, bool) {
	if i >= t.words.Len() {
		return term{}, false
	}
	switch t.words.Tokens[i].Kind {
	case fold.Number:
		return t.digitsAt(i)
	case fold.Word:
		if n, ok := t.signedAt(i); ok {
			return n, true
		}
		if n, ok := t.wordsAt(i); ok {
			return n, true
		}
		return t.romanAt(i)
	}
	return term{}, false
}

// signedAt reads "minus 7", unless it follows a number from which it subtracts.
func (t *Text) signedAt(i int) (term, bool) {
	isSign := func(i int) bool { return t.words.Is(i, "minus") || t.words.Is(i, "negative") }
	if n := len(t.terms); !isSign(i) || isSign(i+1) || t.follower(i) == nil || n > 0 && t.terms[n-1].kind == number && t.terms[n-1].last == i-1 {
		return term{}, false
	}
	n, ok := t.numberAt(i + 1)
	n.first, n.value = i, -n.value
	return n, ok && n.form == cardinal
}

// CutsNumber reports whether a stretch holds only part of a number, as "two" does of "two hundred".
func (t *Text) CutsNumber(s Stretch) bool {
	cuts := func(token int) bool {
		i := sort.Search(len(t.terms), func(i int) bool { return t.terms[i].last >= token })
		return i < len(t.terms) && t.terms[i].kind == number && t.terms[i].first < token
	}
	return cuts(s.First) || cuts(s.Last+1)
}

func (t *Text) digitsAt(i int) (term, bool) {
	const exactDigits = 15
	w := t.words
	q := quantity.At(w, i)
	if math.IsNaN(q.Value) || math.IsInf(q.Value, 0) || len(w.Text(i)) > exactDigits {
		return term{}, false
	}
	n := term{kind: number, first: i, last: q.Last, value: q.Value}
	next := t.follower(n.last)
	switch joined := w.Tokens[n.last+1].Gap&fold.Joined != 0; {
	case joined && len(next) == 2 && bytes.Contains([]byte("st nd rd th"), next):
		n.form, n.last = ordinal, n.last+1
	case (joined && string(next) == "s" || string(next) == "'s") && q.Value >= 1000 && math.Mod(q.Value, 10) == 0:
		n.form, n.last = decade, n.last+1
	case quantity.Scale(next) > 0:
		n.value, n.last = math.Round(n.value*quantity.Scale(next)), n.last+1
	case len(w.Text(i)) == 2 && i > 0 && w.Tokens[i].Gap&^fold.Minus == fold.Dash && len(w.Text(i-1)) == 4 && w.Tokens[i-1].Kind == fold.Number:
		if from := quantity.At(w, i-1).Value; q.Value > math.Mod(from, 100) { // 1939-45
			n.value += from - math.Mod(from, 100)
		}
	}
	return n, true
}

// follower is the token after i, if nothing but a space or a hyphen stands between them.
func (t *Text) follower(i int) []byte {
	if i+1 >= t.words.Len() || t.words.Tokens[i+1].Gap&pause != 0 {
		return nil
	}
	return t.words.Text(i + 1)
}

// wordsAt reads "fifty-eight thousand, one hundred and five", "nineteen eighty-four" or "two thirds".
func (t *Text) wordsAt(i int) (term, bool) {
	w := t.words
	if w.Is(i, "one") && (w.Is(i+1, "of") || w.Is(i+1, "another") || w.Is(i+1, "'s") || w.Is(i-1, "no") || w.Is(i-1, "this") || w.Is(i-1, "which")) ||
		w.Is(i, "second") && (w.Is(i-1, "per") || w.Is(i-1, "/") || i > 0 && w.Tokens[i-1].Kind == fold.Number) {
		return term{}, false
	}
	n := term{kind: number, first: i, last: -1}
	// group is the part below the last thousand, and room what may still be added to it.
	group, room := 0.0, math.Inf(1)
	for j := i; j < w.Len() && n.form == cardinal && (j == i || w.Tokens[j].Gap&fold.Stop == 0); j++ {
		word, paused := w.Text(j), j > i && w.Tokens[j].Gap&pause != 0
		next, known := t.lexicon.numbers[string(word)]
		switch scale := quantity.Scale(word); {
		case string(word) == "and" && j > i && n.last == j-1 && room >= 100:
			continue
		case paused && (room < 1000 || !known):
			known = false
		case scale == 100 && group < 100:
			group, room, known = max(group, 1)*100, 100, true
		case scale > 100 && (n.value == 0 || n.value > scale) && (group > 0 || j == i):
			n.value, group, room, known = n.value+max(group, 1)*scale, 0, scale, true
		case j == i+1 && group < 10 && denominator(t.lexicon, word) > 0:
			group, room, known = group/denominator(t.lexicon, word), 0, true
		case known && next.value < room && (next.value > 0 || j == i):
			group, room, n.form = group+next.value, roomAfter(next.value), next.form
		case known && j == i+1 && group >= 11 && group <= 20 && next.value >= 10 && next.form != ordinal:
			group, room, n.form = group*100+next.value, roomAfter(next.value), next.form
		default:
			known = false
		}
		if !known {
			break
		}
		n.last = j
	}
	n.value += group
	return n, n.last >= 0
}

func roomAfter(value float64) float64 {
	if value >= 20 {
		return 10
	}
	return 0
}

func denominator(l *lexicon, word []byte) float64 {
	word = bytes.TrimSuffix(word, []byte("s"))
	switch n := l.numbers[string(word)]; {
	case string(word) == "half":
		return 2
	case string(word) == "quarter":
		return 4
	case n.form == ordinal && n.value > 2 && n.value <= 10:
		return n.value
	}
	return 0
}

var romanUnits = [...]string{"", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"}

// romanAt reads I to LXXXIX. One letter is a numeral only straight after a content word, as in "Charles I".
func (t *Text) romanAt(i int) (term, bool) {
	word := t.words.Text(i)
	rest, value := word, 0
	switch {
	case bytes.HasPrefix(rest, []byte("xl")):
		rest, value = rest[2:], 40
	case len(rest) > 1 && rest[0] == 'l' && t.isUpperCase(i):
		rest, value = rest[1:], 50
	}
	for n := 0; n < 3 && len(rest) > 0 && rest[0] == 'x'; n++ {
		rest, value = rest[1:], value+10
	}
	for units, spelled := range romanUnits {
		if string(rest) == spelled && t.words.Whole(i, i) && (len(word) > 1 || t.endsName(i)) {
			return term{kind: number, first: i, last: i, value: float64(value + units), form: roman}, true
		}
	}
	return term{}, false
}

func (t *Text) endsName(i int) bool {
	n := len(t.terms)
	if n == 0 || t.terms[n-1].last != i-1 || t.terms[n-1].kind != word || t.words.Tokens[i].Gap != fold.Space {
		return false
	}
	return !t.isInitial(i) && (t.terms[n-1].capital || t.follower(i) == nil)
}

// sameNumber reports whether two numbers are one, however each is spelled.
func sameNumber(x, y *term) bool {
	if x.form == decade || y.form == decade {
		return x.form == y.form && (x.value == y.value || min(x.value, y.value) < 100 && math.Abs(x.value-y.value) == 1900)
	}
	return x.value == y.value
}
