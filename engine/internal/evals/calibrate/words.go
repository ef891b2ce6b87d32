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
	return report.Figure{Label: label, Value: report.Percent(*r.Rate), Detail: fmt.Sprintf("%d of %d labelled %s; %s", r.Count, r.Of, among, between(*r.Interval))}
}

func between(in agreement.Interval) string {
	return "95% interval " + report.Percent(in[0]) + " to " + report.Percent(in[1])
}

// CorrectedFigures sets the corrected rate beside the two that it is made from.
func CorrectedFigures(c *agreement.Corrected) report.Figures {
	judge, labels := c.JudgeRate, c.LabelRate
	return report.Figures{
		{Label: "Corrected rate", Value: report.Percent(c.Rate), Detail: strings.TrimSuffix(between(c.Interval)+"; "+c.Caution, "; ")},
		{Label: "The judge's rate", Value: report.Percent(*judge.Rate), Detail: fmt.Sprintf("%d of all %d rows", judge.Count, judge.Of)},
		{Label: "The labels alone", Value: report.Percent(*labels.Rate), Detail: fmt.Sprintf("%d of %d labelled; %s", labels.Count, labels.Of, between(*labels.Interval))},
	}
}

// CorrectedSentence is the corrected rate in words.
func CorrectedSentence(c *agreement.Corrected) string {
	return fmt.Sprintf("The corrected pass rate is %s (%s), where the judge gives %s.", report.Percent(c.Rate), between(c.Interval), report.Percent(*c.JudgeRate.Rate))
}

// Outlook says what more labels would do.
func Outlook(c *agreement.Corrected) string {
	if c.MoreLabels == nil {
		return "Labelling every row of this table would not halve the interval."
	}
	return fmt.Sprintf("About %d more labels, drawn at random, would halve the interval.", *c.MoreLabels)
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
