package suggest

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"goldspan/engine/internal/match/fold"
	"goldspan/engine/internal/match/loose"
)

// word numbers a stem. The zero word is a break that no phrase crosses.
type word int32

// pair is a phrase of two words, or of one if the second is zero.
type pair [2]word

// phrase is a candidate for a span.
type phrase struct {
	pair
	// answers counts those that hold it, and forms how often each spelling does, by its folded text.
	answers int
	forms   map[string]*form
	// plain is true if it has only small words such as "of the", which make poor evidence.
	plain bool
}

type form struct {
	text  string
	count int
}

// vocabulary holds the phrases of the answers that are learnt from, the commonest first.
type vocabulary struct {
	words   map[string]word
	phrases []*phrase
	index   map[pair]int
}

const (
	mostWords   = 300
	mostPhrases = 1000
	// mostForms keeps a span readable.
	mostForms = 4
)

// unit is a word of an answer, with whatever is joined to it.
type unit struct {
	stem, key  string
	start, end int
	filler     bool
}

// unitsOf cuts an answer into units. One with no stem is a break.
func unitsOf(text string, reader *loose.Text) (units []unit) {
	w := fold.NewWords(text, false)
	for i := 0; i < w.Len() && len(units) < mostWords; i++ {
		if w.Tokens[i].Gap&fold.Stop != 0 || w.Tokens[i].Kind == fold.Symbol {
			units = append(units, unit{})
		}
		if w.Tokens[i].Kind != fold.Symbol {
			_, last := w.Unit(i, i)
			u := unit{key: string(w.Run(i, last)), start: w.Start(i), end: w.End(last)}
			u.stem, u.filler = reader.Root(u.key)
			units, i = append(units, u), last
		}
	}
	return units
}

// newVocabulary numbers the words of the answers, and keeps the phrases that at least two hold.
func newVocabulary(answers []*answer) *vocabulary {
	const fewAnswers = 20
	v := &vocabulary{words: wordsOf(answers), index: map[pair]int{}}
	all := map[pair]*phrase{}
	for _, a := range answers {
		seen, words := map[pair]bool{}, v.read(a)
		eachPair(words, func(p pair, first, last int) {
			if all[p] == nil {
				all[p] = &phrase{pair: p, forms: map[string]*form{}, plain: a.units[first].filler && a.units[last].filler}
			}
			if !seen[p] {
				seen[p] = true
				all[p].answers += a.weight()
			}
			all[p].addForm(a, first, last)
		})
	}
	for _, p := range all {
		if p.answers > 1 || len(answers) < fewAnswers {
			v.phrases = append(v.phrases, p)
		}
	}
	slices.SortFunc(v.phrases, func(x, y *phrase) int {
		return cmp.Or(y.answers-x.answers, int(x.pair[1]-y.pair[1]), int(x.pair[0]-y.pair[0]))
	})
	v.phrases = v.phrases[:min(len(v.phrases), mostPhrases)]
	for i, p := range v.phrases {
		v.index[p.pair] = i
	}
	return v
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

func (v *vocabulary) read(a *answer) []word {
	words := make([]word, len(a.units))
	for i, u := range a.units {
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

// phrasesIn lists the phrases that words hold, each once.
func (v *vocabulary) phrasesIn(words []word) (found []int) {
	eachPair(words, func(p pair, _, _ int) {
		if i, ok := v.index[p]; ok {
			found = append(found, i)
		}
	})
	slices.Sort(found)
	return slices.Compact(found)
}

func (p *phrase) addForm(a *answer, first, last int) {
	key := a.units[first].key
	if last > first {
		key += " " + a.units[last].key
	}
	if p.forms[key] == nil {
		p.forms[key] = &form{text: strings.Join(strings.Fields(strings.ToLower(a.text[a.units[first].start:a.units[last].end])), " ")}
		// The plain spelling is preferred to one with a comma or Markdown marks inside.
		if strings.ContainsAny(p.forms[key].text, ",*`\"") {
			p.forms[key].text = key
		}
	}
	p.forms[key].count++
}

// spellings lists the phrase's commonest forms.
func (p *phrase) spellings() (texts []string) {
	forms := slices.SortedFunc(maps.Values(p.forms), func(x, y *form) int { return cmp.Or(y.count-x.count, strings.Compare(x.text, y.text)) })
	for _, f := range forms[:min(len(forms), mostForms)] {
		texts = append(texts, f.text)
	}
	return texts
}
