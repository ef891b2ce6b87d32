package logs

import (
	"slices"
	"strings"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/column"
	"goldspan/engine/internal/format/table"
)

func (p *plain) findColumns(t *table.Table) error {
	var faults problem.List
	var taken []int
	find := func(chosen string, usual ...string) table.Field {
		free := slices.Clone(t.Columns)
		for _, i := range taken {
			free[i] = ""
		}
		f := t.FieldAt(table.Index(free, slices.DeleteFunc(slices.Clone(usual), isEmpty)...))
		if chosen != "" {
			var err error
			if f, err = t.Field(chosen); err != nil {
				faults = append(faults, problem.From(err)...)
				faults[len(faults)-1].Code = "no_column"
			}
		}
		if f.Column != table.None {
			taken = append(taken, f.Column)
		}
		return f
	}
	t.Find("") // A late row of JSON may bring a new key.
	p.task, p.result = find(p.TaskColumn, column.Task...), find(p.ResultColumn, column.Result...)
	p.attempt, p.state = find(p.AttemptColumn, column.Attempt...), find("", "state", "status")
	answer, gold := column.AnswerAndGold(t.Columns)
	p.answer, p.target = find(p.AnswerColumn, t.FieldAt(answer).Name), find(p.TargetColumn, t.FieldAt(gold).Name)
	p.question, p.choices = find("", column.Question...), find(p.Choices, column.Choices...)
	for _, name := range column.Group {
		if f := find("", name); f.Column != table.None {
			p.by = append(p.by, f.Column)
		}
	}
	lacks := func(role string) problem.Problem {
		return problem.Problem{Code: "no_column", Option: role + "_column", Text: t.Lacks(role).Text, Hint: "name the " + role + " column"}
	}
	switch {
	case len(faults) > 0:
	case p.task.Column == table.None && p.result.Column == table.None:
		faults = append(faults, problem.Problem{Code: "no_column", Text: "the file is no log or run table, and " + t.Lacks("task").Text, Hint: "an audit reads " + Formats()})
	case p.task.Column == table.None:
		faults = append(faults, lacks("task"))
	case p.result.Column == table.None:
		faults = append(faults, lacks("result"))
	}
	return faults.Err()
}

func isEmpty(name string) bool { return name == "" }

// survey settles what only the values can tell: whether "run" numbers attempts or names groups,
// whether "prompt" is the task's own text or varies within a task, and where attempts count from.
func (p *plain) survey(t *table.Table) {
	unused := func(name string) int {
		if i := table.Index(t.Columns, name); i != p.task.Column && i != p.attempt.Column && i != p.result.Column {
			return i
		}
		return table.None
	}
	run, prompt := unused("run"), unused("prompt")
	if rows := t.Rows(); run != table.None && rows.Next() {
		if _, numbered := wholeCell(rows.Cell(run).Bytes); numbered && p.attempt.Column == table.None {
			p.attempt = t.FieldAt(run)
		} else {
			p.by = append(p.by, run)
		}
	}
	prompts := map[string]string{}
	for rows := t.Rows(); (p.attempt.Column != table.None && !p.fromZero || prompt != table.None) && rows.Next(); {
		if n, ok := wholeCell(rows.At(p.attempt).Bytes); ok && n == 0 {
			p.fromZero = true
		}
		if prompt == table.None {
			continue
		}
		task, said := rows.At(p.task).Bytes, rows.Cell(prompt).Bytes
		if before, seen := prompts[string(task)]; !seen {
			prompts[string(task)] = string(said)
		} else if before != string(said) {
			p.by, prompt = append(p.by, prompt), table.None
		}
	}
	if p.question.Column == table.None {
		p.question = t.FieldAt(prompt)
	}
}

// describe says which columns were used, since they were guessed from their names.
func (p *plain) describe(t *table.Table) string {
	name := func(f table.Field) string { return problem.Quote(f.Name) }
	parts := []string{"the task from " + name(p.task), "the result from " + name(p.result)}
	if p.attempt.Column != table.None {
		parts = append(parts, "the attempt from "+name(p.attempt))
	}
	if p.state.Column != table.None {
		parts = append(parts, "timeouts and errors from "+name(p.state))
	}
	for _, by := range p.by {
		parts = append(parts, "groups from "+name(t.FieldAt(by)))
	}
	return "Columns read: " + strings.Join(parts, ", ") + "."
}
