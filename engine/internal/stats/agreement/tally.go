package agreement

// Tally counts pairs of opinions. The zero value is ready to use.
type Tally struct {
	pairs [opinions][opinions]int
}

// Add counts one row.
func (t *Tally) Add(label, judge Opinion) { t.pairs[label][judge]++ }

// Confusion counts the rows on which both sides gave a verdict. The label is taken as the truth.
type Confusion struct {
	TrueAccepts  int `json:"true_accepts"`
	FalseAccepts int `json:"false_accepts"`
	FalseRejects int `json:"false_rejects"`
	TrueRejects  int `json:"true_rejects"`
}

// Undecided counts the cells of one side that hold no verdict.
type Undecided struct {
	Blank        int `json:"blank"`
	Unknown      int `json:"unknown"`
	Unrecognised int `json:"unrecognised"`
}

// LeftOut says why rows did not enter the statistics. A row can count on both sides.
type LeftOut struct {
	Label Undecided `json:"label"`
	Judge Undecided `json:"judge"`
}

// Exact holds the three figures as fractions in lowest terms, such as "3/4".
type Exact struct {
	Observed string `json:"observed,omitempty"`
	Expected string `json:"expected,omitempty"`
	Kappa    string `json:"kappa,omitempty"`
}

// Report is all that a tally shows.
type Report struct {
	// Rows is N plus Unknown.
	Rows int `json:"rows"`
	// N counts the rows on which both sides gave a verdict, and Unknown all the others.
	N         int       `json:"n"`
	Unknown   int       `json:"unknown"`
	LeftOut   LeftOut   `json:"left_out"`
	Confusion Confusion `json:"confusion"`
	Observed  *float64  `json:"observed"`
	Expected  *float64  `json:"expected"`
	Kappa     *float64  `json:"kappa"`
	// Reason says why Kappa is nil.
	Reason string `json:"reason,omitempty"`
	Exact  Exact  `json:"exact"`
	// Arithmetic works the three figures out, one line each.
	Arithmetic    []string  `json:"arithmetic"`
	KappaInterval *Interval `json:"kappa_interval"`
	// IntervalReason says why KappaInterval is nil, or why it deserves little trust.
	IntervalReason string `json:"kappa_interval_reason,omitempty"`
	// FalseAcceptRate is over the rows labelled fail, and FalseRejectRate over those labelled pass.
	FalseAcceptRate Rate `json:"false_accept_rate"`
	FalseRejectRate Rate `json:"false_reject_rate"`
}

// Report computes the statistics of the pairs so far.
func (t *Tally) Report() Report {
	c := Confusion{t.pairs[Pass][Pass], t.pairs[Fail][Pass], t.pairs[Pass][Fail], t.pairs[Fail][Fail]}
	r := Report{
		N:               c.total(),
		Confusion:       c,
		Arithmetic:      []string{},
		FalseAcceptRate: errorRate(c.FalseAccepts, c.TrueRejects, Fail),
		FalseRejectRate: errorRate(c.FalseRejects, c.TrueAccepts, Pass),
	}
	var labels, judged [opinions]int
	for label, row := range t.pairs {
		for judge, count := range row {
			labels[label] += count
			judged[judge] += count
			r.Rows += count
		}
	}
	r.Unknown = r.Rows - r.N
	r.LeftOut = LeftOut{undecided(labels), undecided(judged)}
	r.addKappa()
	return r
}

func undecided(counts [opinions]int) Undecided {
	return Undecided{counts[Blank], counts[Unknown], counts[Unrecognised]}
}

func errorRate(wrong, right int, label Opinion) Rate {
	if wrong+right == 0 {
		return Rate{Reason: "no compared row is labelled " + label.String()}
	}
	return NewRate(wrong, wrong+right)
}
