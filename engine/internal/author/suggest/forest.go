package suggest

import (
	"math"
	"math/bits"
	"math/rand/v2"
)

// forest grows random trees on the marked answers. It sends the made-up ones down each tree as it
// grows, sixty-four to a machine word, so no tree is ever stored.
type forest struct {
	marked, made *sample
	random       *rand.Rand
	// votes adds up, for each made-up answer, the share of passes in the leaves that it reached.
	votes []float64
	// levels is working memory, by depth.
	levels []level
}

// level holds the answers at one node.
type level struct{ marked, passing, made set }

// votesOfForest gives each answer of made its chance of a pass.
func votesOfForest(marked, made *sample, trees int, random *rand.Rand) []float64 {
	f := forest{marked: marked, made: made, random: random, votes: make([]float64, made.size())}
	root := f.level(0)
	for range trees {
		clear(root.marked)
		for i := range marked.size() {
			if random.IntN(10) > 0 || i == 0 {
				root.marked.add(i)
			}
		}
		root.made.fill(made.size())
		f.grow(0)
	}
	for i := range f.votes {
		f.votes[i] /= float64(trees)
	}
	return f.votes
}

func (f *forest) level(depth int) level {
	if depth == len(f.levels) {
		f.levels = append(f.levels, level{make(set, len(f.marked.passes)), make(set, len(f.marked.passes)), make(set, len(f.made.passes))})
	}
	return f.levels[depth]
}

// grow takes the purest of a few random splits, and goes on with the answers that lack its phrase.
func (f *forest) grow(depth int) {
	node, holders := f.levels[depth], f.marked.holders
	for {
		node.passing.keep(node.marked, f.marked.passes, true)
		n, passes := node.marked.count(), node.passing.count()
		best, leastImpurity := -1, math.Inf(1)
		for try := 0; passes > 0 && passes < n && try < len(holders) && (try*try < len(holders) || best < 0); try++ {
			p := f.random.IntN(len(holders))
			if in := node.marked.shared(holders[p]); in > 0 && in < n {
				inPasses := node.passing.shared(holders[p])
				if g := impurity(in, inPasses) + impurity(n-in, passes-inPasses); g < leastImpurity {
					best, leastImpurity = p, g
				}
			}
		}
		if best < 0 {
			f.vote(node.made, float64(passes)/float64(n))
			return
		}
		with := f.level(depth + 1)
		with.marked.keep(node.marked, holders[best], true)
		with.made.keep(node.made, f.made.holders[best], true)
		f.grow(depth + 1)
		node.marked.keep(node.marked, holders[best], false)
		node.made.keep(node.made, f.made.holders[best], false)
	}
}

func (f *forest) vote(answers set, share float64) {
	if share == 0 {
		return
	}
	for i, w := range answers {
		for ; w != 0; w &= w - 1 {
			f.votes[i*64+bits.TrailingZeros64(w)] += share
		}
	}
}

func impurity(n, passes int) float64 { return float64(passes*(n-passes)) / float64(n) }
