package logs

import (
	"bytes"
	"slices"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/evals/runs"
	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/format/table"
)

// plain reads a table with a row for each attempt. A column that it lacks is table.None.
type plain struct {
	groups
	task, attempt, result, state int
	answer, target, question     int
	// by holds the columns whose values tell the groups apart.
	by []int
	// fromZero is true if the attempts count from 0.
	fromZero bool
	key      []byte
}

func openPlain(data []byte, o Options) (*table.Table, error) {
	expect := slices.Concat([]string{o.TaskColumn, o.ResultColumn}, taskNames[:2], attemptNames, resultNames[:2])
	return table.Open(data, table.Options{Sheet: o.Sheet, Expect: slices.DeleteFunc(expect, func(name string) bool { return name == "" })})
}

// isPlain asks for more than readPlain does, since a table of answers may have an id and a verdict too.
func isPlain(data []byte) bool {
	t, err := openPlain(data, Options{})
	if err != nil {
		return false
	}
	has := func(names ...string) bool { return table.Index(t.Columns, names...) != table.None }
	return has(resultNames...) && (has(taskNames[:2]...) && !has("answer") || has(taskNames...) && has(attemptNames...))
}

func readPlain(data []byte, o Options) (*Log, error) {
	t, err := openPlain(data, o)
	if err != nil {
		return nil, err
	}
	p := new(plain)
	if err := p.findColumns(t, o); err != nil {
		return nil, err
	}
	p.survey(t)
	rows := t.Rows()
	for rows.Next() {
		if err := p.readRow(rows); err != nil {
			fault := problem.From(err)[0]
			return nil, rows.Problem(fault.Text, fault.Hint)
		}
	}
	for _, g := range p.all {
		g.Inferred = true
		g.Note("columns", p.describe(t))
		noteLookalikes(&g.Table)
		for _, note := range rows.Notes() {
			g.Note("reading", note)
		}
	}
	return &Log{Format: Plain, Title: t.Sheet, Groups: p.tables()}, rows.Err()
}

func (p *plain) readRow(rows *table.Rows) error {
	id := rows.Cell(p.task)
	if id.Blank() || id.Kind == table.List || id.Kind == table.Object {
		return problem.Problem{Text: "the row names no task"}
	}
	g, err := p.groupOf(rows)
	if err != nil {
		return err
	}
	row, err := resultOf(rows.Cell(p.result).Bytes, rows.Cell(p.state).Bytes)
	if err != nil {
		return err
	}
	if answer := rows.Cell(p.answer); answer.Kind == table.Text || answer.Kind == table.Number {
		row.SetAnswer(answer.String())
	}
	task := g.Named(bytes.TrimSpace(id.Bytes))
	if task.Seen() == 0 && isTotal(task.ID, row) {
		return problem.Problem{Text: "the row " + problem.Quote(task.ID) + " looks like a sum of the others, not an attempt", Hint: "delete it, or rename its task"}
	}
	learn(task, rows.Cell(p.question), rows.Cell(p.target))
	if p.attempt == table.None {
		return g.Append(task, row)
	}
	attempt, ok := wholeCell(rows.Cell(p.attempt).Bytes)
	if !ok {
		return problem.Problem{Text: "the attempt must be a whole number from 0 or 1, not " + problem.Quote(rows.Cell(p.attempt).String())}
	}
	if p.fromZero {
		attempt++
	}
	return g.Put(task, attempt, row)
}

func (p *plain) groupOf(rows *table.Rows) (*group, error) {
	p.key = p.key[:0]
	for i, column := range p.by {
		if i > 0 {
			p.key = append(p.key, " · "...)
		}
		if cell := rows.Cell(column); cell.Blank() {
			p.key = append(p.key, "(blank)"...)
		} else {
			p.key = append(p.key, bytes.TrimSpace(cell.Bytes)...)
		}
	}
	if len(p.by) == 0 {
		p.key = append(p.key, soleGroup...)
	}
	return p.get(p.key)
}

func learn(task *runs.Task, question, target table.Cell) {
	if task.Question() == "" {
		task.Describe(question.String(), nil)
	}
	if len(task.Targets()) > 0 || target.Blank() {
		return
	}
	if list, err := jsonscan.Parse(target.Bytes, true); err == nil && (target.Kind == table.List || first(list).Kind == jsonscan.String) {
		task.Describe("", runs.Targets(list))
	} else {
		task.Describe("", pythonList(target.String()))
	}
}
