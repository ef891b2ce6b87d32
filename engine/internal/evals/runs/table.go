// Package runs is the run table: the attempts that an eval owed, and what became of each.
//
// Every tool's log is read into this one shape, so that counting is written once.
package runs

import (
	"math"
	"slices"
)

// State says how an attempt ended.
type State uint8

// The states of an attempt. Absent is one that was owed and has no row.
const (
	Absent State = iota
	Finished
	TimedOut
	Crashed
)

// Verdict is "pass", "fail", or none.
//
//ts:type "pass" | "fail" | "unknown"
type Verdict uint8

// The verdicts.
const (
	NoVerdict Verdict = iota
	Passed
	Failed
)

func (v Verdict) String() string { return [...]string{"unknown", "pass", "fail"}[v] }

// MarshalText writes the verdict's name.
func (v Verdict) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// VerdictOf reads a grader's word. Anything but "pass" and "fail" is no verdict.
func VerdictOf(word string) Verdict {
	switch word {
	case "pass":
		return Passed
	case "fail":
		return Failed
	}
	return NoVerdict
}

// Flags mark what a verdict alone does not say.
type Flags uint8

const (
	// Partial marks a fail that got some credit.
	Partial Flags = 1 << iota
	// HitLimit marks an attempt that ran into a limit, or seems to have.
	HitLimit
	// NotEarned marks a pass with evidence against it.
	NotEarned
	// OffScale marks a score that says neither pass nor fail.
	OffScale
	// Combined marks a verdict that was read from a list of scores.
	Combined
	// Answered marks a row whose Answer is present, even if blank.
	Answered
	// ToolAnswered marks a row whose ToolAnswer is present, even if blank.
	ToolAnswered
	// Invalidated marks an attempt that someone has ruled out, so that no grading can earn it a pass.
	Invalidated
)

// Row is one attempt. The zero value is an absent one.
type Row struct {
	State State
	// Recorded is the verdict in the file.
	Recorded Verdict
	// Verdict is the one that counts: Recorded, until the row is rescored.
	Verdict Verdict
	Flags   Flags
	// score holds the bits of a float32, inverted so that zero is none. It fills what would be padding.
	score uint32
	// texts stands apart so that a table of bare results stays small.
	texts *texts
}

type texts struct{ answer, toolAnswer, detail string }

// Has reports whether the row carries the flag.
func (r *Row) Has(flag Flags) bool { return r.Flags&flag != 0 }

// Score is the number that the verdict was read from, if it was one.
func (r *Row) Score() (score float32, ok bool) { return math.Float32frombits(^r.score), r.score != 0 }

// SetScore stores the number that the file gives.
func (r *Row) SetScore(score float32) { r.score = ^math.Float32bits(score) }

// Answer is the answer text, if the row is [Answered].
func (r *Row) Answer() string { return r.stored().answer }

// ToolAnswer is the part of the answer that the tool extracted and scored, if the row is [ToolAnswered].
func (r *Row) ToolAnswer() string { return r.stored().toolAnswer }

// Detail is the file's own reason for the outcome, such as an error message.
func (r *Row) Detail() string { return r.stored().detail }

// SetDetail stores the reason for the outcome.
func (r *Row) SetDetail(text string) {
	if text != r.Detail() {
		r.texts = &texts{r.Answer(), r.ToolAnswer(), text}
	}
}

// Because returns the row with a reason for its outcome.
func (r Row) Because(detail string) Row {
	r.SetDetail(detail)
	return r
}

// SetAnswer stores the answer text.
func (r *Row) SetAnswer(text string) {
	r.texts, r.Flags = &texts{text, r.ToolAnswer(), r.Detail()}, r.Flags|Answered
}

// SetToolAnswer stores the tool's own extracted answer.
func (r *Row) SetToolAnswer(text string) {
	r.texts, r.Flags = &texts{r.Answer(), text, r.Detail()}, r.Flags|ToolAnswered
}

func (r *Row) stored() texts {
	if r.texts == nil {
		return texts{}
	}
	return *r.texts
}

// Claim is the figure that the tool which wrote a log reports for it.
type Claim struct {
	Name  string  `json:"name"`
	Value float64 `json:"value"`
	// Stated is true if the log holds the figure, and false if it was worked out the way the tool does.
	Stated bool `json:"stated"`
	// Leads is true where the scores are no plain passes and fails, so that this is the figure to quote.
	Leads bool `json:"leads,omitempty"`
}

// Note is a caution that travels with a table's figures.
type Note struct {
	Code string `json:"code"`
	Text string `json:"text"`
	// Hint and Option are as in a problem: what to do about it, and the setting that does that.
	Hint   string `json:"hint,omitempty"`
	Option string `json:"option,omitempty"`
}

// TargetKind is what the log says of a task's several targets.
type TargetKind uint8

const (
	// Unsaid leaves it to the way of grading.
	Unsaid TargetKind = iota
	// Alternatives are each a right answer.
	Alternatives
	// Options are the letters of a multiple choice, which are all to be picked.
	Options
)

// Table is the attempts under one scorer, filter, prompt and provider.
type Table struct {
	Name  string
	Tasks Tasks
	// Unplaced counts attempts that a declared total owes but that belong to no known task.
	Unplaced int
	// Inferred is true where nobody declared the total.
	Inferred bool
	// NoRate says why the attempts support no pass rate, where the reader can tell.
	NoRate     string
	TargetKind TargetKind
	Claim      *Claim
	Notes      []Note
	// Subtasks is empty unless the table was joined from several files.
	Subtasks []Subtask
}

// Declared is the number of attempts owed: the honest denominator.
func (t *Table) Declared() int {
	total := t.Unplaced
	for _, task := range t.Tasks.All() {
		total += task.Declared
	}
	return total
}

// Attempts returns the fewest and the most attempts that any task is owed.
func (t *Table) Attempts() (fewest, most int) {
	for i, task := range t.Tasks.All() {
		n := task.Declared
		if i == 0 || n < fewest {
			fewest = n
		}
		most = max(most, n)
	}
	return fewest, most
}

// Rows yields every row that is not absent.
func (t *Table) Rows(yield func(*Row) bool) {
	for _, task := range t.Tasks.All() {
		for j := range task.Seen() {
			if row := task.Attempt(j + 1); row.State != Absent && !yield(row) {
				return
			}
		}
	}
}

// HasVerdict reports whether any attempt was recorded or rescored as a pass or a fail.
func (t *Table) HasVerdict() bool {
	for row := range t.Rows {
		if row.Recorded != NoVerdict || row.Verdict != NoVerdict {
			return true
		}
	}
	return false
}

// WhyNoRate is empty if the table supports a pass rate. One that was never scored does not, though one that only crashed does.
func (t *Table) WhyNoRate() string {
	if t.NoRate == "" && !t.HasVerdict() && t.Counts()[Unknown] > 0 {
		return "no attempt was scored as a pass or a fail"
	}
	return t.NoRate
}

// Clone returns a table whose rows can be changed without changing t.
func (t *Table) Clone() *Table {
	u := *t
	u.Tasks, u.Notes = t.Tasks.clone(), slices.Clone(t.Notes)
	for _, task := range u.Tasks.All() {
		task.detach()
	}
	return &u
}

// Note adds a caution.
func (t *Table) Note(code, text string) { t.Notes = append(t.Notes, Note{Code: code, Text: text}) }
