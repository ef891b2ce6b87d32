package batch

import (
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/table"
	"goldspan/engine/internal/stats/agreement"
)

// checks holds verdicts up against the table's own: those that it expects, and its labels.
type checks struct {
	expected, unmet int
	tally           agreement.Tally
	// labelled is true once a label was a pass or a fail, and stray is the first that was no verdict.
	labelled bool
	stray    *problem.Problem
}

// check adds to an answer's state how it stands to the row's expect and label.
func (j *Job) check(s state) (state, error) {
	c, got := &j.checks, s.mark()
	switch want := agreement.Parse(j.pass.Cell(j.columns.expect).Bytes); want {
	case agreement.Blank:
	case agreement.Unrecognised:
		return s, problem.Problem{Text: j.noVerdict(j.columns.expect), Hint: "write pass, fail or unknown; if it holds the right answer, grade against it with --gold"}
	default:
		if c.expected++; want != got {
			c.unmet++
			s |= unmet
		}
	}
	if j.columns.label == table.None {
		return s, nil
	}
	label := agreement.Parse(j.pass.Cell(j.columns.label).Bytes)
	c.tally.Add(label, got)
	c.labelled = c.labelled || label.Decided()
	switch {
	case label == agreement.Unrecognised && c.stray == nil:
		c.stray = new(j.pass.Problem(j.noVerdict(j.columns.label), "verdicts are "+agreement.Vocabulary))
	case label == agreement.Fail && got == agreement.Pass:
		s |= falseAccept
	case label == agreement.Pass && got == agreement.Fail:
		s |= falseReject
	}
	return s, nil
}

func (j *Job) noVerdict(column int) string {
	return "the column " + problem.Quote(j.table.Columns[column]) + " holds " + problem.Quote(j.pass.Cell(column).String()) + ", which is no verdict"
}

// refusal is the error of a label column that turned out to hold no verdict at all.
func (c *checks) refusal() error {
	if c.stray != nil && !c.labelled {
		return *c.stray
	}
	return nil
}
