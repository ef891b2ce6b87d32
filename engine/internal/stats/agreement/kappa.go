package agreement

import (
	"fmt"
	"math"
)

// fewRows is the sample size under which the large-sample interval for kappa carries a warning,
// and up to which the arithmetic still reads well in fractions.
const fewRows = 30

func (c Confusion) total() int {
	return c.TrueAccepts + c.FalseAccepts + c.FalseRejects + c.TrueRejects
}

// addKappa fills in Cohen's kappa and what leads to it, in whole numbers until the last division.
func (r *Report) addKappa() {
	if r.N == 0 {
		r.Reason = "no row has a pass or a fail on both sides"
		r.IntervalReason = r.Reason
		return
	}
	c, n := r.Confusion, int64(r.N)
	labelPass, judgePass := int64(c.TrueAccepts+c.FalseRejects), int64(c.TrueAccepts+c.FalseAccepts)
	observed := fraction{int64(c.TrueAccepts + c.TrueRejects), n}
	expected := fraction{labelPass*judgePass + (n-labelPass)*(n-judgePass), n * n}
	r.Observed, r.Exact.Observed = observed.value(), observed.String()
	r.Expected, r.Exact.Expected = expected.value(), expected.String()
	equals, show := "=", fraction.String
	if r.N > fewRows {
		equals, show = "≈", fraction.decimal
	}
	r.Arithmetic = append(r.Arithmetic,
		fmt.Sprintf("observed = (%d + %d) / %d %s %s", c.TrueAccepts, c.TrueRejects, n, equals, show(observed)),
		fmt.Sprintf("expected = (%d × %d + %d × %d) / %d² %s %s", labelPass, judgePass, n-labelPass, n-judgePass, n, equals, show(expected)))
	if expected.over == expected.under {
		r.Reason = "both sides gave one and the same verdict on every row, so chance alone explains the agreement; add rows of the other kind"
		r.IntervalReason = "kappa is undefined"
		return
	}
	kappa := fraction{observed.over*n - expected.over, expected.under - expected.over}
	r.Kappa, r.Exact.Kappa = kappa.value(), kappa.String()
	r.Arithmetic = append(r.Arithmetic, fmt.Sprintf("kappa = (%s − %s) / (1 − %[2]s) %s %s", show(observed), show(expected), equals, show(kappa)))
	r.addKappaInterval()
}

func (r *Report) addKappaInterval() {
	const noise = 1e-12
	spread := r.Confusion.spread(*r.Kappa, *r.Expected)
	if spread < noise {
		r.IntervalReason = "these rows show no variation to estimate it from: the sides always agree, never agree, or one of them gives a single verdict"
		return
	}
	r.KappaInterval = around(*r.Kappa, z*math.Sqrt(spread/float64(r.N))/(1-*r.Expected), -1)
	if r.N < fewRows {
		r.IntervalReason = fmt.Sprintf("it is only a rough guide with fewer than %d rows", fewRows)
	}
}

// spread is the numerator of kappa's large-sample variance (Fleiss, Cohen and Everitt, 1969).
func (c Confusion) spread(kappa, expected float64) float64 {
	share := func(count int) float64 { return float64(count) / float64(c.total()) }
	square := func(x float64) float64 { return x * x }
	labelPass, judgePass := share(c.TrueAccepts+c.FalseRejects), share(c.TrueAccepts+c.FalseAccepts)
	labelFail, judgeFail, rest := 1-labelPass, 1-judgePass, 1-kappa
	agreeing := share(c.TrueAccepts)*square(1-(labelPass+judgePass)*rest) + share(c.TrueRejects)*square(1-(labelFail+judgeFail)*rest)
	differing := share(c.FalseRejects)*square(judgePass+labelFail) + share(c.FalseAccepts)*square(judgeFail+labelPass)
	return agreeing + square(rest)*differing - square(kappa-expected*rest)
}
