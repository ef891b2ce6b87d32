package batch

import (
	"slices"
	"strings"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/course/pack"
	"goldspan/engine/internal/format/table"
	"goldspan/engine/internal/stats/agreement"
)

// What other tools call the columns, the likeliest first.
var (
	answerNames = []string{"answer", "model answer", "student answer", "response", "output", "completion", "prediction", "generation", "reply"}
	goldNames   = []string{"gold", "gold answer", "gold answers", "correct answer", "right answer", "expected answer", "expected",
		"target", "reference", "reference answer", "ground truth", "answer key", "solution"}
	itemNames  = []string{"item", "item id", "question id", "qid", "task id", "task"}
	labelNames = []string{"label", "human", "mark", "correct", "is correct", "acceptable?"}
)

// Plan is the top of a table, and a guess at how to grade it, for a person to confirm or change.
type Plan struct {
	Preview table.Preview `json:"preview"`
	Options Options       `json:"options"`
}

// Guess goes by the columns' names and the first rows. The pack is preferred where the table names its items.
func Guess(name string, data []byte, p *pack.Pack, sheet string) (Plan, error) {
	o := Options{Pack: p, Sheet: sheet}
	t, err := table.Open(data, table.Options{Sheet: sheet, Expect: slices.Concat(o.expected(), answerNames)})
	if err != nil {
		return Plan{}, problem.InFile(name, err)
	}
	known := &items{spelled: map[string]*item{}}
	if p != nil {
		if known, err = newItems(p, o); err != nil {
			return Plan{}, err
		}
	}
	called := func(column int) string {
		if column == table.None {
			return ""
		}
		return t.Columns[column]
	}
	o.Sheet = t.Sheet
	if slots := formSlots(t, known); len(slots) > 0 && table.Index(t.Columns, "answer") == table.None {
		o.Form = map[string]string{}
		for _, s := range slots {
			o.Form[called(s.column)] = s.item.ID
		}
		return Plan{t.Preview(), o}, nil
	}
	answer, gold, itemColumn := guessAnswer(t.Columns), table.Index(t.Columns, goldNames...), table.Index(t.Columns, itemNames...)
	// In a model's output, "answer" is often the right one, beside a "prediction".
	if other := table.Index(t.Columns, "prediction", "model answer", "completion"); gold == table.None && other != table.None && other != answer {
		answer, gold = other, answer
	}
	isItem := func(cell table.Cell) bool { return known.find(cell.Bytes) != nil }
	switch question := table.Index(t.Columns, "question"); {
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
	if label := table.Index(t.Columns, labelNames...); anyCell(t, label, func(c table.Cell) bool { return agreement.Parse(c.Bytes).Decided() }) {
		o.Label = called(label)
	}
	return Plan{t.Preview(), o}, nil
}

func guessAnswer(columns []string) int {
	if i := table.Index(columns, answerNames...); i != table.None {
		return i
	}
	return slices.IndexFunc(columns, func(name string) bool {
		return len(columns) == 1 || strings.HasSuffix(table.Key(name), "answer") && table.Index(goldNames, name) == table.None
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
	const looked = 200
	for rows := t.Rows(); column != table.None && rows.Number() < looked && rows.Next(); {
		if is(rows.Cell(column)) {
			return true
		}
	}
	return false
}
