package logs

import (
	"fmt"

	"goldspan/engine/internal/evals/runs"
	"goldspan/engine/internal/format/jsonscan"
)

var tauBenchTrials = format{
	Name: "tau-bench", read: readTauBench,
	is: func(d *document) bool {
		return d.first.has("task_id") && d.first.has("reward") && d.first.has("traj", "info")
	},
}

// readTauBench reads a list of trials. The harness gives every task each trial, so one that a task lacks is missing.
func readTauBench(d *document, _ Options) (*Log, error) {
	b := inferredTable()
	var reward mean
	err := d.rows(func(r *record) error {
		reward.add(r.get("reward"))
		return readTrial(b, r)
	})
	if err != nil {
		return nil, err
	}
	if fewest, most := b.Attempts(); fewest < most {
		b.Note("unequal_attempts", fmt.Sprintf("Tasks have unequal attempts, from %d to %d. "+
			"tau-bench gives every task each trial, so the shortfall counts as missing.", fewest, most))
	}
	err = b.OweAll(0)
	b.Claim = reward.claim("average reward")
	return &Log{Groups: []*runs.Table{b.Done()}}, err
}

func readTrial(b *runs.Builder, r *record) error {
	id, err := r.id("task_id")
	if err != nil {
		return err
	}
	reward := r.get("reward")
	if reward.Kind != jsonscan.Number && reward.Kind != jsonscan.Null {
		return wrong("reward", "a number", reward)
	}
	row, task, info := runs.Row{State: runs.Finished}, b.Named(id), membersOf(r.get("info"))
	scoreOf(reward).writeTo(&row)
	switch crash := info.get("error"); {
	case present(crash):
		row.State = runs.Crashed
		row.SetDetail(detail(crash))
	case info.get("reward_info").Kind == jsonscan.Null:
		row.Flags |= runs.HitLimit
		row.SetDetail("no reward_info, which suggests a step limit")
	}
	task.Learn(info.get("task", "instruction"), value{})
	if !r.has("trial") {
		return b.Append(task, row)
	}
	attempt, err := r.attempt("trial", 0)
	if err != nil {
		return err
	}
	return b.Put(task, attempt, row)
}
