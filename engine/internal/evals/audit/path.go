package audit

import "goldspan/engine/internal/evals/runs"

// Stage is the rate after one more correction than the stage before it.
type Stage struct {
	// Step is "headline", "rescore", "earned", or the bucket that is brought into the count.
	Step  string `json:"step"`
	Label string `json:"label"`
	Rate
}

// The corrections, in order.
const (
	headline = iota
	rescore
	earned
	unscored
	timeouts
	crashes
	missing
)

var stages = [...]Stage{
	headline: {Step: "headline", Label: "Recorded passes over rows with a verdict"},
	rescore:  {Step: "rescore", Label: "Rescore the stored answers"},
	earned:   {Step: "earned", Label: "Take out unearned passes"},
	unscored: {Step: "unknown", Label: "Count attempts with no verdict"},
	timeouts: {Step: "timeout", Label: "Count timeouts"},
	crashes:  {Step: "error", Label: "Count errors"},
	missing:  {Step: "missing", Label: "Count missing attempts"},
}

// path leads from the headline to the honest rate. A correction that changes nothing is left out.
func path(t *runs.Table) []Stage {
	var change [len(stages)]struct{ passes, of int }
	change[missing].of = t.Declared()
	for row := range t.Rows {
		recorded, judged := count(row.Recorded == runs.Passed), count(row.Recorded != runs.NoVerdict)
		passed, kept := count(row.Verdict == runs.Passed), count(row.Bucket() == runs.Pass)
		change[missing].of--
		change[headline].passes += recorded
		change[headline].of += judged
		if row.State == runs.Finished && judged == 1 {
			change[rescore].passes += passed - recorded
			change[earned].passes += kept - passed
			continue
		}
		step := [...]int{runs.Finished: unscored, runs.TimedOut: timeouts, runs.Crashed: crashes}[row.State]
		change[step].passes += kept - recorded
		change[step].of += 1 - judged
	}
	var way []Stage
	var passes, of int
	for step, stage := range stages {
		if c := change[step]; step == headline || c.passes != 0 || c.of != 0 {
			passes, of = passes+c.passes, of+c.of
			stage.Rate = NewRate(passes, of)
			way = append(way, stage)
		}
	}
	return way
}
