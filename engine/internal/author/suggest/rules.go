package suggest

import "slices"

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
}

// A score counts passes caught against fails caught, at this many points an answer.
const points = 100

func newCoverer(v *vocabulary, s *sample, marked int) *coverer {
	// A word must win a thirtieth of a marked answer, spread over those that were made from it.
	price := points * s.size() / marked / 30
	c := &coverer{sample: s, rulePrice: price}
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

// cover adds rules one at a time, then twice improves each against what the others leave.
// The first round is stricter about fails, which leaves later rules something to catch.
func (c *coverer) cover() (rules []rule) {
	for _, failWeight := range [...]int{points * 3 / 2, points, points} {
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
	open := fullSet(c.size())
	for _, r := range rules {
		open = open.with(c.caught(r, open), false)
	}
	return open
}

func (c *coverer) caught(r rule, among set) set {
	for _, cl := range r {
		holders := slices.Clone(c.holders[cl.phrases[0]])
		for _, p := range cl.phrases[1:] {
			for i, w := range c.holders[p] {
				holders[i] |= w
			}
		}
		among = among.with(holders, cl.required)
	}
	return among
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
	caught := c.caught(r, open)
	passes := caught.shared(c.passes)
	return passes*points - (caught.count()-passes)*failWeight - c.price(r)
}

// tally counts, for each phrase, the passes and the fails among the answers that hold it.
func (c *coverer) tally(among set) (passes, fails []int) {
	passes, fails = make([]int, len(c.holders)), make([]int, len(c.holders))
	for i, phrases := range c.phrases {
		if !among.has(i) {
			continue
		}
		counts := fails
		if c.passes.has(i) {
			counts = passes
		}
		for _, p := range phrases {
			counts[p]++
		}
	}
	return passes, fails
}
