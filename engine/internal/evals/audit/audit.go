// Package audit counts a run table honestly: every declared attempt in one bucket, and the way
// from the flattering rate down to the one that all of them give.
package audit

import (
	"fmt"

	"goldspan/engine/internal/evals/runs"
	"goldspan/engine/internal/stats/estimate"
)

// Rate is passes over attempts. A part that is undefined is nil, and Reason says why.
type Rate struct {
	Passes int      `json:"passes"`
	Of     int      `json:"of"`
	Rate   *float64 `json:"rate"`
	Reason string   `json:"reason,omitempty"`
}

// NewRate returns passes out of of.
func NewRate(passes, of int) Rate {
	if of == 0 {
		return Rate{Reason: "no row has a verdict"}
	}
	return Rate{Passes: passes, Of: of, Rate: new(float64(passes) / float64(of))}
}

// HonestRate is earned passes over declared attempts, or why the table supports no such rate.
func HonestRate(t *runs.Table) Rate {
	passes := t.Counts()[runs.Pass]
	if reason := t.WhyNoRate(); reason != "" {
		return Rate{Passes: passes, Of: t.Declared(), Reason: reason}
	}
	return NewRate(passes, t.Declared())
}

// Subtask is the audit of one of a run's several files.
type Subtask struct {
	Name         string      `json:"name"`
	File         string      `json:"file"`
	Declared     int         `json:"declared"`
	Counts       runs.Counts `json:"counts"`
	ToolHeadline *runs.Claim `json:"tool_headline,omitempty"`
	Honest       Rate        `json:"honest"`
}

// Honest is earned passes over declared attempts, with an interval over tasks.
type Honest struct {
	Rate
	Interval *estimate.Interval `json:"interval"`
}

// Figures is the audit of one table.
type Figures struct {
	// Name tells the table from the others of its log.
	Name  string `json:"name"`
	Tasks int    `json:"tasks"`
	// Attempts holds the fewest and the most that a task is owed.
	Attempts [2]int `json:"attempts"`
	Declared int    `json:"declared"`
	// Inferred is true where nobody declared the total.
	Inferred bool        `json:"inferred"`
	Counts   runs.Counts `json:"counts"`
	// Partial counts the failures that got some credit, and Limited the attempts that met a limit.
	Partial int `json:"partial"`
	Limited int `json:"limited"`
	// Answers counts the attempts whose answer text is kept.
	Answers int `json:"answers"`
	// Headline is recorded passes over the rows that have a verdict.
	Headline Rate `json:"headline"`
	// ToolHeadline is what the tool that wrote the log reports.
	ToolHeadline *runs.Claim `json:"tool_headline,omitempty"`
	Honest       Honest      `json:"honest"`
	Path         []Stage     `json:"path"`
	Grid         Grid        `json:"grid"`
	// Subtasks has a line for each file, where the run has several. The other figures are their total.
	Subtasks []Subtask `json:"subtasks,omitempty"`
	PassK
	Notes []runs.Note `json:"notes"`
}

// Of audits a table that declares at least one attempt.
func Of(t *runs.Table) Figures {
	f := Figures{
		Name: t.Name, Tasks: t.Tasks.Len(), Declared: t.Declared(), Inferred: t.Inferred, Counts: t.Counts(),
		ToolHeadline: t.Claim, Path: path(t), PassK: passK(t),
	}
	f.Attempts[0], f.Attempts[1] = t.Attempts()
	f.Grid = GridOf(t, AnyTask, 0, max(gridCells/max(f.Attempts[1], 1), 1))
	f.Headline = f.Path[0].Rate
	f.Honest.Rate = HonestRate(t)
	switch {
	case f.Honest.Rate.Rate == nil:
		f.Path = f.Path[:1]
	case t.Unplaced > 0:
		f.Honest.Reason = unplaced(t)
	case f.Attempts[0] != f.Attempts[1]:
		f.Honest.Reason = "tasks have unequal attempts, so only pass@1 has an interval over tasks"
	default:
		f.Honest.Interval, f.Honest.Reason = f.PassAtInterval[0], f.IntervalReason
	}
	for _, s := range t.Subtasks {
		part := t.Part(s)
		f.Subtasks = append(f.Subtasks, Subtask{s.Name, s.File, part.Declared(), part.Counts(), s.Claim, HonestRate(part)})
	}
	f.flag(t)
	return f
}

// flag counts what the buckets alone do not say, and words each caution.
func (f *Figures) flag(t *runs.Table) {
	var offScale, combined int
	for row := range t.Rows {
		f.Partial += count(row.Has(runs.Partial))
		f.Limited += count(row.Has(runs.HitLimit))
		f.Answers += count(row.Has(runs.Answered))
		offScale += count(row.Has(runs.OffScale))
		combined += count(row.Has(runs.Combined))
	}
	f.Notes = append([]runs.Note{}, t.Notes...)
	note := func(applies bool, code, format string, args ...any) {
		if applies {
			f.Notes = append(f.Notes, runs.Note{Code: code, Text: fmt.Sprintf(format, args...)})
		}
	}
	note(t.Inferred, "inferred", "The file declares no total, so the total of %s was inferred from its rows. "+
		"A task that left no row cannot be seen: declare the total to count it.", Plural(f.Declared, "attempt"))
	note(f.Attempts[0] != f.Attempts[1], "unequal_attempts", "Tasks have unequal attempts, from %d to %d. "+
		"If each was owed the same number, declare it, and the shortfall counts as missing.", f.Attempts[0], f.Attempts[1])
	note(f.Partial > 0, "partial", "%s got partial credit. Only full credit is a pass, so that counts as fail.", Plural(f.Partial, "attempt"))
	note(f.Limited > 0, "limit", "%s met a limit, or seemed to. A score that was recorded for such an attempt still counts.", Plural(f.Limited, "attempt"))
	note(offScale > 0 && !t.HasNote("scale"), "off_scale", "%s had a score that is neither a verdict nor a number from 0 to 1. That counts as unknown.", Plural(offScale, "attempt"))
	note(combined > 0, "combined", "%s had a list of scores. That is a pass only if every score in it is.", Plural(combined, "attempt"))
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
