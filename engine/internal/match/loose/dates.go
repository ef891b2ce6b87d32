package loose

import (
	"goldspan/engine/internal/match/fold"
	"goldspan/engine/internal/match/lang"
)

// day is a date. A part that was not given is 0.
type day struct{ year, month, day int }

// dateAt reads "14 July 1789", "the 14th of July", "July 14, 1789", "July 1789", "1789-07-14" or "14/7/1789".
func (t *Text) dateAt(i int) (term, bool) {
	if d, ok := t.numericDateAt(i); ok {
		return d, true
	}
	w, d, at := t.words, term{kind: date, first: i}, i
	if n, ok := t.partAt(at, 1, 31); ok {
		if d.date.day, at = int(n.value), n.last+1; t.lang.Is(lang.Of, w, at) {
			at++
		}
	}
	if at >= w.Len() || at > i && w.Tokens[at].Gap&fold.Pause != 0 && !t.isDottedDay(at-1) {
		return d, false
	}
	if d.date.month, d.last = t.lang.Month(w.Text(at)), at; d.date.month == 0 {
		return d, false
	}
	if n, ok := t.partAt(t.after(d.last, lang.Article), 1, 31); ok && d.date.day == 0 && w.Tokens[n.first].Gap&fold.Comma == 0 {
		d.date.day, d.last = int(n.value), n.last
	}
	if n, ok := t.partAt(t.after(d.last, lang.Of), 100, 2999); ok && n.form == cardinal {
		d.date.year, d.last = int(n.value), n.last
	}
	// Alone, or after a count, "may" is a verb and "Jan" a name.
	certain := len(w.Text(at)) > 3 || d.date.year > 0 || d.date.day > 0 && (at == i || w.IsCapital(at) || t.follower(at) == nil)
	return d, certain || t.lang.Is(lang.Verb, w, at) && (w.Len() == 1 || at > 0 && w.IsCapital(at))
}

// isDottedDay finds the "14." of "14. Juli", in the languages whose decimal sign is a comma.
func (t *Text) isDottedDay(i int) bool {
	sign, _ := t.lang.Decimal()
	return sign == ',' && t.words.Tokens[i].Kind == fold.Number && t.words.Source()[t.words.End(i)] == '.'
}

// after is the token that follows token i in its sentence, passing over one word. It is Len at the end.
func (t *Text) after(i int, passed lang.Role) int {
	if t.words.Tokens[i+1].Gap&fold.Stop != 0 {
		return t.words.Len()
	}
	if t.lang.Is(passed, t.words, i+1) {
		return i + 2
	}
	return i + 1
}

func (t *Text) partAt(i int, least, most float64) (term, bool) {
	n, ok := t.numberAt(i)
	return n, ok && n.form <= ordinal && n.value >= least && n.value <= most && n.value == float64(int(n.value))
}

// numericDateAt takes the day first, unless only the month can be first. Where both could, the date is ambiguous.
func (t *Text) numericDateAt(i int) (term, bool) {
	w := t.words
	var parts [3]int
	at := i
	for n := range parts {
		if n > 0 && w.Is(at, "/") {
			at++
		} else if n > 0 && w.Tokens[at].Gap&^fold.Minus != fold.Dash {
			return term{}, false
		}
		if w.Tokens[at].Kind != fold.Number || len(w.Text(at)) > 4 {
			return term{}, false
		}
		value := quantityAt(w, at).value
		if !(value >= 1 && value == float64(int(value))) {
			return term{}, false
		}
		parts[n], at = int(value), at+1
	}
	d := term{kind: date, first: i, last: at - 1, date: day{parts[2], parts[1], parts[0]}}
	switch {
	case parts[0] > 999:
		d.date = day{parts[0], parts[1], parts[2]}
	case parts[1] > 12:
		d.date = day{parts[2], parts[0], parts[1]}
	default:
		d.ambiguous = parts[0] <= 12
	}
	return d, d.date.year > 999 && d.date.month <= 12 && d.date.day <= 31
}

// compareDates never takes another day, month or year. The answer may say more than the span, or
// stop at the year or the month.
func compareDates(have, want *term) likeness {
	h, w := have.date, want.date
	if have.kind == number && have.form == cardinal && have.value == float64(w.year) && w.year > 0 {
		return lessExact
	}
	if have.kind != date {
		return unlike
	}
	if (have.ambiguous || want.ambiguous) && h.month != w.month {
		h.month, h.day = h.day, h.month
	}
	switch {
	case h.month != w.month, w.year > 0 && h.year != w.year, w.day > 0 && h.day > 0 && h.day != w.day:
		return unlike
	case h.day == 0 && w.day > 0 && w.year == 0:
		return unlike
	case h.day == 0 && w.day > 0:
		return lessExact
	}
	return sameDate
}
