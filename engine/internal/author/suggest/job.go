package suggest

import (
	"fmt"
	"runtime"
	"sync"

	"goldspan/engine/internal/match/contract"
	"goldspan/engine/internal/match/lang"
	"goldspan/engine/internal/stats/agreement"
)

// Job learns a table's items, a few at a time. What it learns does not depend on how many.
type Job struct {
	items     []*item
	proposals []proposal
	notes     []string
	lang      string
	// cutters has one for each item of a step.
	cutters []cutter
}

// Start reads a table of marked answers.
func Start(data []byte, o Options) (*Job, error) {
	items, notes, err := read(data, o)
	if err != nil {
		return nil, err
	}
	if warning, applies := contract.LanguageWarning(o.Lang, 0); applies {
		notes = append(notes, warning.Error())
	}
	j := &Job{items: items, notes: notes, lang: o.Lang}
	for range runtime.GOMAXPROCS(0) {
		j.cutters = append(j.cutters, cutter{lang.For(o.Lang), map[string]unit{}})
	}
	return j, nil
}

// Total counts the items.
func (j *Job) Total() int { return len(j.items) }

// Step learns one item on each processor, and returns how many are done.
func (j *Job) Step() int {
	next := j.items[len(j.proposals):]
	learnt := make([]proposal, min(len(next), len(j.cutters)))
	var group sync.WaitGroup
	// The first stays on the caller's goroutine, where the page can catch a panic.
	for i := len(learnt) - 1; i >= 0; i-- {
		if learn := func() { learnt[i] = propose(next[i], j.lang, &j.cutters[i]) }; i > 0 {
			group.Go(learn)
		} else {
			learn()
		}
	}
	group.Wait()
	j.proposals = append(j.proposals, learnt...)
	return len(j.proposals)
}

// Result gives the proposal for the items that are done.
func (j *Job) Result() Result {
	r := Result{Items: []Item{}, Notes: append([]string{}, j.notes...)}
	var pooled agreement.Tally
	for _, p := range j.proposals {
		if r.Items = append(r.Items, p.Item); p.contract != nil {
			r.Contracts = append(r.Contracts, *p.contract)
		}
		if p.HeldOut != nil {
			pool(&pooled, p.HeldOut)
		}
	}
	if report := pooled.Report(); report.N > 0 {
		r.HeldOut = &report
	} else {
		r.Reason = fmt.Sprintf("too few marks: an item needs %d different marked answers, with two passes and two fails among them", leastDistinct)
	}
	return r
}

func pool(pooled *agreement.Tally, own *agreement.Report) {
	c := own.Confusion
	for i, count := range [...]int{c.TrueAccepts, c.FalseRejects, c.FalseAccepts, c.TrueRejects} {
		for range count {
			pooled.Add(markOf(i < 2), markOf(i%2 == 0))
		}
	}
}
