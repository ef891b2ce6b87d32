package suggest

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"goldspan/engine/internal/match/loose"
)

// word numbers a stem. The zero word is a break that no phrase crosses.
type word int32

// pair is a phrase of two words, or of one if the second is zero.
type pair [2]word

// phrase is a candidate for a span.
type phrase struct {
	pair
	// answers counts those that hold it, and places lists where.
	answers int
	places  []place
	// plain is true if it has only small words such as "of the", which make poor evidence.
	plain bool
	// shares says how much of each reference answer the phrase makes up.
	shares []share
}

type share struct {
	reference int
	share     float64
}

type place struct {
	answer      *answer
	first, last int
}

// vocabulary holds the phrases of the answers that are learnt from, the commonest first.
type vocabulary struct {
	words   map[string]word
	phrases []*phrase
	// alone gives each word's phrase, or -1, and followers the phrases that it starts.
	alone     []int16
	followers [][]follower
	// references counts the reference answers.
	references int
}

type follower struct {
	word
	phrase int16
}

const (
	mostWords   = 300
	mostPhrases = 1000
	// mostForms keeps a span readable.
	mostForms = 4
)

// newVocabulary numbers the words of the answers, and keeps the phrases that enough of them hold, or a reference does.
func newVocabulary(answers []*answer, question []unit) *vocabulary {
	const fewAnswers, leastForWord, leastForPair = 20, 2, 4
	v := &vocabulary{words: wordsOf(answers)}
	all := make(map[pair]*phrase, 8*len(answers))
	for _, a := range answers {
		eachPair(v.read(a.units), func(p pair, first, last int) {
			ph := all[p]
			if ph == nil {
				ph = &phrase{pair: p, plain: a.units[first].filler && a.units[last].filler}
				all[p] = ph
			}
			if len(ph.places) == 0 || ph.places[len(ph.places)-1].answer != a {
				ph.answers += a.weight()
			}
			ph.places = append(ph.places, place{a, first, last})
		})
	}
	asked := v.read(question)
	for _, a := range answers {
		if a.reference {
			v.shareOut(a, all, asked)
		}
	}
	for _, p := range all {
		if isPair := p.pair[1] != 0; len(answers) < fewAnswers || len(p.shares) > 0 ||
			!isPair && p.answers >= leastForWord || !p.plain && p.answers >= leastForPair {
			v.phrases = append(v.phrases, p)
		}
	}
	slices.SortFunc(v.phrases, func(x, y *phrase) int {
		return cmp.Or(y.answers-x.answers, int(x.pair[1]-y.pair[1]), int(x.pair[0]-y.pair[0]))
	})
	v.phrases = v.phrases[:min(len(v.phrases), mostPhrases)]
	v.alone, v.followers = slices.Repeat([]int16{-1}, len(v.words)+1), make([][]follower, len(v.words)+1)
	for i, p := range v.phrases {
		if first := p.pair[0]; p.pair[1] == 0 {
			v.alone[first] = int16(i)
		} else {
			v.followers[first] = append(v.followers[first], follower{p.pair[1], int16(i)})
		}
	}
	return v
}

// shareOut divides a reference answer among its content words. One that the question supplies counts for less.
func (v *vocabulary) shareOut(reference *answer, all map[pair]*phrase, asked []word) {
	var own []*phrase
	var weights []float64
	total := 0.0
	for _, w := range v.read(reference.units) {
		weight := 1.0
		if slices.Contains(asked, w) {
			weight = 0.5
		}
		if ph := all[pair{w}]; ph != nil && !ph.plain && !slices.Contains(own, ph) {
			own, weights, total = append(own, ph), append(weights, weight), total+weight
		}
	}
	for i, ph := range own {
		ph.shares = append(ph.shares, share{v.references, weights[i] / total})
	}
	v.references++
}

// together gives the phrase of two words, or -1.
func (v *vocabulary) together(first, second word) int16 {
	for _, f := range v.followers[first] {
		if f.word == second {
			return f.phrase
		}
	}
	return -1
}

// wordsOf numbers the stems. A rare word that is one slip away from a common one shares its number.
func wordsOf(answers []*answer) map[string]word {
	const rare, common = 2, 6
	counts, spelled := map[string]int{}, map[string]string{}
	for _, a := range answers {
		for _, u := range a.units {
			if counts[u.stem]++; spelled[u.stem] == "" {
				spelled[u.stem] = u.key
			}
		}
	}
	delete(counts, "")
	stems := slices.SortedFunc(maps.Keys(counts), func(x, y string) int { return cmp.Or(counts[y]-counts[x], strings.Compare(x, y)) })
	words := make(map[string]word, len(stems))
	for i, stem := range stems {
		words[stem] = word(i + 1)
		for j := 0; counts[stem] <= rare && j < min(i, mostWords) && counts[stems[j]] >= common; j++ {
			if loose.IsTypo(spelled[stem], spelled[stems[j]]) {
				words[stem] = word(j + 1)
				break
			}
		}
	}
	return words
}

func (v *vocabulary) read(units []unit) []word {
	words := make([]word, len(units))
	for i, u := range units {
		words[i] = v.words[u.stem]
	}
	return words
}

func eachPair(words []word, visit func(p pair, first, last int)) {
	for i, w := range words {
		if w != 0 {
			visit(pair{w, 0}, i, i)
		}
		if w != 0 && i+1 < len(words) && words[i+1] != 0 {
			visit(pair{w, words[i+1]}, i, i+1)
		}
	}
}

// spellings lists the phrase's commonest forms.
func (p *phrase) spellings() []string {
	counts, textOf := map[string]int{}, map[string]string{}
	for _, at := range p.places {
		first, last := at.answer.units[at.first], at.answer.units[at.last]
		key := first.key
		if at.last > at.first {
			key += " " + last.key
		}
		if textOf[key] == "" {
			textOf[key] = strings.Join(strings.Fields(strings.ToLower(at.answer.text[first.start:last.end])), " ")
			// The plain spelling is preferred to one with a comma or Markdown marks inside.
			if strings.ContainsAny(textOf[key], ",*`\"") {
				textOf[key] = key
			}
		}
		counts[textOf[key]]++
	}
	texts := slices.SortedFunc(maps.Keys(counts), func(x, y string) int { return cmp.Or(counts[y]-counts[x], strings.Compare(x, y)) })
	return texts[:min(len(texts), mostForms)]
}
