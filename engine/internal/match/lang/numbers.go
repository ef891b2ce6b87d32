package lang

import (
	"math"
	"strconv"
	"strings"

	"goldspan/engine/internal/match/fold"
)

// Form is the way in which a number counts.
type Form uint8

// The forms of number.
const (
	Cardinal Form = iota
	Ordinal
	Decade
	// Roman is for callers that read such numerals, which are of no language.
	Roman
	// scale multiplies, and part divides: two hundred, two thirds.
	scale
	part
	// link is the "and" inside a number.
	link
)

// numberData lists number words. Each counts one more than the word before it, unless a value and a
// colon lead it: "nine ten 20:twenty". A comma parts the spellings of one.
type numberData struct {
	cardinals, ordinals, decades, scales, parts, links string
	// ordinalEndings are those that each of the ordinals takes, if they are listed without.
	ordinalEndings string
	// closed is true if a number is written as one word: dreihundertzwei.
	closed bool
	// unitsFirst is for einundzwanzig, scores for quatre-vingt-dix, and pairs for nineteen eighty-four.
	unitsFirst, scores, pairs bool
	// digitwise is true if digits may be read out one by one: 一九四九.
	digitwise bool
}

type numeral struct {
	value float64
	form  Form
}

// numerals has a second map for parts, since "third" is an ordinal too.
type numerals struct{ words, parts map[string]numeral }

func (l *Language) addNumerals() {
	d := &l.numbers
	l.numerals = numerals{map[string]numeral{}, map[string]numeral{}}
	for form, list := range [...]string{Cardinal: d.cardinals, Ordinal: d.ordinals, Decade: d.decades, scale: d.scales, part: d.parts, link: d.links} {
		into, endings, value := l.numerals.words, "", 0.0
		switch Form(form) {
		case part:
			into = l.numerals.parts
		case Ordinal:
			endings = d.ordinalEndings
		}
		for spellings := range strings.FieldsSeq(list) {
			value++
			if given, rest, ok := strings.Cut(spellings, ":"); ok {
				value, _ = strconv.ParseFloat(given, 64)
				spellings = rest
			}
			for word := range strings.SplitSeq(spellings, ",") {
				for ending := range strings.SplitSeq(endings, ",") {
					into[l.key(word+ending)] = numeral{value, Form(form)}
				}
			}
		}
	}
}

// Scale is the factor that a folded word such as "million" stands for, or 0.
func (l *Language) Scale(folded []byte) float64 {
	if n := l.numerals.words[string(folded)]; n.form == scale {
		return n.value
	}
	return 0
}

// IsNumeral reports whether a folded word is a number word.
func (l *Language) IsNumeral(folded []byte) bool {
	s := l.newSum()
	return l.addWord(&s, folded)
}

func (l *Language) newSum() sum { return sum{numberData: &l.numbers, room: math.Inf(1)} }

// Number is a number in words, up to the token Last.
type Number struct {
	Value float64
	Form  Form
	Last  int
}

// NumberAt reads the number words that start at token i: "fifty-eight thousand, one hundred and five",
// "two thirds", "einundzwanzig", "quatre-vingt-dix", "三十五". A word that is also an article counts
// only inside a longer number, or as the whole text.
func (l *Language) NumberAt(w *fold.Words, i int) (n Number, found bool) {
	if i >= w.Len() {
		return n, false
	}
	if _, known := l.numerals.words[string(w.Text(i))]; !known && !l.numbers.closed {
		return n, false
	}
	s := l.newSum()
	for j := i; j < w.Len() && s.form == Cardinal && (j == i || w.Tokens[j].Gap&(fold.Stop|fold.Colon) == 0); j++ {
		word := w.Text(j)
		if j > i && w.Pauses(j) && (s.room < 1000 || l.Scale(word) > 0) {
			break
		}
		if divisor, ok := l.numerals.parts[string(word)]; ok && s.count == 1 && !s.linked && s.group > 0 && s.group < 10 && s.total == 0 {
			return Number{s.group / divisor.value, Cardinal, j}, true
		}
		if !l.addWord(&s, word) {
			break
		}
		if !s.linked {
			n, found = Number{s.total + s.group, s.form, j}, true
		}
	}
	if found && n.Last == i && (l.At(NoNumber, w, i) > 0 || l.Before(NoNumber, w, i) > 0 || w.Len() > 1 && l.Is(Article, w, i)) {
		return n, false
	}
	return n, found
}

// addWord adds a word, or all the parts of a closed one. If it cannot, s is of no more use.
func (l *Language) addWord(s *sum, word []byte) bool {
	if n, ok := l.numerals.words[string(word)]; ok || !s.closed {
		return ok && s.add(n)
	}
	const longestPart = 12
	for size := min(len(word)-1, longestPart); size > 0; size-- {
		if n, ok := l.numerals.words[string(word[:size])]; ok && (n.form == link || n.form == scale || n.form == Cardinal) {
			before := *s
			if s.add(n) && l.addWord(s, word[size:]) && !s.linked {
				return true
			}
			*s = before
		}
	}
	return false
}

// sum is a number being read. Its group is the part below the last thousand, and room what may still be added to that.
type sum struct {
	*numberData
	total, group, room float64
	// largest is the greatest scale so far.
	largest float64
	form    Form
	count   int
	linked  bool
}

func (s *sum) add(n numeral) bool {
	units, linked := math.Mod(s.group, 100), s.linked
	s.linked = n.form == link
	s.count++
	switch {
	case n.form == link:
		return s.count > 1 && !linked && (s.room >= 100 || !s.pairs && s.room >= 10 || s.unitsFirst && units < 10)
	case n.form == scale:
		return !linked && s.multiply(n.value)
	case s.digitwise && n.value == 0 && s.room >= 100 && s.count > 1:
		s.linked = true
	case s.digitwise && n.value < 10 && s.largest == 0 && s.count > 1:
		s.group = s.group*10 + n.value
	case s.unitsFirst && linked && units > 0 && units < 10:
		s.group, s.room, s.form = s.group+n.value, 0, n.form
		return n.value >= 20 && n.value < 100
	case s.scores && n.value == 20 && units == 4:
		s.group, s.room = s.group+76, 20
	case n.value < s.room && (n.value > 0 || s.count == 1):
		s.group, s.room, s.form = s.group+n.value, s.roomAfter(n.value), n.form
	case s.pairs && s.count == 2 && s.group >= 11 && s.group <= 20 && n.value >= 10 && n.value < 100 && n.form != Ordinal:
		s.group, s.room, s.form = s.group*100+n.value, s.roomAfter(n.value), n.form
	default:
		return false
	}
	return true
}

func (s *sum) roomAfter(value float64) float64 {
	switch {
	case value >= 100:
		return 100
	case s.scores && (value == 60 || value == 80):
		return 20
	case value >= 20 && math.Mod(value, 10) == 0, s.scores && value == 10:
		return 10
	}
	return 0
}

func (s *sum) multiply(factor float64) bool {
	units := math.Mod(s.group, 10)
	switch {
	case factor == 10:
		if math.Mod(s.group, 100) != units {
			return false
		}
		s.group += max(units, 1)*10 - units
	case factor == 100 && s.group < 100:
		s.group = max(s.group, 1) * 100
	case factor > 100 && factor > s.largest:
		s.total, s.group = max(s.total+s.group, 1)*factor, 0
	case factor > 100 && factor < s.largest && (s.group > 0 || !s.pairs):
		s.total, s.group = s.total+max(s.group, 1)*factor, 0
	default:
		return false
	}
	s.room, s.largest = factor, max(s.largest, factor)
	return true
}
