package suggest

import (
	"math"
	"math/rand/v2"
	"slices"
)

// teacher guesses the mark that an answer would get: the mean of a random forest and a logistic regression.
//
// Every product is converted before it is added, which keeps a compiler from fusing the two steps,
// so that all machines round alike.
type teacher struct {
	forest  []*tree
	weights []float64
	bias    float64
}

func newTeacher(v *vocabulary, s *sample, random *rand.Rand) *teacher {
	const trees = 100
	t := &teacher{weights: make([]float64, len(s.holders))}
	for range trees {
		drawn := newSet(s.size())
		for i := range s.size() {
			if random.IntN(10) > 0 || i == 0 {
				drawn.add(i)
			}
		}
		t.forest = append(t.forest, grow(s, drawn, random))
	}
	t.regress(v, s)
	return t
}

// passes leans a little towards fail, since a false accept costs a learner more than a retry does.
func (t *teacher) passes(phrases []int, held []bool) bool {
	const threshold = 0.53
	for _, p := range phrases {
		held[p] = true
	}
	votes := 0.0
	for _, node := range t.forest {
		for node.with != nil {
			if held[node.phrase] {
				node = node.with
			} else {
				node = node.without
			}
		}
		votes += node.share
	}
	clear(held)
	return votes/float64(len(t.forest))+t.odds(phrases) > 2*threshold
}

// tree splits on a phrase, or is a leaf with its share of passes.
type tree struct {
	phrase        int
	with, without *tree
	share         float64
}

// grow takes the purest of a few random splits.
func grow(s *sample, answers set, random *rand.Rand) *tree {
	passing := answers.with(s.passes, true)
	n, passes := answers.count(), passing.count()
	best, leastImpurity := -1, math.Inf(1)
	for try := 0; passes > 0 && passes < n && try < len(s.holders) && (try*try < len(s.holders) || best < 0); try++ {
		p := random.IntN(len(s.holders))
		if in := answers.shared(s.holders[p]); in > 0 && in < n {
			inPasses := passing.shared(s.holders[p])
			if g := impurity(in, inPasses) + impurity(n-in, passes-inPasses); g < leastImpurity {
				best, leastImpurity = p, g
			}
		}
	}
	if best < 0 {
		return &tree{share: float64(passes) / float64(n)}
	}
	return &tree{phrase: best, with: grow(s, answers.with(s.holders[best], true), random), without: grow(s, answers.with(s.holders[best], false), random)}
}

func impurity(n, passes int) float64 { return float64(passes*(n-passes)) / float64(n) }

// regress fits the weights by AdaGrad, holding a pair of words closer to zero than a single word.
func (t *teacher) regress(v *vocabulary, s *sample) {
	const rounds, penalty, step, tiny = 100, 0.7, 0.5, 1e-6
	slopes, squares := make([]float64, len(t.weights)), slices.Repeat([]float64{tiny}, len(t.weights))
	biasSquares := tiny
	for range rounds {
		for p, w := range t.weights {
			if slopes[p] = penalty * w; v.phrases[p].pair[1] != 0 {
				slopes[p] *= 2
			}
		}
		biasSlope := 0.0
		for i, phrases := range s.phrases {
			miss := t.odds(phrases)
			if s.passes.has(i) {
				miss--
			}
			biasSlope += miss
			for _, p := range phrases {
				slopes[p] += miss
			}
		}
		for p, slope := range slopes {
			squares[p] += float64(slope * slope)
			t.weights[p] -= step * slope / math.Sqrt(squares[p])
		}
		biasSquares += float64(biasSlope * biasSlope)
		t.bias -= biasSlope / math.Sqrt(biasSquares)
	}
}

// odds is the regression's chance of a pass. It squares its way to the exponential, since math.Exp
// rounds differently from one processor to the next.
func (t *teacher) odds(phrases []int) float64 {
	z := t.bias
	for _, p := range phrases {
		z += t.weights[p]
	}
	e := 1 - float64(min(max(z, -30), 30)/1024)
	for range 10 {
		e = float64(e * e)
	}
	return 1 / (1 + e)
}
