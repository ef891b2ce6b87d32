package loose

import (
	"bytes"
	"math"
	"sort"

	"goldspan/engine/internal/match/fold"
	"goldspan/engine/internal/match/lang"
)

// form is the way in which a number counts.
type form = lang.Form

const (
	cardinal = lang.Cardinal
	ordinal  = lang.Ordinal
	decade   = lang.Decade
	roman    = lang.Roman
)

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
		if n, ok := t.lang.NumberAt(t.words, i); ok {
			return term{kind: number, first: i, last: n.Last, value: n.Value, form: n.Form}, true
		}
		return t.romanAt(i)
	}
	return term{}, false
}

// signedAt reads "minus 7", unless it follows a number from which it subtracts.
func (t *Text) signedAt(i int) (term, bool) {
	isSign := func(i int) bool { return t.lang.Is(lang.Minus, t.words, i) }
	if n := len(t.terms); !isSign(i) || isSign(i+1) || t.follower(i) == nil || n > 0 && t.terms[n-1].kind == number && t.terms[n-1].last == i-1 {
		return term{}, false
	}
	n, ok := t.numberAt(i + 1)
	n.first, n.value = i, -n.value
	return n, ok && n.form == cardinal
}

// CutsNumber reports whether a stretch holds only part of a number, as "two" does of "two hundred".
func (t *Text) CutsNumber(s fold.Stretch) bool {
	cuts := func(token int) bool {
		i := sort.Search(len(t.terms), func(i int) bool { return t.terms[i].last >= token })
		return i < len(t.terms) && t.terms[i].kind == number && t.terms[i].first < token
	}
	return cuts(s.First) || cuts(s.Last+1)
}

func (t *Text) digitsAt(i int) (term, bool) {
	const exactDigits = 15
	w := t.words
	q := quantityAt(w, i)
	if math.IsNaN(q.value) || math.IsInf(q.value, 0) || len(w.Text(i)) > exactDigits {
		return term{}, false
	}
	n := term{kind: number, first: i, last: q.last, value: q.value}
	next := t.follower(n.last)
	switch joined := w.Tokens[n.last+1].Gap&fold.Joined != 0; {
	case joined && t.lang.Has(lang.OrdinalEnding, next):
		n.form, n.last = ordinal, n.last+1
	case (joined || bytes.HasPrefix(next, []byte("'"))) && t.lang.Has(lang.DecadeEnding, next) && q.value >= 1000 && math.Mod(q.value, 10) == 0:
		n.form, n.last = decade, n.last+1
	case t.lang.Scale(next) > 0:
		n.value, n.last = math.Round(n.value*t.lang.Scale(next)), n.last+1
	case len(w.Text(i)) == 2 && i > 0 && w.Tokens[i].Gap&^fold.Minus == fold.Dash && len(w.Text(i-1)) == 4 && w.Tokens[i-1].Kind == fold.Number:
		if from := quantityAt(w, i-1).value; q.value > math.Mod(from, 100) { // 1939-45
			n.value += from - math.Mod(from, 100)
		}
	}
	return n, true
}

// follower is the token after i, if nothing but a space or a hyphen stands between them.
func (t *Text) follower(i int) []byte {
	if i+1 >= t.words.Len() || t.words.Tokens[i+1].Gap&fold.Pause != 0 {
		return nil
	}
	return t.words.Text(i + 1)
}

var romanUnits = [...]string{"", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"}

// romanAt reads I to LXXXIX. One letter is a numeral only straight after a content word, as in "Charles I".
func (t *Text) romanAt(i int) (term, bool) {
	word := t.words.Text(i)
	rest, value := word, 0
	switch {
	case bytes.HasPrefix(rest, []byte("xl")):
		rest, value = rest[2:], 40
	case len(rest) > 1 && rest[0] == 'l' && t.words.IsUpperCase(i):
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
