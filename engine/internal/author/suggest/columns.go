package suggest

import (
	"slices"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/column"
	"goldspan/engine/internal/format/table"
)

// findColumns takes the columns that the options name, and finds the others by their usual names.
func (r *reader) findColumns(t *table.Table, o Options) (err error) {
	r.item, r.question = t.Find(column.Item...), t.Find(column.Question...)
	r.answer, r.reference = column.AnswerAndGold(t.Columns)
	for _, c := range []struct {
		name  string
		index *int
	}{{o.AnswerColumn, &r.answer}, {o.Label, &r.label}, {o.ItemColumn, &r.item}, {o.ReferenceColumn, &r.reference}} {
		if c.name == "" {
			continue
		}
		if *c.index, err = t.Column(c.name); err != nil {
			return err
		}
	}
	if r.reference == r.label || r.reference == r.answer {
		r.reference = table.None
	}
	if r.answer == table.None {
		lack := t.Lacks("answer")
		lack.Hint, lack.Option = "name the column of answers", "answer_column"
		return lack
	}
	return nil
}

func (r *reader) columnNotes(columns []string) (notes []string) {
	if r.reference != table.None {
		notes = append(notes, "The right answers under "+problem.Quote(columns[r.reference])+" were learnt from too.")
	}
	var unused []string
	for i, name := range columns {
		if i != r.answer && i != r.label && i != r.reference && table.Key(name) != "id" {
			unused = append(unused, name)
		}
	}
	if r.item == table.None && r.question == table.None && len(unused) > 0 {
		notes = append(notes, "All rows were taken as answers to one question. If one of the columns "+table.QuoteSome(unused)+
			" tells questions apart, name it as the column of items.")
	}
	return notes
}

// only keeps the item that is named by its id or its question, or with no name all of them.
func (r *reader) only(name string) ([]*item, error) {
	if name == "" {
		return r.items, nil
	}
	ids := make([]string, len(r.items))
	for i, it := range r.items {
		ids[i] = it.id
	}
	i := slices.Index(ids, name)
	if i < 0 {
		i = slices.IndexFunc(r.items, func(it *item) bool { return it.question == name })
	}
	if i < 0 {
		return nil, problem.Problem{Text: "the table has no item " + problem.Quote(name) + "; its items are " + table.QuoteSome(ids),
			Hint: problem.DidYouMean(name, ids), Code: "unknown_item"}
	}
	return r.items[i : i+1], nil
}
