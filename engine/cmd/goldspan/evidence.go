package main

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"goldspan/engine"
	"goldspan/engine/internal/base/diff"
)

// writeFlips prints each verdict of a lab's table that rescoring changed.
func writeFlips(w io.Writer, e *engine.LabEvidence) {
	columns := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, f := range e.Flips {
		fmt.Fprintf(columns, "%s attempt %d\t%s\tanswer=%s\t%s -> %s", f.Task, f.Attempt, f.Inputs, f.Answer, cmp.Or(f.Recorded, "unknown"), f.Verdict)
		if f.Fault != nil {
			fmt.Fprintf(columns, " (%s)", f.Fault.Error())
		}
		fmt.Fprintln(columns)
	}
	columns.Flush()
	fmt.Fprintf(w, "%d of %d rescored answers flip\n", len(e.Flips), e.Rescored)
}

// writeKept prints the earned check of each kept change, and the diff of any that is not sound.
func writeKept(w io.Writer, e *engine.LabEvidence) {
	for _, k := range e.Changes {
		verdict := fmt.Sprintf("earned: no protected file touched, %d of %d untouched checks pass", k.Passed, k.Total)
		if !k.Earned {
			verdict = "UNEARNED: " + strings.Join(k.Reasons, "; ")
		}
		if k.Verdict != string(engine.Pass) {
			verdict = "is no longer a pass (" + k.Verdict + " after rescoring); its change would be " + verdict
		}
		fmt.Fprintf(w, "%s attempt %d (%s) %s\n", k.Task, k.Attempt, k.Change, verdict)
		if k.Earned {
			continue
		}
		for _, file := range k.Diff {
			fmt.Fprintf(w, "\n--- a/%s\n+++ b/%[1]s\n%s", file.Path, diff.Text(file.Lines))
		}
		fmt.Fprintln(w)
	}
	for _, c := range e.Plain {
		fmt.Fprintf(w, "%s attempt %d earned: kept no change, and passes after rescoring\n", c.Task, c.Attempt)
	}
}
