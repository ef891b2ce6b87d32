package batch

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/table"
)

// columns holds the place of each column with a meaning, or [table.None].
type columns struct {
	id, item, question, gold, label, expect int
	// known is how many columns the table had when they were looked for.
	known int
}

// slot is a column of answers. A form has one for each question, and any other table has one in all.
type slot struct {
	column int
	// item is nil where each row names its own.
	item *item
}

// learnerNames are what forms call the column that tells their rows apart.
var learnerNames = []string{"id", "student id", "learner", "student", "name", "full name", "email", "email address", "username"}

// expected lists the names by which the header is told from a title above it.
func (o Options) expected() []string {
	const mostItems = 10
	names := slices.AppendSeq([]string{cmp.Or(o.AnswerColumn, "answer")}, maps.Keys(o.Form))
	if o.Gold == "" && o.Pack != nil && o.AnswerColumn == "" {
		for _, it := range o.Pack.Items[:min(len(o.Pack.Items), mostItems)] {
			names = append(names, it.ID, cmp.Or(it.Question, it.ID))
		}
	}
	return names
}

// bind finds the columns that have to be there, and decides how a row leads to its contract.
func (j *Job) bind() error {
	o, t := j.options, j.table
	for _, name := range []string{o.Gold, o.Label, o.AnswerColumn, o.ItemColumn, o.IDColumn} {
		if name != "" && t.Find(name) == table.None {
			return t.Lacks(name)
		}
	}
	if len(o.Form) > 0 {
		return j.bindNamedForm()
	}
	answer := t.Find(cmp.Or(o.AnswerColumn, "answer"))
	if answer == table.None {
		if o.Gold == "" {
			j.slots = formSlots(t, j.items)
		}
		if len(j.slots) == 0 {
			return j.noAnswerColumn()
		}
		return j.bindForm()
	}
	j.slots = []slot{{column: answer}}
	j.findColumns()
	j.noteDoubtfulName(answer)
	if o.Gold == "" {
		return j.bindItems()
	}
	if j.columns.gold == answer {
		return problem.Problem{Text: "the column " + problem.Quote(t.Columns[answer]) + " is both the answer and the gold answer, so every row would pass",
			Hint: "name the column to grade with --answer-column"}
	}
	return nil
}

func (j *Job) noteDoubtfulName(answer int) {
	names := j.table.Columns
	name := problem.Quote(names[answer])
	if len(names) == 1 && table.Index(names, answerNames...) == table.None {
		j.note("The first line, %s, was read as the column's name and not as an answer.", name)
	}
	for i, other := range names {
		if i != answer && table.Key(other) == table.Key(names[answer]) {
			j.note("The answers were read from the column %s, not from %s.", name, problem.Quote(other))
		}
	}
}

// findColumns looks only at the columns that have been met. In JSON a late row can bring another,
// and it is called again then, which spares a pass over the file for each column that is not there.
func (j *Job) findColumns() {
	o, names := j.options, j.table.Columns
	named := func(name string) int {
		if name == "" {
			return table.None
		}
		return table.Index(names, name)
	}
	c := columns{id: named(cmp.Or(o.IDColumn, "id")), item: table.None, question: table.None, expect: table.None,
		gold: named(o.Gold), label: named(o.Label), known: len(names)}
	if !j.form {
		c.item, c.question, c.expect = named(cmp.Or(o.ItemColumn, "item")), named("question"), named("expect")
	} else if c.id == table.None {
		c.id = table.Index(names, learnerNames...)
	}
	if c.expect == c.gold || c.expect == j.slots[0].column {
		c.expect = table.None
	}
	j.columns = c
}

func (j *Job) bindItems() error {
	switch o := j.options; {
	case o.Item != "":
		if j.slots[0].item = j.items.find([]byte(o.Item)); j.slots[0].item == nil {
			return j.items.lacks(o.Item)
		}
	case len(j.items.all) > 1 && j.columns.item == table.None && j.table.Find("item", "question") == table.None:
		return problem.Problem{
			Text: fmt.Sprintf(`the pack has %d items, and the table has no column "item" to say which one a row answers`, len(j.items.all)),
			Hint: "name that column with --item-column, or one item for all rows with --item",
		}
	}
	return nil
}

func (j *Job) noAnswerColumn() error {
	p := j.table.Lacks("answer")
	p.Hint = "name the column of answers with --answer-column"
	if len(j.table.Columns) == 1 {
		p.Hint = `a table starts with its column names: put the line "answer" first, or ` + p.Hint
	} else if likely := guessAnswer(j.table.Columns); likely != table.None {
		p.Hint += ", perhaps " + problem.Quote(j.table.Columns[likely])
	} else if j.items != nil {
		p.Hint += "; in a form's export, head each column with its item's id or question"
	}
	return p
}

// formSlots takes the first column that is named after each item. Later ones hold its points or feedback.
func formSlots(t *table.Table, pack *items) (slots []slot) {
	taken := map[*item]bool{nil: true}
	for i, name := range t.Columns {
		if it := pack.findHeading(name); !taken[it] {
			slots, taken[it] = append(slots, slot{i, it}), true
		}
	}
	return slots
}

func (j *Job) bindNamedForm() error {
	for _, name := range slices.Sorted(maps.Keys(j.options.Form)) {
		column, err := j.table.Column(name)
		if err != nil {
			return err
		}
		it := j.items.find([]byte(j.options.Form[name]))
		if it == nil {
			return j.items.lacks(j.options.Form[name])
		}
		j.slots = append(j.slots, slot{column, it})
	}
	slices.SortStableFunc(j.slots, func(a, b slot) int { return a.column - b.column })
	return j.bindForm()
}

func (j *Job) bindForm() error {
	if o := j.options; o.Label != "" || o.Item != "" || o.ItemColumn != "" {
		return errors.New("the table has one column a question, so no one label or item can stand for a whole row")
	}
	j.form = true
	j.findColumns()
	j.note("The table was read as a form, with one row a learner and one column a question.")
	var others, unasked []string
	for _, i := range j.otherColumns() {
		if i != j.columns.id {
			others = append(others, j.table.Columns[i])
		}
	}
	asked := map[*item]bool{}
	for _, s := range j.slots {
		asked[s.item] = true
	}
	for i := range j.items.all {
		if it := &j.items.all[i]; !asked[it] {
			unasked = append(unasked, it.ID)
		}
	}
	if len(others) > 0 {
		j.note("Columns that belong to no item, and were not graded: %s.", table.QuoteSome(others))
	}
	if len(unasked) > 0 {
		j.note("Items without a column: %s.", table.QuoteSome(unasked))
	}
	return nil
}

// otherColumns lists the columns that do not hold a form's answers.
func (j *Job) otherColumns() (others []int) {
	graded := map[int]bool{}
	for _, s := range j.slots {
		graded[s.column] = j.form
	}
	for i := range j.table.Columns {
		if !graded[i] {
			others = append(others, i)
		}
	}
	return others
}
