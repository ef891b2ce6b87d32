package batch

import (
	"fmt"
	"time"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/problem"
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
	unmet
	falseAccept
	falseReject
)

// Job is the grading of one table. It is not safe for concurrent use.
type Job struct {
	name    string
	data    []byte
	options Options
	table   *table.Table
	columns columns
	slots   []slot
	form    bool
	// examples is true for a table that was made from a pack's examples.
	examples bool

	// A job has either items or gold.
	items   *items
	gold    *contract.Gold
	golds   goldReader
	decider contract.Decider

	// pass reads each row once, and again returns to rows that it has read.
	pass, again *table.Rows
	done        bool
	err         error

	offsets []uint32
	// states has one entry for each slot of each row.
	states []state
	counts Counts
	checks checks
	notes  []string
	// otherItems counts the rows whose item the pack lacks, and notText the answers that are numbers or the like.
	otherItems, notText int

	selection selection
}

// Start opens a table and checks the options against it. Call [Job.Step] to grade it.
func Start(name string, data []byte, o Options) (*Job, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	j := &Job{name: name, data: data, options: o, golds: goldReader{separator: []byte(o.GoldSeparator)}}
	var err error
	if o.Gold != "" {
		j.gold, err = contract.NewGold(o.goldOptions())
	} else {
		j.items, err = newItems(o.Pack, o)
	}
	if err != nil {
		return nil, err
	}
	if j.table, err = table.Open(data, table.Options{Sheet: o.Sheet, Expect: o.expected()}); err == nil {
		err = j.bind()
	}
	if err != nil {
		return nil, problem.InFile(name, err)
	}
	j.pass, j.again = j.table.Rows(), j.table.Rows()
	return j, nil
}

// Step grades rows for about the given time, and reports whether all are graded.
func (j *Job) Step(budget time.Duration) (done bool, err error) {
	const bytesBetweenClocks = 32 << 10
	start, clockAt := time.Now(), j.pass.Offset()+bytesBetweenClocks
	for !j.done {
		if !j.pass.Next() {
			j.end(j.finish())
		} else if err := j.gradeRow(); err != nil {
			j.end(err)
		} else if at := j.pass.Offset(); at >= clockAt {
			if clockAt = at + bytesBetweenClocks; time.Since(start) >= budget {
				break
			}
		}
	}
	return j.done, j.err
}

// Progress is the share of the table that has been graded, from 0 to 1.
func (j *Job) Progress() float64 { return j.pass.Progress() }

// Len is the number of answers graded so far.
func (j *Job) Len() int { return len(j.states) }

func (j *Job) end(err error) {
	if j.done, j.err = true, problem.InFile(j.name, err); err != nil {
		j.states = nil
	}
}

func (j *Job) finish() error {
	if err := j.pass.Err(); err != nil {
		return err
	}
	if len(j.states) == 0 && !j.examples {
		return problem.Problem{Text: "the table has no rows to grade", Hint: "it needs a row of column names, then a row for each answer"}
	}
	return j.checks.refusal()
}

func (j *Job) gradeRow() error {
	rows := j.pass
	if len(j.table.Columns) != j.columns.known {
		j.findColumns()
	}
	if len(j.states)+len(j.slots) > limit.Rows {
		return rows.Problem("the table has more than the limit of 2,000,000 answers", "split it into smaller files")
	}
	j.offsets = append(j.offsets, uint32(rows.Offset()))
	for _, s := range j.slots {
		verdict, err := j.decide(s)
		if err == nil && (j.columns.expect != table.None || j.columns.label != table.None) {
			verdict, err = j.check(verdict)
		}
		if err != nil {
			p := problem.From(err)[0]
			return rows.Problem(p.Text, p.Hint)
		}
		j.counts.add(verdict)
		j.states = append(j.states, verdict)
	}
	return nil
}

func (j *Job) decide(s slot) (state, error) {
	c, it := j.contractOf(j.pass, s)
	if c == nil && j.items != nil {
		return unknown, j.otherItem()
	}
	answer, verdict := j.pass.Cell(s.column), unknown
	switch {
	case len(answer.Bytes) > limit.AnswerBytes:
		return unknown, contract.CheckLength(len(answer.Bytes))
	case answer.Kind != table.Text && len(answer.Bytes) > 0:
		j.notText++
	case answer.Kind == table.Text && c != nil:
		switch v, empty := j.decider.Decide(c, answer.Bytes); {
		case v == contract.Pass:
			verdict = passed
		case empty:
			verdict = failed | nothingExtracted
		default:
			verdict = failed
		}
	}
	if it != nil {
		it.counts.add(verdict)
	}
	return verdict, nil
}

// contractOf gives the contract for an answer in the cursor's row, or nil. A gold answer has no item.
func (j *Job) contractOf(rows *table.Rows, s slot) (*contract.Contract, *item) {
	if j.gold != nil {
		return j.gold.Contract(j.golds.read(rows.Cell(j.columns.gold)), rows.Cell(j.columns.question).Bytes), nil
	}
	if it := j.itemOf(rows, s); it != nil {
		return it.compiled, it
	}
	return nil, nil
}

func (j *Job) itemOf(rows *table.Rows, s slot) *item {
	if s.item != nil {
		return s.item
	}
	if name := j.itemName(rows); len(name) > 0 || len(j.items.all) > 1 {
		return j.items.find(name)
	}
	return &j.items.all[0]
}

// itemName is what the row calls its item. The question serves only where there is a choice to make.
func (j *Job) itemName(rows *table.Rows) []byte {
	name := rows.Cell(j.columns.item).Bytes
	if len(name) == 0 && j.items != nil && len(j.items.all) > 1 {
		return rows.Cell(j.columns.question).Bytes
	}
	return name
}

func (j *Job) otherItem() error {
	if j.options.AllowOtherItems {
		j.otherItems++
		return nil
	}
	name := string(j.itemName(j.pass))
	p := j.items.lacks(name)
	if name == "" {
		p.Text, p.Hint = "the row does not say which item it answers", "fill that in;"
	}
	p.Hint += " --allow-other-items leaves such rows unknown"
	return p
}

func (j *Job) note(format string, args ...any) {
	j.notes = append(j.notes, fmt.Sprintf(format, args...))
}

func (s state) verdict() contract.Verdict { return contract.Verdict(s.mark().String()) }

func (s state) mark() agreement.Opinion {
	switch {
	case s&passed != 0:
		return agreement.Pass
	case s&failed != 0:
		return agreement.Fail
	}
	return agreement.Unknown
}
