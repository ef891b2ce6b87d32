package agreement

import (
	"fmt"
	"math"
	"sort"

	"goldspan/engine/internal/base/problem"
)

// Corrected is the rate at which the labels would pass, had every row been labelled.
//
// It is the stratified estimate. The judge's verdict sorts all rows into passed, failed and undecided,
// and the sample gives the share of each kind that is labelled pass. The interval joins those shares'
// Wilson intervals by the method of Zou and Donner (2008), with the error in the kinds' own sizes.
type Corrected struct {
	Rate     float64  `json:"rate"`
	Interval Interval `json:"interval"`
	// JudgeRate is the judge's passes over all rows, and LabelRate what the sample gives with no judge.
	JudgeRate Rate `json:"judge_rate"`
	LabelRate Rate `json:"label_rate"`
	// MoreLabels would halve the interval. It is nil if labelling every row would not.
	MoreLabels *int `json:"more_labels"`
	// Caution says why the figure deserves little trust, if so.
	Caution string `json:"caution,omitempty"`
}

// stratum is the rows with one verdict of the judge's.
type stratum struct{ rows, labelled, passes int }

type strata [3]stratum

// Corrected takes the rows that are labelled pass or fail for a random sample of all rows.
// It refuses a sample that plainly is not one.
func (t *Tally) Corrected() (*Corrected, error) {
	s := t.strata()
	all := s.total()
	if all.labelled == 0 {
		return nil, problem.Problem{Code: "no_labels", Text: "no row is labelled pass or fail, so there is no sample to correct the rate with"}
	}
	if s[0].rows+s[1].rows == 0 {
		return nil, problem.Problem{Code: "no_verdicts", Text: "the judge has no pass or fail on any row, so there is no rate to correct"}
	}
	if err := s.checkBalance(); err != nil {
		return nil, err
	}
	rate, in := s.estimate(1)
	c := &Corrected{
		Rate: math.Round(rate*1e6) / 1e6, Interval: in,
		JudgeRate: NewRate(s[0].rows, all.rows), LabelRate: NewRate(all.passes, all.labelled),
	}
	left := all.rows - all.labelled
	more := sort.Search(left+1, func(more int) bool {
		_, later := s.estimate(1 + float64(more)/float64(all.labelled))
		return 2*(later[1]-later[0]) <= in[1]-in[0]
	})
	if more <= left {
		c.MoreLabels = &more
	}
	switch {
	case left == 0:
		c.Caution = "every row is labelled, so this is the labels' own rate"
	case all.labelled < fewRows:
		c.Caution = fmt.Sprintf("it is only a rough guide with fewer than %d labels", fewRows)
	}
	return c, nil
}

func (t *Tally) strata() (s strata) {
	for label, row := range t.pairs {
		for judge, count := range row {
			kind := &s[2]
			if Opinion(judge).Decided() {
				kind = &s[Opinion(judge)-Pass]
			}
			if kind.rows += count; Opinion(label).Decided() {
				kind.labelled += count
			}
			if Opinion(label) == Pass {
				kind.passes += count
			}
		}
	}
	return s
}

func (s strata) total() (all stratum) {
	for _, kind := range s {
		all = stratum{all.rows + kind.rows, all.labelled + kind.labelled, all.passes + kind.passes}
	}
	return all
}

// checkBalance refuses a sample in which the judge passes far more or less often than in all rows.
// The bound, Chernoff's, is one that fewer than two random samples in a million cross.
func (s strata) checkBalance() error {
	all := s.total()
	inSample, inAll := float64(s[0].labelled)/float64(all.labelled), float64(s[0].rows)/float64(all.rows)
	part := func(p, q float64) float64 {
		if p == 0 {
			return 0
		}
		return p * math.Log(p/q)
	}
	if float64(all.labelled)*(part(inSample, inAll)+part(1-inSample, 1-inAll)) < 14 {
		return nil
	}
	return problem.Problem{
		Code: "not_random",
		Text: fmt.Sprintf("the labelled rows were not drawn at random: the judge passes %.0f%% of them, but %.0f%% of all rows", 100*inSample, 100*inAll),
		Hint: "draw the rows to label from all rows, whatever their verdict",
	}
}

// estimate gives the rate and its interval, for a sample that is so many times the size of this one.
func (s strata) estimate(times float64) (float64, Interval) {
	all := s.total()
	var rate, square, below, above float64
	for _, kind := range s {
		weight := float64(kind.rows) / float64(all.rows)
		// A kind with no label could be anything.
		share, low, high := float64(all.passes)/float64(all.labelled), 0.0, 1.0
		if kind.labelled > 0 {
			share = float64(kind.passes) / float64(kind.labelled)
			centre, half := wilson(share, times*float64(kind.labelled))
			low, high = centre-half, centre+half
		}
		rate, square = rate+weight*share, square+weight*share*share
		below += weight * weight * (share - low) * (share - low)
		above += weight * weight * (high - share) * (high - share)
	}
	sizes := z * z * max(square-rate*rate, 0) / float64(all.rows)
	below, above = math.Sqrt(below+sizes), math.Sqrt(above+sizes)
	return rate, *around(rate+(above-below)/2, (above+below)/2, 0)
}
