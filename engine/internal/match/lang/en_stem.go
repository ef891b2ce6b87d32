package lang

import (
	"slices"
	"strings"
)

// british respells the stretches in which British and American words differ.
var british = [...][2]string{{"isation", "ization"}, {"ising", "izing"}, {"ised", "ized"}, {"yse", "yze"}, {"haem", "hem"},
	{"aemi", "emi"}, {"paed", "ped"}, {"sulph", "sulf"}, {"oestr", "estr"}, {"oesoph", "esoph"}, {"inium", "inum"}}

// englishStem is the stem of a folded word in its American spelling.
func englishStem(word string) string {
	const longestWord = 40
	if len(word) > longestWord {
		return word
	}
	word = strings.ReplaceAll(word, "'", "")
	for _, pair := range british {
		word = strings.ReplaceAll(word, pair[0], pair[1])
	}
	if len(word) > 4 {
		single := strings.TrimSuffix(word, "s")
		for _, ending := range [...][2]string{{"our", "or"}, {"tre", "ter"}, {"bre", "ber"}, {"ise", "ize"}, {"men", "man"}, {"ogue", "og"}} {
			if root, ok := strings.CutSuffix(single, ending[0]); ok && len(root) > 1 && (len(root) > 2 || ending[0] == "tre" || ending[0] == "bre") {
				word = root + ending[1]
			}
		}
	}
	return porter2(word)
}

// stemming is a word on its way through Porter's second algorithm, Snowball's for English. A Y is a
// y that acts as a consonant. Endings come off only inside the regions that start at r1 and r2.
//
// The Go port of Snowball links package testing, which would add 70 kB to every learner's download. It is the oracle of this one's test.
type stemming struct {
	word   string
	r1, r2 int
}

// Each list pairs an ending with what it becomes, the longer of two that overlap first.
const (
	exceptions = " skis:ski skies:sky dying:die lying:lie tying:tie idly:idl gently:gentl ugly:ugli early:earli only:onli singly:singl" +
		" sky:sky news:news howe:howe atlas:atlas cosmos:cosmos bias:bias andes:andes "
	derivations = `ization:ize ational:ate fulness:ful ousness:ous iveness:ive tional:tion biliti:ble lessli:less entli:ent ation:ate alism:al
		aliti:al ousli:ous iviti:ive fulli:ful enci:ence anci:ance abli:able izer:ize ator:ate alli:al bli:ble ogi:og li:`
	qualities = "ational:ate tional:tion alize:al icate:ic iciti:ic ative: ical:ic ness: ful:"
	suffixes  = "ement: ance: ence: able: ible: ment: ant: ent: ism: ate: iti: ous: ive: ize: ion: al: er: ic:"
)

func isVowel(c byte) bool { return strings.IndexByte("aeiouy", c) >= 0 }

func hasVowel(text string) bool { return strings.ContainsAny(text, "aeiouy") }

func porter2(word string) string {
	if len(word) <= 2 {
		return word
	}
	if _, rest, ok := strings.Cut(exceptions, " "+word+":"); ok {
		return rest[:strings.IndexByte(rest, ' ')]
	}
	marked := []byte(word)
	for i, c := range marked {
		if c == 'y' && (i == 0 || isVowel(marked[i-1])) {
			marked[i] = 'Y'
		}
	}
	s := stemming{word: string(marked)}
	s.r1 = s.regionAfter(0)
	for _, prefix := range [...]string{"gener", "commun", "arsen"} {
		if strings.HasPrefix(word, prefix) {
			s.r1 = len(prefix)
		}
	}
	s.r2 = s.regionAfter(s.r1)
	if s.dropPlural(); !slices.Contains([]string{"inning", "outing", "canning", "herring", "earring", "proceed", "exceed", "succeed"}, s.word) {
		s.dropParticiple()
		if n := len(s.word); n > 2 && s.word[n-1]|0x20 == 'y' && !isVowel(s.word[n-2]) {
			s.word = s.word[:n-1] + "i"
		}
		s.replace(derivations, s.r1)
		s.replace(qualities, s.r1)
		s.replace(suffixes, s.r2)
		s.dropLastLetter()
	}
	return strings.ReplaceAll(s.word, "Y", "y")
}

// regionAfter starts after the first consonant that follows a vowel.
func (s *stemming) regionAfter(from int) int {
	for i := from + 1; i < len(s.word); i++ {
		if isVowel(s.word[i-1]) && !isVowel(s.word[i]) {
			return i + 1
		}
	}
	return len(s.word)
}

func endsInShortSyllable(word string) bool {
	n := len(word)
	return n >= 2 && isVowel(word[n-2]) && !isVowel(word[n-1]) && (n == 2 || !isVowel(word[n-3]) && strings.IndexByte("wxY", word[n-1]) < 0)
}

func (s *stemming) endsWith(endings ...string) (root string, ok bool) {
	for _, ending := range endings {
		if root, ok = strings.CutSuffix(s.word, ending); ok {
			break
		}
	}
	return root, ok
}

func (s *stemming) dropPlural() {
	if root, ok := s.endsWith("sses"); ok {
		s.word = root + "ss"
	} else if root, ok := s.endsWith("ied", "ies"); ok {
		if s.word = root + "i"; len(root) < 2 {
			s.word += "e"
		}
	} else if _, kept := s.endsWith("us", "ss"); !kept {
		if root, ok := s.endsWith("s"); ok && hasVowel(root[:len(root)-1]) {
			s.word = root
		}
	}
}

func (s *stemming) dropParticiple() {
	if root, ok := s.endsWith("eedly", "eed"); ok {
		if len(root) >= s.r1 {
			s.word = root + "ee"
		}
		return
	}
	root, ok := s.endsWith("ingly", "edly", "ing", "ed")
	if !ok || !hasVowel(root) {
		return
	}
	s.word = root
	_, needsE := s.endsWith("at", "bl", "iz")
	switch n := len(root); {
	case n > 1 && root[n-1] == root[n-2] && strings.IndexByte("bdfgmnprt", root[n-1]) >= 0:
		s.word = root[:n-1]
	case needsE || s.r1 >= n && endsInShortSyllable(root):
		s.word += "e"
	}
}

// replace changes the longest of the endings that the word has, if it lies in the region and may follow its letter.
func (s *stemming) replace(list string, region int) {
	for pair := range strings.FieldsSeq(list) {
		ending, becomes, _ := strings.Cut(pair, ":")
		root, ok := strings.CutSuffix(s.word, ending)
		if !ok {
			continue
		}
		follows := ""
		switch ending {
		case "ogi":
			follows = "l"
		case "li":
			follows = "cdeghkmnrt"
		case "ion":
			follows = "st"
		case "ative":
			region = s.r2
		}
		if len(root) >= region && (follows == "" || strings.IndexByte(follows, root[len(root)-1]) >= 0) {
			s.word = root + becomes
		}
		return
	}
}

func (s *stemming) dropLastLetter() {
	n := len(s.word) - 1
	switch root := s.word[:n]; {
	case s.word[n] == 'e' && (n >= s.r2 || n >= s.r1 && !endsInShortSyllable(root)), s.word[n] == 'l' && n >= s.r2 && root[n-1] == 'l':
		s.word = root
	}
}
