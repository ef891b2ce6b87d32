package calibrate

import (
	"fmt"
	"strings"

	"goldspan/engine/internal/base/report"
	"goldspan/engine/internal/stats/agreement"
)

// Figures puts the statistics into words, for a terminal and a report alike.
func Figures(r agreement.Report) report.Figures {
	return report.Figures{
		{Label: "Observed agreement", Value: decimal(r.Observed)},
		{Label: "Expected by chance", Value: decimal(r.Expected)},
		{Label: "Cohen's kappa", Value: decimal(r.Kappa), Detail: kappaDetail(r)},
		rateFigure("False accepts", r.FalseAcceptRate, agreement.Fail),
		rateFigure("False rejects", r.FalseRejectRate, agreement.Pass),
	}
}

func decimal(x *float64) string {
	if x == nil {
		return "undefined"
	}
	return fmt.Sprintf("%.3f", *x)
}

func kappaDetail(r agreement.Report) string {
	switch {
	case r.Kappa == nil:
		return r.Reason
	case r.KappaInterval == nil:
		return "no interval: " + r.IntervalReason
	}
	interval := fmt.Sprintf("95%% interval %.3f to %.3f", r.KappaInterval[0], r.KappaInterval[1])
	return strings.TrimSuffix(interval+"; "+r.IntervalReason, "; ")
}

func rateFigure(label string, r agreement.Rate, among agreement.Opinion) report.Figure {
	if r.Rate == nil {
		return report.Figure{Label: label, Value: "undefined", Detail: r.Reason}
	}
	return report.Figure{Label: label, Value: report.Percent(*r.Rate), Detail: fmt.Sprintf("%d of %d labelled %s; 95%% interval %s to %s",
		r.Count, r.Of, among, report.Percent(r.Interval[0]), report.Percent(r.Interval[1]))}
}

// Coverage says how many rows were compared, and why the others were not.
func Coverage(r agreement.Report) string {
	text := fmt.Sprintf("%d of %d rows compared, %d unknown", r.N, r.Rows, r.Unknown)
	var causes []string
	for i, u := range []agreement.Undecided{r.LeftOut.Label, r.LeftOut.Judge} {
		for k, count := range []int{u.Blank, u.Unknown, u.Unrecognised} {
			if mark := []agreement.Opinion{agreement.Blank, agreement.Unknown, agreement.Unrecognised}[k]; count > 0 {
				causes = append(causes, fmt.Sprintf("%s %s in %d", []string{"label", "judge"}[i], mark, count))
			}
		}
	}
	if len(causes) > 0 {
		text += " (" + strings.Join(causes, ", ") + ")"
	}
	return text + "."
}
