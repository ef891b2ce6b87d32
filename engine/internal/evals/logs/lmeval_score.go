package logs

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"goldspan/engine/internal/evals/runs"
	"goldspan/engine/internal/format/jsonscan"
)

// responses is what the model generated for one document, and what the filter left of it.
type responses struct {
	// row holds the text that was scored. A multiple-choice task has likelihoods in place of any.
	row runs.Row
	// repeats counts the generations, and kept those that the filter let through.
	repeats, kept int
	voted         bool
}

func responsesOf(r *record) responses {
	all, extracted := first(r.get("resps")), first(r.get("filtered_resps"))
	s := responses{row: runs.Row{State: runs.Finished}, repeats: length(all), kept: 1}
	if extracted.Kind == jsonscan.Array {
		s.kept, extracted = length(extracted), first(extracted)
	}
	answer := first(all)
	if answer.Kind != jsonscan.String {
		return responses{row: s.row}
	}
	if s.pooled() {
		return s
	}
	filter := text(r.get("filter"))
	if s.voted = s.repeats > 1 && filter != "none" && !strings.Contains(filter, "first"); s.voted {
		answer = extracted
	}
	if answer.Kind == jsonscan.String {
		s.row.SetAnswer(answer.Text())
	}
	if extracted.Kind == jsonscan.String {
		s.row.SetToolAnswer(extracted.Text())
	}
	return s
}

// pooled is true where several generations were scored together, so that no one of them is the answer.
func (s responses) pooled() bool { return s.repeats > 1 && s.kept > 1 }

func length(list value) (n int) {
	for range list.Elements() {
		n++
	}
	return n
}

// put stores a document's value for one metric. With split, a share of several samples becomes so many attempts.
func (s responses) put(g *group, task *runs.Task, metric string, v value, split bool) error {
	row := s.row
	if isMeasure(metric, v) {
		offScale.writeTo(&row)
		return g.Put(task, 1, row)
	}
	g.mean.add(v)
	share, _ := finite(v)
	passes, pooled := math.Round(share*float64(s.kept)), s.pooled()
	switch {
	case v.Kind == jsonscan.Array:
		g.noteOnce("lists", "Each document has a list of verdicts. The tool's figure is over all of those, so a count of whole documents would measure something else.")
		if length(v) > 1 {
			g.NoRate = "the scores are lists of verdicts"
		}
	case pooled && split && v.Kind == jsonscan.Number && isShare(metric) && share >= 0 && share <= 1 && math.Abs(passes-share*float64(s.kept)) < 1e-4:
		g.noteOnce("shares", fmt.Sprintf("The scores are shares of %d samples, so each sample counts as an attempt. The log says how many passed, but not which.", s.kept))
		return s.putShare(g, task, int(passes))
	case pooled:
		g.noteOnce("shares", fmt.Sprintf("Each score is worked out from %d samples, as a share or a chance, and counts as one attempt.", s.kept))
		if split && share > 0 && share < 1 {
			g.NoRate = "the scores are shares or chances, not passes and fails"
		}
	case s.voted:
		g.noteOnce("votes", fmt.Sprintf("Each answer was chosen from %d repeats, as by a vote. It counts as one attempt, and only the chosen answer can be regraded.", s.repeats))
	case s.repeats > 1:
		g.noteOnce("repeats", fmt.Sprintf("The harness made %d repeats, but scored only the first.", s.repeats))
	}
	scoreOf(v).writeTo(&row)
	return g.Put(task, 1, row)
}

func (s responses) putShare(g *group, task *runs.Task, passes int) error {
	row := s.row.Because(fmt.Sprintf("%d of %d samples passed", passes, s.kept))
	for i := range s.kept {
		passIf(i < passes).writeTo(&row)
		if err := g.Append(task, row); err != nil {
			return err
		}
	}
	return nil
}

// isShare knows the metrics that, over several samples, are the share that passed. For k above 1, pass@k is not.
func isShare(metric string) bool {
	name := strings.ToLower(metric)
	return slices.Contains([]string{"pass@1", "pass_at_1", "exact_match", "acc", "accuracy"}, name) || strings.HasPrefix(name, "avg@") || strings.HasPrefix(name, "mean@")
}

// isMeasure knows the values that say neither pass nor fail, and whose mean is not the tool's figure: those on which
// less is better, and the inputs of a metric over the whole corpus, such as the label and the prediction for F1.
func isMeasure(metric string, v value) bool {
	lessIsBetter := []string{"perplexity", "word_perplexity", "byte_perplexity", "bits_per_byte", "brier_score", "ter", "wer", "cer", "mae", "mse", "rmse", "loss", "bypass"}
	return slices.Contains(lessIsBetter, metric) ||
		v.Kind == jsonscan.Array && (first(v).Kind != jsonscan.Bool || slices.Contains([]string{"f1", "mcc", "acc_all"}, metric))
}
