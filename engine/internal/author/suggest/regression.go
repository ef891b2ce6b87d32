package suggest

import (
	"math"
	"slices"
)

// regression is a logistic regression on an answer's phrases, and on how much of a reference answer it has.
//
// Every product is converted before it is added, which keeps a compiler from fusing the two steps,
// so that all machines round alike.
type regression struct {
	v *vocabulary
	// weights has one for each phrase, and then those of the traits.
	weights []float64
	shares  []float64
}

// traits are what is known of an answer as a whole: a one for the bias, and its likeness to the nearest reference.
type traits [2]float64

func (r *regression) traitsOf(phrases []uint16) traits {
	clear(r.shares)
	for _, p := range phrases {
		for _, s := range r.v.phrases[p].shares {
			r.shares[s.reference] += s.share
		}
	}
	// A whole reference counts as this many words.
	const likeness = 4
	return traits{1, float64(likeness * slices.Max(r.shares))}
}

// regress fits the weights by AdaGrad, holding pairs and small words closer to zero than other words.
// The weight of likeness is held to one, so that a reference counts before any mark bears it out.
func regress(v *vocabulary, s *sample) *regression {
	const rounds, penalty, step, tiny = 40, 1.2, 0.5, 1e-6
	n := len(v.phrases)
	r := &regression{v: v, weights: make([]float64, n+len(traits{})), shares: make([]float64, v.references+1)}
	slopes, squares := make([]float64, len(r.weights)), slices.Repeat([]float64{tiny}, len(r.weights))
	penalties, priors := slices.Repeat([]float64{penalty}, len(r.weights)), make([]float64, len(r.weights))
	for p, phrase := range v.phrases {
		if phrase.pair[1] != 0 {
			penalties[p] *= 2
		}
		if phrase.plain {
			penalties[p] *= 3
		}
	}
	penalties[n], priors[n+1] = 0, 1
	copy(r.weights, priors)
	all := make([]traits, s.size())
	for i := range all {
		all[i] = r.traitsOf(s.phrases(i))
	}
	for range rounds {
		for p, w := range r.weights {
			slopes[p] = penalties[p] * (w - priors[p])
		}
		for i, own := range all {
			miss := r.chanceWith(s.phrases(i), own)
			if s.passes.has(i) {
				miss--
			}
			for _, p := range s.phrases(i) {
				slopes[p] += miss
			}
			for t, value := range own {
				slopes[n+t] += float64(miss * value)
			}
		}
		for p, slope := range slopes {
			squares[p] += float64(slope * slope)
			if p == n {
				slope *= 2 // The bias has further to go than any word.
			}
			r.weights[p] -= step * slope / math.Sqrt(squares[p])
		}
	}
	return r
}

func (r *regression) chance(phrases []uint16) float64 {
	return r.chanceWith(phrases, r.traitsOf(phrases))
}

// chanceWith squares its way to the exponential, since math.Exp rounds differently from one processor to the next.
func (r *regression) chanceWith(phrases []uint16, own traits) float64 {
	z := 0.0
	for _, p := range phrases {
		z += r.weights[p]
	}
	for t, value := range own {
		z += float64(r.weights[len(r.v.phrases)+t] * value)
	}
	e := 1 - float64(min(max(z, -30), 30)/256)
	for range 8 {
		e = float64(e * e)
	}
	return 1 / (1 + e)
}
