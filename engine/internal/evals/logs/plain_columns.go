package logs

import (
	"slices"
	"strings"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/table"
)

// The usual names of a plain table's columns, the likeliest first.
var (
	taskNames    = []string{"task", "task_id", "problem", "problem_id", "instance_id", "sample_id", "doc_id", "question_id", "test", "case", "item", "id"}
	attemptNames = []string{"attempt", "trial", "epoch", "repeat", "try"}
	resultNames  = []string{"result", "recorded", "verdict", "outcome", "passed", "pass", "success", "correct", "resolved", "score", "reward", "status"}
	groupNames   = []string{"group", "model", "provider", "agent", "system", "scorer", "metric", "filter"}
)

const knownKinds = "an audit reads a run table, a log of Inspect, promptfoo, lm-evaluation-harness, HumanEval or tau-bench, " +
	"or a table with the columns task, attempt and result"

func (p *plain) findColumns(t *table.Table, o Options) error {
	var faults problem.List
	var taken []int
	find := func(chosen string, usual ...string) int {
		free := slices.Clone(t.Columns)
		for _, i := range taken {
			free[i] = ""
		}
		i := table.Index(free, usual...)
		if chosen != "" {
			if i = t.Find(chosen); i == table.None {
				faults = append(faults, t.Lacks(chosen))
			}
		}
		if i != table.None {
			taken = append(taken, i)
		}
		return i
	}
	t.Find("") // A late row of JSON may bring a new key.
	p.task, p.result = find(o.TaskColumn, taskNames...), find(o.ResultColumn, resultNames...)
	p.attempt, p.state = find(o.AttemptColumn, attemptNames...), find("", "state", "status")
	p.answer, p.question = find("", "answer", "output", "completion", "response"), find("", "question", "input")
	p.target = find("", "target", "gold", "expected", "reference")
	for _, name := range groupNames {
		if i := find("", name); i != table.None {
			p.by = append(p.by, i)
		}
	}
	switch {
	case len(faults) > 0:
	case p.task == table.None && p.result == table.None:
		faults = append(faults, problem.Problem{Text: "the file is no log or run table, and " + t.Lacks("task").Text, Hint: knownKinds})
	case p.task == table.None:
		faults = append(faults, problem.Problem{Text: t.Lacks("task").Text, Hint: "name the task column: --task-column"})
	case p.result == table.None:
		faults = append(faults, problem.Problem{Text: t.Lacks("result").Text, Hint: "name the result column: --result-column"})
	}
	return faults.Err()
}

// survey settles what only the values can tell: whether "run" numbers attempts or names groups,
// whether "prompt" is the task's own text or varies within a task, and where attempts count from.
func (p *plain) survey(t *table.Table) {
	unused := func(name string) int {
		if i := table.Index(t.Columns, name); i != p.task && i != p.attempt && i != p.result {
			return i
		}
		return table.None
	}
	run, prompt := unused("run"), unused("prompt")
	if rows := t.Rows(); run != table.None && rows.Next() {
		if _, numbered := wholeCell(rows.Cell(run).Bytes); numbered && p.attempt == table.None {
			p.attempt = run
		} else {
			p.by = append(p.by, run)
		}
	}
	prompts := map[string]string{}
	for rows := t.Rows(); (p.attempt != table.None && !p.fromZero || prompt != table.None) && rows.Next(); {
		if n, ok := wholeCell(rows.Cell(p.attempt).Bytes); ok && n == 0 {
			p.fromZero = true
		}
		if prompt == table.None {
			continue
		}
		task, said := rows.Cell(p.task).Bytes, rows.Cell(prompt).Bytes
		if before, seen := prompts[string(task)]; !seen {
			prompts[string(task)] = string(said)
		} else if before != string(said) {
			p.by, prompt = append(p.by, prompt), table.None
		}
	}
	if p.question == table.None {
		p.question = prompt
	}
}

// describe says which columns were used, since they were guessed from their names.
func (p *plain) describe(t *table.Table) string {
	name := func(column int) string { return problem.Quote(t.Columns[column]) }
	parts := []string{"the task from " + name(p.task), "the result from " + name(p.result)}
	if p.attempt != table.None {
		parts = append(parts, "the attempt from "+name(p.attempt))
	}
	if p.state != table.None {
		parts = append(parts, "timeouts and errors from "+name(p.state))
	}
	for _, column := range p.by {
		parts = append(parts, "groups from "+name(column))
	}
	return "Columns read: " + strings.Join(parts, ", ") + "."
}
