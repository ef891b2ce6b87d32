package span

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"goldspan/engine/internal/base/spelling"
	"goldspan/engine/internal/match/fold"
	"goldspan/engine/internal/match/lang"
)

// slack is what a phrase forgives under typos and forms.
type slack struct {
	slips            int
	forms, forbidden bool
	// leadsWithArticle is true if a form of the phrase may start with another letter.
	leadsWithArticle bool
	// all holds the words of the contract's spans, and own those of the phrase's span.
	all, own *Vocabulary
}

// Vocabulary holds the words of some spans, so that a slip or a form which makes another of them is not forgiven.
type Vocabulary struct {
	words [][]byte
	// isWhole has every word, and is true for one that is all of a span.
	isWhole map[string]bool
}

// NewVocabulary reads the spans that are text.
func NewVocabulary(l *lang.Language, specs ...Spec) *Vocabulary {
	v := &Vocabulary{isWhole: map[string]bool{}}
	add := func(word []byte, whole bool) {
		was, known := v.isWhole[string(word)]
		if v.isWhole[string(word)] = was || whole; !known {
			v.words = append(v.words, word)
		}
	}
	for _, spec := range specs {
		for _, text := range spec.Any {
			w := l.Read(text)
			for i := range w.Len() {
				add(w.Text(i), false)
			}
			add(w.Solid(), true)
		}
	}
	return v
}

// lettersPerSlip makes a span of five letters long enough for one slip, and one of nine for two.
const lettersPerSlip = 4

// newSlack returns nil if the phrase is to forgive nothing.
func newSlack(p *phrase, own *Vocabulary, o Options) *slack {
	letters := utf8.RuneCount(p.words.Solid())
	// A short forbidden word is too often one slip from an innocent one: stack and track.
	if o.Forbidden && letters < 7 {
		letters = 0
	}
	s := &slack{slips: min(o.Typos, max(letters-1, 0)/lettersPerSlip), forms: o.Forms, forbidden: o.Forbidden, all: o.Vocabulary, own: own}
	s.leadsWithArticle = s.forms && o.Lang.Is(lang.Article, p.words, 0)
	if s.slips == 0 && !s.forms {
		return nil
	}
	return s
}

// mayStart rules out most places at a glance.
func (s *slack) mayStart(have, want []byte) bool {
	return have[0] == want[0] || s.leadsWithArticle || s.slips > 2 || s.slips > 0 && sharesStart(have, want)
}

func (s *slack) isOtherSpan(solid []byte) bool {
	return s.all != nil && s.all.isWhole[string(solid)] && !s.own.isWhole[string(solid)]
}

// forgivenPair pairs the answer's token j with the phrase's token i, or a compound of two on one side
// with a word on the other, as forms or as slips. It counts what it forgave in r.
func (p *phrase) forgivenPair(a *Answer, i, j int, r *reading) (pair, bool) {
	w, s := a.Words(), p.slack
	if w.Tokens[j].Kind != fold.Word || p.words.Tokens[i].Kind != fold.Word {
		return pair{}, false
	}
	for _, more := range [...][2]int{{0, 0}, {1, 0}, {0, 1}} {
		x := pair{fold.Stretch{First: j, Last: j + more[0]}, fold.Stretch{First: i, Last: i + more[1]}}
		if x.have.Last == w.Len() || x.want.Last == p.words.Len() {
			continue
		}
		have, want := w.SolidRun(x.have), p.words.SolidRun(x.want)
		inflected, slips := s.forms && a.lang.Inflects(have, want), 0
		if !inflected {
			slips = s.slipsBetween(a.lang, have, want, s.slips-r.slips)
		}
		if !inflected && slips == 0 || more[0] > 0 && !a.lang.IsCompound(w, j+1) || more[1] > 0 && !a.lang.IsCompound(p.words, i+1) {
			continue
		}
		if inflected || p.maySlip(x.want, have) && s.isSlip(a.lang, have, want, slips) {
			r.inflected, r.slips = r.inflected || inflected, r.slips+slips
			return x, true
		}
	}
	return pair{}, false
}

// slipsBetween counts the slips that make have of want, or of a form of it. It is 0 if there are more than most.
func (s *slack) slipsBetween(l *lang.Language, have, want []byte, most int) int {
	const longestEnding = 3
	if most <= 0 {
		return 0
	}
	if n := slipsApart(have, want, most); n <= most {
		return n
	}
	var buffer [longestWord]byte
	for n := 1; s.forms && n <= longestEnding && n < len(have) && len(want)+n <= len(buffer) && have[0] == want[0]; n++ {
		form := append(append(buffer[:0], want...), have[len(have)-n:]...)
		if slips := slipsApart(have, form, most); slips <= most && l.Inflects(form, want) {
			return slips
		}
	}
	return 0
}

// longestWord counts the letters up to which slips are looked for.
const longestWord = 46

// slipsApart is the distance between two folded words in letters, or more than most.
func slipsApart(x, y []byte, most int) int {
	var a, b [longestWord]rune
	if max(len(x)-len(y), len(y)-len(x)) > most*utf8.UTFMax {
		return most + 1
	}
	m, n := utf8.RuneCount(x), utf8.RuneCount(y)
	if max(m-n, n-m) > most || max(m, n) > longestWord {
		return most + 1
	}
	return spelling.Distance(appendRunes(a[:0], x), appendRunes(b[:0], y), most)
}

func appendRunes(dst []rune, text []byte) []rune {
	for _, r := range string(text) {
		dst = append(dst, r)
	}
	return dst
}

// maySlip is false for the words in which each letter counts: the C of vitamin C, VIII, NADH, the BRCA of BRCA1.
func (p *phrase) maySlip(want fold.Stretch, have []byte) bool {
	word, typed := p.words.SolidRun(want), p.words.Plain(want.First)
	capitals := 0
	for _, c := range typed {
		if c >= 'A' && c <= 'Z' {
			capitals++
		}
	}
	switch letters := utf8.RuneCount(word); {
	case letters < 3, letters == 3 && len(have) == len(word) && have[1] != word[0] && have[1] != word[2]:
		return false
	case letters <= 5 && capitals > 1, len(bytes.Trim(word, "ivx")) == 0:
		return false
	}
	return p.words.Tokens[want.Last+1].Gap&fold.Joined == 0
}

// isSlip tells a slip from another word: one that the language knows, or one that is as near to another of the contract's.
// A word that is as near to a forbidden span as to a required one is the forbidden one's.
func (s *slack) isSlip(l *lang.Language, have, want []byte, slips int) bool {
	if l.Has(lang.Filler|lang.Denial, have) || l.IsNumeral(have) || l.AreOtherTerms(have, want) || s.forbidden && have[0] != want[0] {
		return false
	}
	return s.all == nil || !slices.ContainsFunc(s.all.words, func(other []byte) bool {
		apart := slipsApart(have, other, slips)
		if apart > slips && !(s.forms && l.Inflects(have, other)) {
			return false
		}
		if _, own := s.own.isWhole[string(other)]; own {
			return false
		}
		return apart != slips || !s.forbidden && !l.Inflects(other, want)
	})
}
