package batch

import (
	"goldspan/engine/internal/format/table"
	"goldspan/engine/internal/match/contract"
	"goldspan/engine/internal/stats/agreement"
)

// state is all that is kept of one graded answer.
type state uint8

const (
	passed state = 1 << iota
	failed
	unknown
	nothingExtracted
	doubtful
	unmet
	falseAccept
	falseReject
)

func (s state) verdict() contract.Verdict { return contract.Verdict(s.opinion().String()) }

func (s state) opinion() agreement.Opinion {
	switch {
	case s&passed != 0:
		return agreement.Pass
	case s&failed != 0:
		return agreement.Fail
	}
	return agreement.Unknown
}

// Counts holds how many answers got each verdict.
type Counts struct {
	Pass    int `json:"pass"`
	Fail    int `json:"fail"`
	Unknown int `json:"unknown"`
	// NothingExtracted counts those of the failed answers that had no part to grade.
	NothingExtracted int `json:"nothing_extracted"`
}

func (c Counts) total() int { return c.Pass + c.Fail + c.Unknown }

// totals adds up some answers.
type totals struct {
	Counts
	doubtful int
	// credit is the sum of the failed answers' scores.
	credit float64
}

func (t *totals) add(s state, score float64) {
	switch {
	case s&passed != 0:
		t.Pass++
	case s&unknown != 0:
		t.Unknown++
	case s&nothingExtracted != 0:
		t.NothingExtracted++
		fallthrough
	default:
		t.Fail++
		t.credit += score
	}
	if s&doubtful != 0 {
		t.doubtful++
	}
}

func (t totals) meanScore() float64 { return (float64(t.Pass) + t.credit) / float64(max(t.total(), 1)) }

// tally is all that is counted in the pass.
type tally struct {
	totals
	// items has an entry for each item of the pack.
	items           []totals
	expected, unmet int
	labels          agreement.Tally
	// otherItems counts the rows whose item the pack lacks, and notText the answers that are numbers or the like.
	otherItems, notText int
}

func (t *tally) copy(from *tally) {
	items := append(t.items[:0], from.items...)
	*t = *from
	t.items = items
}

// record counts an answer that has been decided.
func (j *Job) record(t *task) {
	all := &j.tally
	if t.checked {
		all.check(t, j.options.Label != "")
	}
	if all.add(t.state, t.score); t.item != nil {
		all.items[t.item.place].add(t.state, t.score)
	} else if j.items != nil {
		all.otherItems++
	}
	if t.answer.Kind != table.Text && len(t.answer.Bytes) > 0 && !isAnswer(t.answer, t.item) {
		all.notText++
	}
	j.states = append(j.states, t.state)
}
