package suggest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/table"
	"goldspan/engine/internal/match/contract"
	"goldspan/engine/internal/match/fold"
	"goldspan/engine/internal/stats/agreement"
)

// Options name the parts of a table of marked answers. Only Label has to be given.
type Options struct {
	// Label is the column of a person's marks.
	Label        string `json:"label"`
	Sheet        string `json:"sheet,omitempty"`
	ItemColumn   string `json:"item_column,omitempty"`
	AnswerColumn string `json:"answer_column,omitempty"`
}

// answer stands for all the marked answers to an item that are the same after folding.
type answer struct {
	key, text     string
	passes, fails int
	units         []unit
}

// weights counts the copies of each mark, but no answer outweighs three others.
func (a *answer) weights() (passes, fails int) {
	const most = 3
	if all := a.passes + a.fails; all > most {
		passes = (most*a.passes + all/2) / all
		return passes, most - passes
	}
	return a.passes, a.fails
}

func (a *answer) weight() int { return min(a.passes+a.fails, 3) }

type item struct {
	id, question string
	answers      map[string]*answer
}

// sorted puts the commonest answers first, in an order that does not depend on the rows'.
func (it *item) sorted() (all []*answer) {
	for _, a := range it.answers {
		all = append(all, a)
	}
	slices.SortFunc(all, func(x, y *answer) int {
		return cmp.Or(y.passes+y.fails-x.passes-x.fails, strings.Compare(x.key, y.key))
	})
	return all
}

type reader struct {
	items []*item
	byID  map[string]*item
	words fold.Words
	// unmarked counts the rows with no pass or fail, and notText those whose answer is none.
	unmarked, notText int

	answer, label, item, question int
}

func read(data []byte, o Options) (items []*item, notes []string, err error) {
	if o.Label == "" {
		return nil, nil, problem.Problem{Text: "no column of marks is named", Hint: "name it with --label"}
	}
	answerName := cmp.Or(o.AnswerColumn, "answer")
	t, err := table.Open(data, table.Options{Sheet: o.Sheet, Expect: []string{answerName, o.Label}})
	if err != nil {
		return nil, nil, err
	}
	r := reader{byID: map[string]*item{}, item: t.Find("item"), question: t.Find("question")}
	for _, c := range []struct {
		name  string
		index *int
	}{{answerName, &r.answer}, {o.Label, &r.label}, {o.ItemColumn, &r.item}} {
		if c.name == "" {
			continue
		}
		if *c.index, err = t.Column(c.name); err != nil {
			return nil, nil, err
		}
	}
	rows := t.Rows()
	for rows.Next() {
		if err := r.add(rows); err != nil {
			return nil, nil, err
		}
	}
	if err := rows.Err(); err != nil {
		return nil, nil, err
	}
	notes = rows.Notes()
	if r.unmarked > 0 {
		notes = append(notes, fmt.Sprintf("Rows left out for having no pass or fail under %s: %d.", problem.Quote(o.Label), r.unmarked))
	}
	if r.notText > 0 {
		notes = append(notes, fmt.Sprintf("Rows left out because the answer is missing or is not text: %d.", r.notText))
	}
	return r.items, notes, nil
}

func (r *reader) add(rows *table.Rows) error {
	it, err := r.itemOf(rows)
	if err != nil {
		return err
	}
	mark, text := agreement.Parse(rows.Cell(r.label).Bytes), rows.Cell(r.answer)
	switch {
	case !mark.Decided():
		r.unmarked++
		return nil
	case text.Kind != table.Text:
		r.notText++
		return nil
	}
	if err := contract.CheckLength(len(text.Bytes)); err != nil {
		return rows.Problem(err.Error(), "")
	}
	r.words.Read(text.Bytes)
	a := it.answers[string(r.words.Key)]
	if a == nil {
		a = &answer{key: string(r.words.Key), text: text.String()}
		it.answers[a.key] = a
	} else if string(text.Bytes) < a.text {
		a.text = text.String()
	}
	if mark == agreement.Pass {
		a.passes++
	} else {
		a.fails++
	}
	return nil
}

// itemOf tells items apart by their question where the table has no column of items.
func (r *reader) itemOf(rows *table.Rows) (*item, error) {
	name := rows.Cell(r.question)
	if r.item != table.None {
		if name = rows.Cell(r.item); name.Blank() {
			return nil, rows.Problem("the row names no item", "fill in its item, or remove the row")
		}
	}
	key := strings.TrimSpace(name.String())
	it := r.byID[key]
	if it == nil {
		if len(r.items) == limit.PackItems {
			return nil, rows.Problem("the table has more than the limit of 20,000 items for a pack", "")
		}
		if it = (&item{id: key, answers: map[string]*answer{}}); r.item == table.None {
			it.id = fmt.Sprint("q", len(r.items)+1)
		}
		r.items, r.byID[key] = append(r.items, it), it
	}
	if it.question == "" {
		it.question = rows.Cell(r.question).String()
	}
	return it, nil
}
