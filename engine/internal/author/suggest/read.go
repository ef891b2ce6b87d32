package suggest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/bulk/batch"
	"goldspan/engine/internal/format/table"
	"goldspan/engine/internal/match/contract"
	"goldspan/engine/internal/match/lang"
	"goldspan/engine/internal/stats/agreement"
)

// Options name the parts of a table of marked answers. Only Label has to be given.
type Options struct {
	// Label is the column of a person's marks.
	Label        string `json:"label"`
	Sheet        string `json:"sheet,omitempty"`
	ItemColumn   string `json:"item_column,omitempty"`
	AnswerColumn string `json:"answer_column,omitempty"`
	// ReferenceColumn holds one right answer to the row's question, or a list of them.
	ReferenceColumn string `json:"reference_column,omitempty"`
	// Item limits the work to the question with this id, or with this text.
	Item string `json:"item,omitempty"`
	// Lang is the language of the answers.
	Lang  string           `json:"lang,omitempty"`
	Words *agreement.Words `json:"words,omitempty"`
}

// answer stands for all the marked answers to an item that are the same after folding.
type answer struct {
	key, text     string
	passes, fails int
	units         []unit
	// reference is true for a reference answer, which nobody marked.
	reference bool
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
	references   map[string]bool
}

// mostReferences bounds those of one item. Those that sort first are kept, whatever the order of the rows.
const mostReferences = 16

func (it *item) addReferences(cell table.Cell) {
	if cell.Blank() || contract.CheckLength(len(cell.Bytes)) != nil {
		return
	}
	for _, text := range batch.GoldsIn(cell) {
		if text = strings.TrimSpace(text); text != "" {
			it.references[text] = true
		}
		if len(it.references) > mostReferences {
			delete(it.references, slices.Max(slices.Collect(maps.Keys(it.references))))
		}
	}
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
	items    []*item
	byID     map[string]*item
	language *lang.Language
	verdicts *agreement.Words
	survey   agreement.Survey
	// unmarked counts the rows with no pass or fail, and notText those whose answer is none.
	unmarked, notText int

	answer, label, item, question, reference int
}

func read(data []byte, o Options) (items []*item, notes []string, err error) {
	if o.Label == "" {
		return nil, nil, problem.Problem{Text: "no column of marks is named", Hint: "name it", Code: "no_label", Option: "label"}
	}
	if err := o.Words.Check(); err != nil {
		return nil, nil, err
	}
	t, err := table.Open(data, table.Options{Sheet: o.Sheet, Expect: []string{cmp.Or(o.AnswerColumn, "answer"), o.Label}})
	if err != nil {
		return nil, nil, err
	}
	r := reader{byID: map[string]*item{}, language: lang.For(o.Lang), verdicts: o.Words}
	if err := r.findColumns(t, o); err != nil {
		return nil, nil, err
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
	if err := r.survey.Check(t.Columns[r.label]); err != nil {
		return nil, nil, err
	}
	notes = append(rows.Notes(), r.columnNotes(t.Columns)...)
	if r.unmarked > 0 {
		notes = append(notes, fmt.Sprintf("Rows left out for having no pass or fail under %s: %d.", problem.Quote(o.Label), r.unmarked))
	}
	if r.notText > 0 {
		notes = append(notes, fmt.Sprintf("Rows left out because the answer is missing or is not text: %d.", r.notText))
	}
	items, err = r.only(o.Item)
	return items, notes, err
}

func (r *reader) add(rows *table.Rows) error {
	it, err := r.itemOf(rows)
	if err != nil {
		return err
	}
	mark, text := r.verdicts.Parse(rows.Cell(r.label).Bytes), rows.Cell(r.answer)
	r.survey.Add(rows.Cell(r.label).Bytes, mark)
	it.addReferences(rows.Cell(r.reference))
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
	key := string(r.language.Read(text.String()).Key)
	a := it.answers[key]
	if a == nil {
		a = &answer{key: key, text: text.String()}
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
			return nil, rows.Problem("the table has more items than "+limit.Count(limit.PackItems)+" in a pack", "")
		}
		if it = (&item{id: key, answers: map[string]*answer{}, references: map[string]bool{}}); r.item == table.None {
			it.id = fmt.Sprint("q", len(r.items)+1)
		}
		r.items, r.byID[key] = append(r.items, it), it
	}
	if it.question == "" {
		it.question = rows.Cell(r.question).String()
	}
	return it, nil
}
