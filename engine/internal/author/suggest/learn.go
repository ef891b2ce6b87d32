package suggest

import (
	"math/rand/v2"
	"slices"

	"goldspan/engine/internal/match/contract"
)

// learn proposes the rules for one item, from answers of which at least one is marked as a pass.
//
// Rules fitted straight to a hundred marks latch on to accidents of wording. So a steadier model is
// fitted first, and it marks a few thousand answers spliced from the real ones. The rules are fitted
// to both kinds. The model is then thrown away: only the rules ever grade.
func learn(answers []*answer) []contract.Rule {
	v := newVocabulary(answers)
	random := rand.New(rand.NewPCG(1, 2))
	// The empty answer stands for all that share no word with the marked ones.
	real, texts := []labelled{{}}, [][]word{}
	for _, a := range answers {
		words := v.read(a)
		phrases := v.phrasesIn(words)
		passes, fails := a.weights()
		for i := range passes + fails {
			real, texts = append(real, labelled{phrases, i < passes}), append(texts, words)
		}
	}
	if len(v.phrases) == 0 {
		return nil
	}
	const perAnswer, mostMade, realShare = 50, 6000, 5
	made := min(perAnswer*len(real), mostMade)
	all := slices.Repeat(real, max(made/len(real)/realShare, 1))
	if len(answers) >= enoughToSplice {
		t, held := newTeacher(v, newSample(v, real), random), make([]bool, len(v.phrases))
		for i := range made {
			phrases := v.phrasesIn(splice(texts[i%len(texts)], texts[random.IntN(len(texts))], random))
			all = append(all, labelled{phrases, t.passes(phrases, held)})
		}
	}
	return v.written(newCoverer(v, newSample(v, all), len(real)).cover())
}

// enoughToSplice is the fewest different answers from which the steadier model learns anything.
const enoughToSplice = 16

// splice mostly joins the start of one answer to the end of another, at a word that they share if
// there is one, and then drops some words.
func splice(start, end []word, random *rand.Rand) (words []word) {
	const splicedPercent, droppedPercent = 75, 30
	if len(start) > 0 && random.IntN(100) < splicedPercent {
		cut := random.IntN(len(start))
		from, shared := len(end)*cut/len(start), 0
		for i, w := range end {
			if w == start[cut] {
				if shared++; random.IntN(shared) == 0 {
					from = i
				}
			}
		}
		start = slices.Concat(start[:cut], end[from:])
	}
	for _, w := range start {
		switch draw := random.IntN(100); {
		case draw >= droppedPercent:
			words = append(words, w)
		case draw < droppedPercent/2:
			words = append(words, 0)
		}
	}
	return words
}

func (v *vocabulary) written(rules []rule) (written []contract.Rule) {
	for _, r := range rules {
		var w contract.Rule
		for _, cl := range r {
			var s contract.Span
			for _, p := range cl.phrases {
				s.Any = append(s.Any, v.phrases[p].spellings()...)
			}
			if cl.required {
				w.Required = append(w.Required, s)
			} else {
				w.Forbidden = append(w.Forbidden, s)
			}
		}
		// A spelling can fold differently alone than in its sentence, and so be blank or clash.
		if _, err := contract.Compile(contract.Item{Or: []contract.Rule{w}}); err == nil {
			written = append(written, w)
		}
	}
	return written
}
