package suggest

import (
	"math"
	"slices"
)

type candidate struct {
	rule
	// promise is the score with the fails discounted, since later spans may yet rule them out.
	score, promise int
}

// search finds a good rule for the open answers by a beam search over single phrases, and refines it.
// It returns nil if no open pass holds a phrase.
func (c *coverer) search(open set, failWeight int) (rule, int) {
	key := [2]uint64{open.digest(), uint64(failWeight)}
	best, known := c.found[key]
	if !known {
		if best = c.beam(open, failWeight); best.rule != nil {
			best.rule, best.score = c.refine(best.rule, open, failWeight)
		}
		c.found[key] = best
	}
	return best.rule, best.score
}

func (c *coverer) beam(open set, failWeight int) candidate {
	const width = 4
	beam, best := []candidate{{}}, candidate{score: math.MinInt}
	for depth := 1; depth <= mostSpans; depth++ {
		var next []candidate
		for _, b := range beam {
			caught := c.caught(b.rule, open)
			allPasses := caught.shared(c.passes)
			allFails, price := caught.count()-allPasses, c.price(b.rule)
			consider := func(p int, required bool, passes, fails int) {
				if passes == 0 || depth > 1 && fails == allFails {
					return
				}
				gain := passes*points - price - c.prices[p]
				x := candidate{score: gain - fails*failWeight, promise: gain - fails*failWeight*depth/mostSpans}
				if x.score > best.score {
					best = candidate{rule: b.and(p, required), score: x.score}
				}
				if depth == mostSpans || len(next) == width && x.promise <= next[width-1].promise {
					return
				}
				at, twin := slices.BinarySearchFunc(next, x, func(y, x candidate) int { return x.promise - y.promise })
				if at < width && !twin {
					x.rule = b.and(p, required)
					next = slices.Insert(next[:min(len(next), width-1)], at, x)
				}
			}
			for p, t := range c.tally(caught) {
				passes, fails := t.counts()
				if passes > 0 {
					consider(p, true, passes, fails)
				}
				if depth > 1 && fails > 0 {
					consider(p, false, allPasses-passes, allFails-fails)
				}
			}
		}
		beam = next
	}
	return best
}

// refine makes the best small change to a rule for as long as one helps.
func (c *coverer) refine(r rule, open set, failWeight int) (rule, int) {
	score := c.score(r, open, failWeight)
	for improved := true; improved; {
		improved = false
		for _, changed := range c.neighbours(r, open, failWeight) {
			if s := c.score(changed, open, failWeight); s > score {
				r, score, improved = changed, s, true
			}
		}
	}
	return r, score
}

// neighbours lists the rules that have one phrase fewer, or the most useful one more in some span or in a new one.
func (c *coverer) neighbours(r rule, open set, failWeight int) (all []rule) {
	// bestAmong is the unused phrase whose holders are most worth adding (sign 1) or removing (sign -1).
	bestAmong := func(among set, sign int) (best int, ok bool) {
		most := math.MinInt
		for p, t := range c.tally(among) {
			passes, fails := t.counts()
			if gain := sign*(passes*points-fails*failWeight) - c.prices[p]; gain > most && !r.uses(p) {
				best, most, ok = p, gain, true
			}
		}
		return best, ok
	}
	with := func(i int, phrases []int) rule {
		changed := slices.Clone(r)
		changed[i].phrases = phrases
		return changed
	}
	caught := c.caught(r, open)
	worst, hasWorst := bestAmong(caught, -1)
	for i, cl := range r {
		others := slices.Delete(slices.Clone(r), i, i+1)
		added, ok := worst, hasWorst
		if cl.required && len(cl.phrases) < mostAlternatives {
			missed := c.caught(others, open)
			missed.keep(missed, caught, false)
			added, ok = bestAmong(missed, 1)
		}
		if ok && len(cl.phrases) < mostAlternatives {
			all = append(all, with(i, append(slices.Clip(cl.phrases), added)))
		}
		if len(cl.phrases) == 1 && len(others) > 0 && others[0].required {
			all = append(all, others)
		}
		for j := 0; len(cl.phrases) > 1 && j < len(cl.phrases); j++ {
			all = append(all, with(i, slices.Delete(slices.Clone(cl.phrases), j, j+1)))
		}
	}
	if len(r) < mostSpans && hasWorst {
		needed, _ := bestAmong(caught, 1)
		all = append(all, r.and(worst, false), r.and(needed, true))
	}
	return all
}
