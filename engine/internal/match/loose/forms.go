package loose

import (
	"slices"
	"strconv"
	"strings"

	snowball "github.com/kljensen/snowball/english"

	"goldspan/engine/internal/base/spelling"
)

// british respells the stretches in which British and American words differ.
var british = strings.NewReplacer("isation", "ization", "ising", "izing", "ised", "ized", "yse", "yze", "haem", "hem",
	"aemi", "emi", "paed", "ped", "sulph", "sulf", "oestr", "estr", "oesoph", "esoph", "inium", "inum")

// stem is the part of a folded word that its forms share.
func stem(word string) string {
	const longestWord = 40
	if len(word) > longestWord {
		return word
	}
	word = british.Replace(strings.ReplaceAll(word, "'", ""))
	if len(word) > 4 {
		single := strings.TrimSuffix(word, "s")
		for _, ending := range [...][2]string{{"our", "or"}, {"tre", "ter"}, {"bre", "ber"}, {"ise", "ize"}, {"men", "man"}, {"ogue", "og"}} {
			if root, ok := strings.CutSuffix(single, ending[0]); ok && len(root) > 1 && (len(root) > 2 || ending[0] == "tre" || ending[0] == "bre") {
				word = root + ending[1]
			}
		}
	}
	return snowball.Stem(word, true)
}

// isExtended reports whether one long stem is the other with an ending that the stemmer leaves on:
// architect and architecture, engrave and engraver.
func isExtended(x, y string) bool {
	if len(x) > len(y) {
		x, y = y, x
	}
	ending, ok := strings.CutPrefix(y, x)
	return ok && len(x) >= 6 && (ending == x[len(x)-1:] || slices.Contains([]string{"a", "er", "or", "ur", "atur", "ri", "ist"}, ending))
}

// isDerived reports whether one word is a place and the other its adjective: Egypt and Egyptian.
func isDerived(x, y string) bool {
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
	return ok && slices.Contains([]string{"n", "an", "ian", "ese", "ish", "ns", "ans", "ians"}, ending)
}

// IsTypo reports whether have is want with one slip of the keys.
//
// Terms that differ in one letter tend to do so near either end (microscopic and macroscopic, nitrate
// and nitrite), so a wrong letter counts as a slip only in the middle.
func IsTypo(have, want string) bool {
	const shortest, edge = 6, 3
	if len(want) < shortest || len(have) < shortest || have[0] != want[0] || spelling.Distance([]byte(have), []byte(want), 1) != 1 {
		return false
	}
	at := 0
	for at < min(len(have), len(want)) && have[at] == want[at] {
		at++
	}
	if len(have) != len(want) {
		return max(len(have), len(want)) > shortest
	}
	swapped := have[at+1:] != want[at+1:]
	return swapped || at >= edge && at < len(strings.TrimSuffix(want, "s"))-edge
}

// areOpposed reports whether two stems are opposites, by the lexicon or by their prefixes.
func areOpposed(x, y string) bool {
	if slices.Contains(english().opposites[x], y) {
		return true
	}
	const shortestRoot = 4
	if len(x) < shortestRoot || len(y) < shortestRoot || x[len(x)-2:] != y[len(y)-2:] {
		return x+"less" == y || y+"less" == x
	}
	for pair := range strings.FieldsSeq(opposedPrefixes) {
		p, q, _ := strings.Cut(pair, "/")
		for range 2 {
			if root, ok := strings.CutPrefix(x, p); ok && len(root) >= shortestRoot-1 && strings.HasPrefix(y, q) && y[len(q):] == root {
				return true
			}
			p, q = q, p
		}
	}
	return false
}

// Root is what the forms of a folded word share, counting "2" as a form of "two" and "isn't" of "not".
// It also tells whether the word is a filler.
func (t *Text) Root(folded string) (root string, isFiller bool) {
	t.lexicon = english()
	if n, ok := t.lexicon.numbers[folded]; ok && n.form == cardinal {
		return strconv.Itoa(int(n.value)), false
	}
	if strings.HasSuffix(folded, "n't") || folded == "cannot" {
		return "not", false
	}
	e := t.entryOf([]byte(folded))
	return e.stem, e.class == filler
}
