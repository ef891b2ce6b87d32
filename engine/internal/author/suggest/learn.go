package suggest

import (
	"math/rand/v2"
	"slices"

	"goldspan/engine/internal/match/contract"
)

// learner proposes the rules for one item.
type learner struct {
	lang       string
	question   []unit
	references []*answer
}

// effort is how many answers are made up, and by how many trees they are marked.
type effort struct{ made, trees int }

// The rules that are kept get the full effort. Those of each fold get less, which costs them a little accuracy.
var fullEffort, foldEffort = effort{5000, 100}, effort{1200, 24}

// learn fits rules to the marked answers, and to the references as if they were marked as passes.
//
// Rules fitted straight to a hundred marks latch on to accidents of wording. So a steadier model is
// fitted first, and it marks a few thousand answers spliced from the real ones. The rules are fitted
// to both kinds. The model is then thrown away: only the rules ever grade.
func (l learner) learn(answers []*answer, e effort) []contract.Rule {
	answers = slices.Concat(answers, l.references)
	v := newVocabulary(answers, l.question)
	if len(v.phrases) == 0 {
		return nil
	}
	// The empty answer stands for all that share no word with the marked ones.
	texts, passing := [][]word{nil}, []bool{false}
	for _, a := range answers {
		words := v.read(a.units)
		passes, fails := a.weights()
		for i := range passes + fails {
			texts, passing = append(texts, words), append(passing, i < passes)
		}
	}
	const perAnswer, realShare = 100, 5
	made := min(perAnswer*len(texts), e.made)
	copies := max(made/len(texts)/realShare, 1)
	if len(answers) < enoughToSplice {
		made = 0
	}
	marked, all := newSample(v, len(texts)), newSample(v, made+copies*len(texts))
	for i, words := range texts {
		marked.add(v, words, passing[i])
	}
	if made > 0 {
		makeUp(v, marked, texts[1:], all, effort{made, e.trees})
	}
	for i := range copies * len(texts) {
		all.add(v, texts[i%len(texts)], passing[i%len(texts)])
	}
	return l.written(v, newCoverer(v, all, len(texts)).cover())
}

// makeUp adds spliced answers to a sample, marked by the mean of a random forest and a logistic regression.
// The mark leans a little towards fail, since a false accept costs a learner more than a retry does.
func makeUp(v *vocabulary, marked *sample, texts [][]word, into *sample, e effort) {
	const threshold, forestShare = 0.55, 0.4
	random := rand.New(rand.NewPCG(1, 2))
	var words []word
	for i := range e.made {
		words = splice(words[:0], texts[i%len(texts)], texts[random.IntN(len(texts))], random)
		into.add(v, words, false)
	}
	r := regress(v, marked)
	for i, votes := range votesOfForest(marked, into, e.trees, random) {
		if float64(forestShare*votes)+float64((1-forestShare)*r.chance(into.phrases(i))) > threshold {
			into.passes.add(i)
		}
	}
}

// enoughToSplice is the fewest different answers from which the steadier model learns anything.
const enoughToSplice = 6

// splice mostly joins the start of one answer to the end of another, at a word that they share if
// there is one, and then drops some words.
func splice(words, start, end []word, random *rand.Rand) []word {
	const splicedPercent, droppedPercent = 75, 30
	cut, from := len(start), len(end)
	if len(start) > 0 && random.IntN(100) < splicedPercent {
		cut = random.IntN(len(start))
		from = len(end) * cut / len(start)
		for i, shared := 0, 0; i < len(end); i++ {
			if end[i] == start[cut] {
				if shared++; random.IntN(shared) == 0 {
					from = i
				}
			}
		}
	}
	// One random number has a byte for each of eight words.
	var draws uint64
	for i := range cut + len(end) - from {
		if draws >>= 8; i%8 == 0 {
			draws = random.Uint64()
		}
		switch draw := int(draws&0xff) * 100 >> 8; {
		case draw < droppedPercent/2:
			words = append(words, 0)
		case draw < droppedPercent:
		case i < cut:
			words = append(words, start[i])
		default:
			words = append(words, end[from+i-cut])
		}
	}
	return words
}

func (l learner) written(v *vocabulary, rules []rule) (written []contract.Rule) {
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
		if _, err := contract.Compile(l.item([]contract.Rule{w})); err == nil {
			written = append(written, w)
		}
	}
	return written
}

// item is the contract of some rules.
func (l learner) item(rules []contract.Rule) contract.Item {
	return contract.Item{Or: rules, Lang: l.lang}
}

// acceptor grades by the rules as a pack would. With no rule it accepts nothing.
func (l learner) acceptor(rules []contract.Rule) func(*answer) bool {
	c, err := contract.Compile(l.item(rules))
	return func(a *answer) bool { return err == nil && c.Verdict([]byte(a.text)) == contract.Pass }
}
