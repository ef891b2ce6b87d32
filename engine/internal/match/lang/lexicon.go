package lang

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
)

// lexiconData is what loose matching knows beyond roles and forms. None of it answers a particular question.
type lexiconData struct {
	// spellings pairs an abbreviation or a sign with the word that it stands for, and letters the units of one letter.
	spellings, letters string
	// degree may stand between a number and such a letter.
	degree string
	months string
	// poles and contrasts list opposites, the two sides set apart by a slash. A span cannot do without
	// a word of poles. It can without one of contrasts, as long as the answer does not hold the other side.
	poles, contrasts string
	// opposedPrefixes turn one word into its opposite, with - for none. So does the ending lacking.
	opposedPrefixes, lacking string
	// extensions are endings that the stemmer leaves on a long stem: architect, architecture.
	// peoples are those that make an adjective of a place: Egypt, Egyptian.
	extensions, peoples string
}

type lexicon struct {
	spellings, letters map[string]string
	months             map[string]int
	// opposites maps a stem to the stems of its other side.
	opposites           map[string][]string
	polar               map[string]bool
	prefixes            [][]string
	extensions, peoples []string
}

func (l *Language) newLexicon() *lexicon {
	d := &l.meanings
	x := &lexicon{spellings: l.pairs(d.spellings), letters: l.pairs(d.letters), months: map[string]int{},
		opposites: map[string][]string{}, polar: map[string]bool{}, prefixes: l.groups(d.opposedPrefixes),
		extensions: strings.Fields(d.extensions), peoples: strings.Fields(d.peoples)}
	for i, names := range strings.Fields(d.months) {
		for name := range strings.SplitSeq(names, ",") {
			x.months[l.key(name)] = i + 1
		}
	}
	l.addOpposites(x, d.contrasts, false)
	l.addOpposites(x, d.poles, true)
	return x
}

func (l *Language) pairs(list string) map[string]string {
	m := map[string]string{}
	for pair := range strings.FieldsSeq(list) {
		short, long, _ := strings.Cut(pair, ":")
		m[l.key(short)] = l.key(long)
	}
	return m
}

func (l *Language) addOpposites(to *lexicon, list string, polar bool) {
	for pair := range strings.FieldsSeq(list) {
		one, other, _ := strings.Cut(pair, "/")
		for x := range strings.SplitSeq(one, ",") {
			for y := range strings.SplitSeq(other, ",") {
				x, y := l.Stem(l.key(x)), l.Stem(l.key(y))
				to.opposites[x], to.opposites[y] = append(to.opposites[x], y), append(to.opposites[y], x)
				if polar {
					to.polar[x], to.polar[y] = true, true
				}
			}
		}
	}
}

// Spelled writes out a folded abbreviation or sign, and gives an irregular form as its plainest.
func (l *Language) Spelled(folded string) string {
	if long, ok := l.lexicon().spellings[folded]; ok {
		return long
	}
	if plain, ok := l.inflection().irregular[folded]; ok {
		return plain
	}
	return folded
}

// Root is what the forms of a folded word share, counting "2" as a form of "two" and "isn't" of "not".
// It also tells whether the word is a filler. It allocates, so a caller with many words should keep the results.
func (l *Language) Root(folded string) (root string, isFiller bool) {
	word := []byte(folded)
	if n, ok := l.numerals.words[folded]; ok && n.form == Cardinal && !l.Has(Article, word) {
		return strconv.Itoa(int(n.value)), false
	}
	if l.Has(Denial, word) && l.Has(DeniedVerb, word) {
		return l.List(Denial)[0], false
	}
	return l.Stem(l.Spelled(folded)), l.Has(Filler, word) && !l.Has(Denial, word)
}

// Unit is the unit that a letter stands for after a number, or "".
func (l *Language) Unit(letter string) string { return l.lexicon().letters[letter] }

// IsDegree reports whether a word that is written out may stand between a number and the letter of its unit.
func (l *Language) IsDegree(word string) bool { return word != "" && word == l.meanings.degree }

// Month is the number of the month that a folded word names, or 0.
func (l *Language) Month(folded []byte) int { return l.lexicon().months[string(folded)] }

// IsPolar reports whether a stem has a plain opposite, which makes it a word that a span cannot do without.
func (l *Language) IsPolar(stem string) bool { return l.lexicon().polar[stem] }

// AreOpposed reports whether two stems are opposites, by the lexicon or by their prefixes.
func (l *Language) AreOpposed(x, y string) bool {
	d, lacking := l.lexicon(), l.meanings.lacking
	lacks := func(x, y string) bool { return lacking != "" && strings.HasPrefix(y, x) && y[len(x):] == lacking }
	return slices.Contains(d.opposites[x], y) || lacks(x, y) || lacks(y, x) || d.haveOpposedPrefixes([]byte(x), []byte(y))
}

func (d *lexicon) haveOpposedPrefixes(x, y []byte) bool {
	if len(x) <= shortestRoot || len(y) <= shortestRoot || !bytes.Equal(x[len(x)-2:], y[len(y)-2:]) {
		return false
	}
	opposed := func(p, q string) bool {
		return hasPrefix(x, p) && hasPrefix(y, q) && len(x)-len(p) >= shortestRoot && bytes.Equal(x[len(p):], y[len(q):])
	}
	return slices.ContainsFunc(d.prefixes, func(pair []string) bool { return opposed(pair[0], pair[1]) || opposed(pair[1], pair[0]) })
}

// IsExtended reports whether one long stem is the other with an ending that the stemmer leaves on.
func (l *Language) IsExtended(x, y string) bool {
	if len(x) > len(y) {
		x, y = y, x
	}
	ending, ok := strings.CutPrefix(y, x)
	return ok && len(x) >= 6 && l.HasStems() && (ending == x[len(x)-1:] || slices.Contains(l.lexicon().extensions, ending))
}

// IsPeople reports whether one word is a place and the other its adjective.
func (l *Language) IsPeople(x, y string) bool {
	if len(x) > len(y) {
		x, y = y, x
	}
	if len(x) < 5 {
		return false
	}
	ending, ok := strings.CutPrefix(y, x)
	if !ok && strings.ContainsRune("aeoy", rune(x[len(x)-1])) {
		ending, ok = strings.CutPrefix(y, x[:len(x)-1])
	}
	return ok && slices.Contains(l.lexicon().peoples, ending)
}
