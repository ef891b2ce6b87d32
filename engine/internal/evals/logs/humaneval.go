package logs

import (
	"goldspan/engine/internal/evals/runs"
	"goldspan/engine/internal/format/jsonscan"
)

// readHumanEval reads a *_results.jsonl, in which a task's attempts are its repeated lines.
func readHumanEval(d *document, _ Options) (*Log, error) {
	b := inferredTable()
	err := d.rows(func(r *record) error {
		id, err := r.id("task_id")
		if err != nil {
			return err
		}
		passed, result := r.get("passed"), r.get("result")
		if passed.Kind != jsonscan.Bool && passed.Kind != jsonscan.Null {
			return wrong("passed", "true or false", passed)
		}
		row := runs.Row{State: runs.Finished}
		if scoreOf(passed).writeTo(&row); !passed.True() {
			row.SetDetail(detail(result))
		}
		if result.Is("timed out") {
			row.State = runs.TimedOut
		}
		if completion := r.get("completion"); completion.Kind == jsonscan.String {
			row.SetAnswer(completion.Text())
		}
		return b.Append(b.Named(id), row)
	})
	var passAtOne mean
	for _, task := range b.Tasks.All() {
		passAtOne.sum += float64(task.Counts()[runs.Pass]) / float64(max(task.Declared, 1))
		passAtOne.n++
	}
	b.Claim = passAtOne.claim("pass@1")
	return &Log{Format: HumanEval, Groups: []*runs.Table{b.Done()}}, err
}
