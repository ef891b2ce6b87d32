package estimate

import (
	"math"
	"strconv"
)

// SignTest is the exact, two-sided chance of a split at least as uneven as up against down, if each pair
// were as likely to go one way as the other. With one attempt a task it is McNemar's exact test.
func SignTest(up, down int) float64 {
	n, fewer := up+down, min(up, down)
	// The chance of just that split is C(n, fewer) / 2ⁿ. Its power of two is kept apart, so that nothing overflows.
	split, power := 1.0, -n
	for i := range fewer {
		fraction, more := math.Frexp(split * float64(n-i) / float64(i+1))
		split, power = fraction, power+more
	}
	tail := 0.0
	for k, term := fewer, 1.0; k >= 0 && term > 1e-18; k-- {
		tail += term
		term = term * float64(k) / float64(n-k+1)
	}
	p, _ := strconv.ParseFloat(strconv.FormatFloat(math.Ldexp(2*split*tail, power), 'e', 5, 64), 64)
	return min(p, 1)
}
