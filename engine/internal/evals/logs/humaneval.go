package logs

import (
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/evals/runs"
	"goldspan/engine/internal/format/column"
	"goldspan/engine/internal/format/jsonscan"
)

var humanEvalResults = format{Name: "HumanEval", is: isHumanEval, read: readHumanEval}

// isHumanEval leaves a table that numbers its attempts or names its models to the reader of plain tables.
func isHumanEval(d *document) bool {
	has := d.first.has
	return has("task_id") && has("passed") && has("result", "completion") && !has(column.Attempt...) && !has(column.Group...) || isUnscored(d)
}

func isUnscored(d *document) bool {
	return d.first.has("task_id") && d.first.has("completion") && !d.first.has(column.Result...)
}

// readHumanEval reads a *_results.jsonl, in which a task's attempts are its repeated lines.
func readHumanEval(d *document, _ Options) (*Log, error) {
	if isUnscored(d) {
		return nil, problem.Problem{
			Code: noAttemptsHere, Text: "these HumanEval samples have not been scored",
			Hint: "run evaluate_functional_correctness, and use the *_results.jsonl that it writes",
		}
	}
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
	return &Log{Groups: []*runs.Table{b.Done()}}, err
}
