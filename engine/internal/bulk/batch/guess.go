package batch

import (
	"slices"
	"strings"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/column"
	"goldspan/engine/internal/format/table"
	"goldspan/engine/internal/match/contract"
	"goldspan/engine/internal/stats/agreement"
)

// Plan is the top of a table, and a guess at how to grade it, for a person to confirm or change.
type Plan struct {
	// File is the one that the preview shows.
	File    string        `json:"file"`
	Preview table.Preview `json:"preview"`
	Options Options       `json:"options"`
}

// Guess goes by the columns' names and the first rows of the first file that has answers. It keeps
// the pack and the sheet of o. The pack is preferred where the table names its items.
func Guess(files []File, o Options) (Plan, error) {
	o = Options{Pack: o.Pack, Sheet: o.Sheet}
	known := &items{spelled: map[string]*item{}}
	if o.Pack != nil {
		var err error
		if known, err = newItems(o.Pack, o); err != nil {
			return Plan{}, err
		}
	}
	var plans []Plan
	var faults problem.List
	for _, f := range files {
		t, err := openTable(f, o, column.Answer...)
		if err != nil {
			faults = append(faults, problem.From(problem.InFile(f.Name, err))...)
			continue
		}
		plan := Plan{File: f.Name, Options: guessOptions(t, known, o)}
		if plan.Preview = t.Preview(); len(files) > 1 {
			plan.Options.Sheet = o.Sheet
		}
		// A note that came with the hand-ins reads as a table of one column.
		if plan.Options.Form != nil || table.Index(column.Answer, plan.Options.AnswerColumn) != table.None {
			return plan, nil
		}
		plans = append(plans, plan)
	}
	if len(plans) > 0 {
		return slices.MaxFunc(plans, func(a, b Plan) int { return len(a.Preview.Columns) - len(b.Preview.Columns) }), nil
	}
	if len(faults) == 0 {
		return Plan{}, errNoFiles
	}
	return Plan{}, faults
}

func guessOptions(t *table.Table, known *items, o Options) Options {
	called := func(place int) string {
		if place == table.None {
			return ""
		}
		return t.Columns[place]
	}
	o.Sheet = t.Sheet
	if slots := formSlots(t, known); len(slots) > 0 && table.Index(t.Columns, "answer") == table.None {
		o.Form = map[string]string{}
		for _, s := range slots {
			if o.Form[called(s.column)] = called(s.question); s.item != nil {
				o.Form[called(s.column)] = s.item.ID
			}
		}
		return o
	}
	answer, gold := column.AnswerAndGold(t.Columns)
	if answer == table.None {
		answer = guessAnswer(t.Columns)
	}
	itemColumn := table.Index(t.Columns, column.Item...)
	isItem := func(cell table.Cell) bool { return known.find(cell.Bytes) != nil }
	switch question := table.Index(t.Columns, column.Question...); {
	case anyCell(t, itemColumn, isItem):
		gold = table.None
	case anyCell(t, question, isItem):
		gold, itemColumn = table.None, question
	case gold != table.None || itemColumn != table.None && itemColumn == table.Index(t.Columns, "item"):
	case varies(t, itemColumn):
	case varies(t, question):
		// Answers to several questions are not all for the one item of a pack that happens to be open.
		itemColumn = question
	default:
		itemColumn = table.None
	}
	o.AnswerColumn, o.Gold, o.ItemColumn = called(answer), called(gold), called(itemColumn)
	if label := table.Index(t.Columns, column.Label...); anyCell(t, label, func(c table.Cell) bool { return agreement.Parse(c.Bytes).Decided() }) {
		o.Label = called(label)
	}
	if gold != table.None {
		if o.GoldAs = guessGoldAs(t, gold); o.GoldAs == contract.AsChoice {
			o.Choices = called(table.Index(t.Columns, column.Choices...))
		} else if o.GoldAs == contract.AsText {
			o.GoldAs = ""
		}
	}
	return o
}

func guessAnswer(columns []string) int {
	if i := table.Index(columns, column.Answer...); i != table.None {
		return i
	}
	return slices.IndexFunc(columns, func(name string) bool {
		return len(columns) == 1 || strings.HasSuffix(table.Key(name), "answer") && table.Index(column.Gold, name) == table.None
	})
}

func varies(t *table.Table, column int) bool {
	values := map[string]bool{}
	return anyCell(t, column, func(cell table.Cell) bool {
		values[cell.String()] = true
		return len(values) > 1
	})
}

func anyCell(t *table.Table, column int, is func(table.Cell) bool) bool {
	for rows := t.Rows(); column != table.None && rows.Number() < looked && rows.Next(); {
		if is(rows.Cell(column)) {
			return true
		}
	}
	return false
}
