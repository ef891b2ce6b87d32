package batch

import (
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/table"
	"goldspan/engine/internal/stats/agreement"
)

// labelCheck finds out whether a table's label column holds verdicts.
type labelCheck struct {
	survey agreement.Survey
	// decided is true once a label was a pass or a fail, and stray is the first that was no verdict.
	decided bool
	stray   *problem.Problem
}

// readChecks takes the table's own verdicts from a row: the one that it expects, and its label.
func (j *Job) readChecks(s *source, t *task) error {
	words := j.options.Words
	if t.expect = words.Parse(s.pass.Cell(s.columns.expect).Bytes); t.expect == agreement.Unrecognised {
		return s.noVerdict(s.columns.expect, "write pass, fail or unknown; if it holds the right answer, grade against it", "gold")
	}
	if s.columns.label == table.None {
		return nil
	}
	c, cell := &s.labels, s.pass.Cell(s.columns.label).Bytes
	t.label = words.Parse(cell)
	c.survey.Add(cell, t.label)
	if c.decided = c.decided || t.label.Decided(); t.label == agreement.Unrecognised && c.stray == nil {
		c.stray = new(s.place(s.noVerdict(s.columns.label, "verdicts are "+agreement.Vocabulary+"; name your own words for a fail and a pass", "pass_word")))
	}
	return nil
}

func (s *source) noVerdict(column int, hint, option string) problem.Problem {
	return problem.Problem{Code: "no_verdict", Hint: hint, Option: option,
		Text: "the column " + problem.Quote(s.table.Columns[column]) + " holds " + problem.Quote(s.pass.Cell(column).String()) + ", which is no verdict"}
}

// refusal is the error of a label column that turned out to hold a scale, or no verdict at all.
func (c *labelCheck) refusal(column string) error {
	if err := c.survey.Check(column); err != nil || c.stray == nil || c.decided {
		return err
	}
	return *c.stray
}

// check adds to an answer's state how it stands to the row's own verdicts.
func (all *tally) check(t *task, labelled bool) {
	got := t.state.opinion()
	if t.expect != agreement.Blank {
		if all.expected++; t.expect != got {
			all.unmet++
			t.state |= unmet
		}
	}
	if !labelled {
		return
	}
	switch all.labels.Add(t.label, got); {
	case t.label == agreement.Fail && got == agreement.Pass:
		t.state |= falseAccept
	case t.label == agreement.Pass && got == agreement.Fail:
		t.state |= falseReject
	}
}
