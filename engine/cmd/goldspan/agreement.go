package main

import (
	"fmt"
	"io"
	"strings"

	"goldspan/engine/internal/base/report"
	"goldspan/engine/internal/evals/calibrate"
	"goldspan/engine/internal/stats/agreement"
)

// writeAgreement prints the confusion matrix, the arithmetic and the figures.
func writeAgreement(w io.Writer, r agreement.Report) {
	c := r.Confusion
	fmt.Fprintf(w, "%s\n\n%24s%12s\nlabel pass%14d%12d\nlabel fail%14d%12d\n\n", calibrate.Coverage(r),
		"judge pass", "judge fail", c.TrueAccepts, c.FalseRejects, c.FalseAccepts, c.TrueRejects)
	if len(r.Arithmetic) > 0 {
		fmt.Fprintf(w, "%s\n\n", strings.Join(r.Arithmetic, "\n"))
	}
	writeFigures(w, calibrate.Figures(r))
}

func writeFigures(w io.Writer, figures report.Figures) {
	for _, f := range figures {
		fmt.Fprintln(w, strings.TrimSpace(fmt.Sprintf("%-20s%-11s%s", f.Label, f.Value, f.Detail)))
	}
}
