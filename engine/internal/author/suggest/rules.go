package suggest

import (
	"math/bits"
	"slices"
)

// The most that a suggested contract holds.
const (
	mostRules = 10
	mostSpans = 4
	// mostAlternatives is the most phrases in one span, not counting their forms.
	mostAlternatives = 4
)

// clause is a span: some phrases of which one must be there, or none may.
type clause struct {
	phrases  []int
	required bool
}

// rule holds when all its clauses do. Its first clause is a required one.
type rule []clause

func (r rule) uses(phrase int) bool {
	return slices.ContainsFunc(r, func(c clause) bool { return slices.Contains(c.phrases, phrase) })
}

func (r rule) and(phrase int, required bool) rule {
	return append(slices.Clip(r), clause{[]int{phrase}, required})
}

// coverer searches for the rules that agree best with a sample, less a price for their length.
type coverer struct {
	*sample
	// prices has each phrase's, in the units of a score.
	prices    []int
	rulePrice int
	// tallies and found remember work that later rounds ask for again, by the digest of its answers.
	tallies map[uint64][]tally
	found   map[[2]uint64]candidate
	// either and scored are working memory.
	either, scored set
}

// A score counts passes caught against fails caught, at this many points an answer.
const points = 100

func newCoverer(v *vocabulary, s *sample, marked int) *coverer {
	// A word must win a fifteenth of a marked answer, spread over those that were made from it.
	price := points * s.size() / marked / 15
	c := &coverer{sample: s, rulePrice: price, tallies: map[uint64][]tally{}, found: map[[2]uint64]candidate{}, either: newSet(s.size()), scored: newSet(s.size())}
	for _, p := range v.phrases {
		cost := price
		if p.pair[1] != 0 {
			cost += price / 4
		}
		if p.plain {
			cost += 2 * price
		}
		c.prices = append(c.prices, cost)
	}
	return c
}

// cover adds rules one at a time, then improves each against what the others leave.
// The first round is stricter about fails, which leaves later rules something to catch.
func (c *coverer) cover() (rules []rule) {
	for _, failWeight := range [...]int{points * 3 / 2, points} {
		for i := 0; i < len(rules); i++ {
			open := c.uncovered(slices.Delete(slices.Clone(rules), i, i+1))
			kept, keptScore := c.refine(rules[i], open, points)
			if other, score := c.search(open, points); score > max(keptScore, 0) {
				kept, keptScore = other, score
			}
			if rules[i] = kept; keptScore <= 0 && len(rules) > 1 {
				rules, i = slices.Delete(rules, i, i+1), i-1
			}
		}
		for len(rules) < mostRules {
			r, score := c.search(c.uncovered(rules), failWeight)
			if r == nil || score <= 0 && len(rules) > 0 {
				break
			}
			rules = append(rules, r)
		}
	}
	return rules
}

func (c *coverer) uncovered(rules []rule) set {
	open := newSet(c.size())
	open.fill(c.size())
	for _, r := range rules {
		open.keep(open, c.catch(c.scored, r, open), false)
	}
	return open
}

func (c *coverer) caught(r rule, among set) set { return c.catch(make(set, len(among)), r, among) }

// catch fills into with the answers for which a rule holds, and returns it.
func (c *coverer) catch(into set, r rule, among set) set {
	copy(into, among)
	for _, cl := range r {
		holders := c.holders[cl.phrases[0]]
		for _, p := range cl.phrases[1:] {
			for i, w := range c.holders[p] {
				c.either[i] = holders[i] | w
			}
			holders = c.either
		}
		into.keep(into, holders, cl.required)
	}
	return into
}

func (c *coverer) price(r rule) int {
	total := c.rulePrice
	for _, cl := range r {
		for _, p := range cl.phrases {
			total += c.prices[p]
		}
	}
	return total
}

func (c *coverer) score(r rule, open set, failWeight int) int {
	caught := c.catch(c.scored, r, open)
	passes := caught.shared(c.passes)
	return passes*points - (caught.count()-passes)*failWeight - c.price(r)
}

// tally counts the passes that hold a phrase in its upper half, and the fails in its lower, so that one addition does for both.
type tally uint32

func (t tally) counts() (passes, fails int) { return int(t >> 16), int(t & 0xffff) }

// tally gives each phrase's among some answers.
func (c *coverer) tally(among set) []tally {
	digest := among.digest()
	if known := c.tallies[digest]; known != nil {
		return known
	}
	tallies := make([]tally, len(c.holders))
	for i, w := range among {
		for ; w != 0; w &= w - 1 {
			bit := bits.TrailingZeros64(w)
			one := tally(1) << (c.passes[i] >> bit & 1 * 16)
			for _, p := range c.phrases(i*64 + bit) {
				tallies[p] += one
			}
		}
	}
	c.tallies[digest] = tallies
	return tallies
}
