package main

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"goldspan/engine"
	"goldspan/engine/internal/base/problem"
)

// printClass prints each learner's totals, and each item's commonest wrong answers.
func printClass(w io.Writer, s engine.GradingSummary) {
	const mostWrong = 3
	columns := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, l := range s.Learners {
		fmt.Fprintf(columns, "%s\t%d of %d\t%.0f%%", oneLine(l.Learner), l.Passed, l.Total, 100*l.Score)
		if l.HandIns > 1 {
			fmt.Fprintf(columns, " (handed in %d times)", l.HandIns)
		}
		fmt.Fprintln(columns)
	}
	columns.Flush()
	for _, it := range s.Items {
		var answers []string
		for _, a := range it.CommonWrong[:min(len(it.CommonWrong), mostWrong)] {
			answer := fmt.Sprintf("%s (%d)", problem.Quote(a.Answer), a.Count)
			if a.Part > 0 {
				answer = fmt.Sprintf("part %d: %s", a.Part, answer)
			}
			answers = append(answers, answer)
		}
		if len(answers) > 0 {
			fmt.Fprintf(w, "wrong for %s: %s\n", oneLine(it.Item), strings.Join(answers, ", "))
		}
	}
	fmt.Fprintln(w, "---")
}
