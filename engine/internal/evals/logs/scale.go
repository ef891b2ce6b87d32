package logs

import (
	"fmt"
	"slices"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/evals/runs"
)

// spread is the numbers among one group's scores.
type spread struct {
	low, high float32
	// fractions counts those between 0 and 1, and verdicts the scores that are no numbers but pass or fail.
	numbers, fractions, verdicts int
}

func spreadOf(t *runs.Table) (s spread) {
	for row := range t.Rows {
		score, ok := row.Score()
		if !ok {
			if row.Recorded != runs.NoVerdict {
				s.verdicts++
			}
			continue
		}
		if s.numbers++; s.numbers == 1 {
			s.low, s.high = score, score
		}
		if s.low, s.high = min(s.low, score), max(s.high, score); row.Has(runs.Partial) {
			s.fractions++
		}
	}
	return s
}

// isScale is true where 1 is not the best score, or 0 may be.
func (s spread) isScale() bool { return s.high > 1+tolerance || s.low < 0 && s.high < 1-tolerance }

// settle decides what the numbers mean, which only a whole group can tell: alone a 1 is a pass, but beside a 5 it is the worst score.
func (l *Log) settle(o Options) error {
	spreads := make([]spread, len(l.Groups))
	for i, t := range l.Groups {
		spreads[i] = spreadOf(t)
	}
	if o.PassAt != nil && !slices.ContainsFunc(spreads, func(s spread) bool { return s.numbers > 0 }) {
		for _, t := range l.Groups {
			t.Note("pass_at_unused", "No score here is a number, so the least score that passes changes nothing.")
		}
	}
	someScale := slices.ContainsFunc(spreads, spread.isScale)
	for i, t := range l.Groups {
		switch s := spreads[i]; {
		case s.numbers == 0:
		case o.PassAt != nil && *o.PassAt > 1 && someScale && !s.isScale():
			t.Note("pass_at_unused", fmt.Sprintf("These scores run from 0 to 1, so the pass mark of %v was kept for the groups on a larger scale.", *o.PassAt))
		case o.PassAt != nil:
			s.passAt(t, float32(*o.PassAt))
		case s.isScale():
			s.withhold(t)
		case s.fractions*2 > s.numbers+s.verdicts && s.low < s.high:
			s.leadWithTheMean(t)
		}
	}
	if l.format.measures {
		l.Groups = withVerdicts(l.Groups)
	}
	return l.checkChoices(o)
}

func (s spread) passAt(t *runs.Table, least float32) {
	for row := range t.Rows {
		if score, ok := row.Score(); ok {
			row.Recorded, row.Flags = passIf(score >= least).verdict, row.Flags&^(runs.Partial|runs.OffScale)
			row.Verdict = row.Recorded
		}
	}
	if least > s.high {
		t.Note("pass_at_unreached", fmt.Sprintf("No score reaches the pass mark of %v: they run from %v to %v.", least, s.low, s.high))
	} else {
		t.Note("pass_at", fmt.Sprintf("Scores of %v or more count as passes. They run from %v to %v.", least, s.low, s.high))
	}
}

// withhold makes every number unknown, and with it the rate.
func (s spread) withhold(t *runs.Table) {
	for row := range t.Rows {
		if _, ok := row.Score(); ok {
			row.Recorded, row.Verdict, row.Flags = runs.NoVerdict, runs.NoVerdict, row.Flags&^runs.Partial|runs.OffScale
		}
	}
	text := fmt.Sprintf("The scores are on a scale, here from %v to %v, and the log does not say which pass. They count as unknown.", s.low, s.high)
	t.Notes = append(t.Notes, runs.Note{Code: "scale", Text: text, Hint: namePassMark, Option: "pass_at"})
	t.NoRate = "the scores are on a scale, with no pass mark"
	if t.Claim != nil {
		t.Claim.Leads = true
	}
}

const namePassMark = "name the least score that passes"

// leadWithTheMean is for a measure such as overlap, on which full credit is the exception.
func (s spread) leadWithTheMean(t *runs.Table) {
	text := "Most scores lie between 0 and 1, so their mean says more than a count of full marks does."
	t.Notes = append(t.Notes, runs.Note{Code: "fractions", Text: text, Hint: namePassMark, Option: "pass_at"})
	if s.fractions == s.numbers && s.verdicts == 0 {
		t.NoRate = "every score lies between 0 and 1, and there is no pass mark"
	}
	if t.Claim != nil {
		t.Claim.Leads = true
	}
}

// withVerdicts leaves out, with a note, the measures that are no pass or fail at all, unless there is no other.
func withVerdicts(tables []*runs.Table) []*runs.Table {
	lacks := func(t *runs.Table) bool { return !t.HasVerdict() }
	kept := slices.DeleteFunc(slices.Clone(tables), lacks)
	if len(kept) == 0 || len(kept) == len(tables) {
		return tables
	}
	left := slices.DeleteFunc(slices.Clone(tables), (*runs.Table).HasVerdict)
	note := runs.Note{Code: "left_out", Text: "Left out, because no attempt has a pass or a fail there: " + runs.Names(left) + "."}
	if slices.ContainsFunc(left, func(t *runs.Table) bool { return t.HasNote("scale") }) {
		note.Hint, note.Option = namePassMark, "pass_at"
	}
	for _, t := range kept {
		t.Notes = append(t.Notes, note)
	}
	return kept
}

// checkChoices refuses a name for the options that no task answers to.
func (l *Log) checkChoices(o Options) error {
	offers := func(t *runs.Table) bool {
		return t.Tasks.Index(func(task *runs.Task) bool { return len(task.Choices()) > 0 }) >= 0
	}
	if o.Choices == "" || slices.ContainsFunc(l.Groups, offers) {
		return nil
	}
	return problem.Problem{Code: "no_choices", Option: "choices", Text: "no task has a list of options under " + problem.Quote(o.Choices), Hint: "name the field that holds that list"}
}
