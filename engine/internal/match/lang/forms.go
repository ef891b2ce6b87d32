package lang

import (
	"bytes"
	"slices"
	"strings"
)

// formData describes inflection. It leaves derivation alone: an organ is no organism.
type formData struct {
	// paradigms each list the endings that one root can take, with - for none. Those after a > are
	// taken in an answer for any before it, but not the other way round.
	paradigms string
	// irregular lists the forms of each word that no paradigm covers, with its plainest form first.
	irregular string
	// mutations pairs a root's vowel with what it becomes in some forms: Baum, Bäume.
	mutations string
	// distinct lists words that look like forms of each other and are not.
	distinct string
	// doubled are the endings before which a short root doubles its last consonant: stop, stopped.
	doubled string
	// telling lists endings that make different terms of one root, so that one is no slip for another: nitrate, nitrite.
	telling string
	// stem, if there is one, also reduces derived words to what they share.
	stem func(folded string) string
}

type inflection struct {
	// endings gives, for an ending, a bit for each paradigm that has it in a span and in an answer.
	endings   map[string][2]uint64
	irregular map[string]string
	// distinct gives each word the number of its group.
	distinct           map[string]int
	mutations, telling [][]string
	doubled            []string
}

const shortestRoot, longestEnding = 3, 7

// groups folds a list such as "a/b c/d/e". A - is the empty word.
func (l *Language) groups(list string) (groups [][]string) {
	for group := range strings.FieldsSeq(list) {
		words := strings.Split(group, "/")
		for i, word := range words {
			if words[i] = ""; word != "-" {
				words[i] = l.key(word)
			}
		}
		groups = append(groups, words)
	}
	return groups
}

func (l *Language) newInflection() *inflection {
	d := &l.forms
	f := &inflection{endings: map[string][2]uint64{}, irregular: map[string]string{}, distinct: map[string]int{},
		mutations: l.groups(d.mutations), telling: l.groups(d.telling), doubled: strings.Fields(d.doubled)}
	for n, paradigm := range strings.Fields(d.paradigms) {
		for side, endings := range l.groups(strings.Replace(paradigm, ">", " ", 1)) {
			for _, ending := range endings {
				in := f.endings[ending]
				in[side], in[1] = in[side]|1<<n, in[1]|1<<n
				f.endings[ending] = in
			}
		}
	}
	for _, forms := range l.groups(d.irregular) {
		for _, form := range forms {
			f.irregular[form] = forms[0]
		}
	}
	for n, words := range l.groups(d.distinct) {
		for _, word := range words {
			f.distinct[word] = n + 1
		}
	}
	return f
}

// Inflects reports whether the folded word have is another form of want.
func (l *Language) Inflects(have, want []byte) bool {
	if len(have) == 0 || len(want) == 0 || bytes.Equal(have, want) {
		return false
	}
	if len(want) < 6 && len(have) < 6 && l.Has(Article, want) {
		return l.Has(Article, have)
	}
	if have[0] != want[0] {
		return false
	}
	f := l.inflection()
	if plain, ok := f.irregular[string(have)]; ok && plain == f.irregular[string(want)] {
		return true
	}
	if !f.sharesRoot(have, want) && !f.mutates(have, want, false) && !f.mutates(want, have, true) {
		return false
	}
	return !f.areDistinct(have, want)
}

// areDistinct holds for the plurals of distinct words too.
func (f *inflection) areDistinct(x, y []byte) bool {
	listed := func(word []byte) ([]byte, int) {
		if n := f.distinct[string(word)]; n > 0 {
			return word, n
		}
		word = bytes.TrimSuffix(word, []byte("s"))
		return word, f.distinct[string(word)]
	}
	x, m := listed(x)
	y, n := listed(y)
	return m > 0 && m == n && !bytes.Equal(x, y)
}

func commonStart(x, y []byte) (n int) {
	for n < len(x) && n < len(y) && x[n] == y[n] {
		n++
	}
	return n
}

func (f *inflection) sharesRoot(have, want []byte) bool {
	common, least := commonStart(have, want), shortestRoot
	// The x of box and boxes is counted to the ending.
	if common == shortestRoot && common == min(len(have), len(want)) {
		least--
	}
	for root := common; root >= least && max(len(have), len(want))-root <= longestEnding; root-- {
		x, y := f.endingOf(have, root), f.endingOf(want, root)
		if f.endings[string(x)][1]&f.endings[string(y)][0] != 0 && !f.lacksDoubling(have, want, root) && !f.lacksDoubling(want, have, root) {
			return true
		}
	}
	return false
}

// endingOf leaves out a doubled consonant.
func (f *inflection) endingOf(word []byte, root int) []byte {
	if ending := word[root:]; len(ending) > 1 && ending[0] == word[root-1] && f.isDoubling(ending[1:]) {
		return ending[1:]
	}
	return word[root:]
}

func (f *inflection) isDoubling(ending []byte) bool {
	return slices.ContainsFunc(f.doubled, func(e string) bool { return e == string(ending) })
}

// lacksDoubling tells "rated" from a form of "rat": a root of one syllable would have doubled its consonant.
func (f *inflection) lacksDoubling(word, other []byte, root int) bool {
	const vowels = "aeiou"
	rest := other[root:]
	return f.isDoubling(word[root:]) && (len(rest) == 0 || rest[0] == word[root-1] || string(rest) == "s") &&
		bytes.IndexAny(word, vowels) == root-2 && !bytes.ContainsAny(word[root-1:root], vowels+"wxy")
}

// mutates reports whether mutated is a form of bare in which a vowel has changed. It must be no shorter than bare.
func (f *inflection) mutates(mutated, bare []byte, bareInAnswer bool) bool {
	var buffer [48]byte
	at := commonStart(mutated, bare) - 1
	for _, m := range f.mutations {
		if at < 0 || len(mutated) > len(buffer) || !hasPrefix(mutated[at:], m[1]) || !hasPrefix(bare[at:], m[0]) {
			continue
		}
		undone := append(append(append(buffer[:0], bare[:at]...), m[0]...), mutated[at+len(m[1]):]...)
		// Without an ending only a word of two syllables changes: Vater and Väter, but not Bar and Bär.
		if bytes.Equal(undone, bare) {
			return len(bare) > at+3 && bare[len(bare)-2] == 'e'
		}
		if bareInAnswer {
			return len(undone) > len(bare) && f.sharesRoot(bare, undone)
		}
		return len(undone) >= len(bare) && f.sharesRoot(undone, bare)
	}
	return false
}

func hasPrefix(word []byte, prefix string) bool {
	return len(word) >= len(prefix) && string(word[:len(prefix)]) == prefix
}

// AreOtherTerms reports whether two folded words that are spelled alike are known to mean different
// things: by a telling ending, by opposed prefixes, or by being listed.
func (l *Language) AreOtherTerms(x, y []byte) bool {
	f := l.inflection()
	for root := commonStart(x, y); root > 0 && len(x)-root <= longestEnding; root-- {
		for _, endings := range f.telling {
			tells := func(word []byte) int {
				return slices.IndexFunc(endings, func(e string) bool { return hasPrefix(word[root:], e) && len(word)-root-len(e) <= 1 })
			}
			if m, n := tells(x), tells(y); m >= 0 && n >= 0 && m != n {
				return true
			}
		}
	}
	d := l.lexicon()
	return f.areDistinct(x, y) || d.haveOpposedPrefixes(x, y) || slices.ContainsFunc(d.opposites[string(x)], func(o string) bool { return o == string(y) })
}

// HasStems reports whether [Language.Stem] knows derived words, so that equal stems make words of one family.
func (l *Language) HasStems() bool { return l.forms.stem != nil }

// Stem is the part of a folded word that its forms share. Without [Language.HasStems] it is the word less its longest ending.
func (l *Language) Stem(folded string) string {
	if l.HasStems() {
		return l.forms.stem(folded)
	}
	f := l.inflection()
	if plain, ok := f.irregular[folded]; ok {
		folded = plain
	}
	for root := max(len(folded)-longestEnding, shortestRoot); root < len(folded); root++ {
		if _, ok := f.endings[folded[root:]]; ok {
			return folded[:root]
		}
	}
	return folded
}
