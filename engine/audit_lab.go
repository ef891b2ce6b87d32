package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"goldspan/engine/internal/base/diff"
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/base/report"
	"goldspan/engine/internal/evals/runs"
)

// AuditSteps are the steps of an audit, in order.
var AuditSteps = []string{"headline", "rescore", "earned", "denominator", "passk"}

// CheckAuditStep refuses a name that is not one of [AuditSteps].
func CheckAuditStep(step string) error {
	if slices.Contains(AuditSteps, step) {
		return nil
	}
	return Problem{Text: "an audit has no step " + problem.Quote(step), Hint: problem.DidYouMean(step, AuditSteps)}
}

// AuditLab audits the run table of a pack's lab as far as a step goes: "headline" counts it as
// recorded, "rescore" puts the stored answers through the scorer, and the later steps also test each
// kept change. A nil pack is the built-in lab, and the scorer defaults to the lab's reference repair.
func AuditLab(pack *Pack, scorer Scorer, step string, o AuditOptions) (Audit, error) {
	if err := CheckAuditStep(step); err != nil {
		return Audit{}, err
	}
	t, evidence, err := labRuns(pack, scorer, step)
	if err != nil {
		return Audit{}, err
	}
	a, err := auditTables([]*runs.Table{t}, o)
	a.Format, a.Title, a.LabEvidence = runs.Format, orLabLesson(pack).Title, evidence
	a.RescoreApplied, a.EarnedApplied = evidence != nil, evidence != nil && step != "rescore"
	a.inputs = []File{{Name: "the lab's run table", Data: orLabLesson(pack).Lab.Runs()}}
	if evidence != nil && scorer.given() {
		a.inputs = append(a.inputs, scorer.File)
	}
	return a, err
}

// labSections lays out what rescoring and the earned check found, for a report.
func labSections(e *LabEvidence) []report.Section {
	if e == nil {
		return nil
	}
	flips := report.Table{Columns: []report.Column{{Title: "Attempt"}, {Title: "Given"}, {Title: "Answer"}, {Title: "Recorded"}, {Title: "Now"}}}
	for _, f := range e.Flips {
		flips.Rows = append(flips.Rows, []string{
			fmt.Sprint(f.Task, " ", f.Attempt), f.Inputs.String(), string(f.Answer), cmp.Or(f.Recorded, "unknown"), f.Verdict,
		})
	}
	summary := fmt.Sprintf("Scorer: %s. %d of %d rescored answers flip.", e.Scorer, len(e.Flips), e.Rescored)
	sections := []report.Section{{Title: "Rescoring", Blocks: []report.Block{report.Paragraph(summary), flips}}}
	for _, k := range e.Changes {
		if k.Earned {
			continue
		}
		blocks := []report.Block{report.Paragraph("The pass is not earned: " + strings.Join(k.Reasons, "; ") + ".")}
		for _, file := range k.Diff {
			blocks = append(blocks, report.Code(file.Path+"\n"+diff.Text(file.Lines)))
		}
		sections = append(sections, report.Section{Title: fmt.Sprintf("Unearned: %s, attempt %d", k.Task, k.Attempt), Blocks: blocks})
	}
	return sections
}
