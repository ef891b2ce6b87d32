// Package batch grades a table of answers against a pack or a gold column.
//
// One pass keeps a byte for each answer and an offset for each row, and allocates nothing else.
// Evidence is worked out later, from the file's own text, for the rows that someone asks for.
package batch

import (
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/course/pack"
	"goldspan/engine/internal/match/contract"
)

// Options say what a table is graded against, and which of its columns hold what.
type Options struct {
	// Pack holds the contracts. It is not used if Gold is set.
	Pack *pack.Pack `json:"-"`
	// Item grades every row against this one item of the pack.
	Item string `json:"item,omitempty"`
	// AllowOtherItems gives a row whose item the pack lacks the verdict unknown. Otherwise it is refused.
	AllowOtherItems bool `json:"allow_other_items,omitempty"`
	// Form gives the item of each column, in a table with one row a learner and one column a question.
	// A table without an answer column is read so by itself if its columns are named after items.
	Form map[string]string `json:"form,omitempty"`

	// Gold names the column with each row's own right answer, or list of them.
	Gold string `json:"gold,omitempty"`
	// GoldSeparator splits a gold cell into several right answers.
	GoldSeparator string           `json:"gold_separator,omitempty"`
	GoldExtract   contract.Extract `json:"gold_extract,omitzero"`

	// Match and Extract apply to gold answers, and replace the setting of each item of a pack.
	Match   contract.Mode    `json:"match,omitempty"`
	Extract contract.Extract `json:"extract,omitzero"`

	// Label names a column of reference verdicts to measure agreement with.
	Label string `json:"label,omitempty"`
	Sheet string `json:"sheet,omitempty"`
	// These default to "answer", "item" and "id".
	AnswerColumn string `json:"answer_column,omitempty"`
	ItemColumn   string `json:"item_column,omitempty"`
	IDColumn     string `json:"id_column,omitempty"`
}

func (o Options) check() error {
	refuse := func(text, hint string) error { return problem.Problem{Text: text, Hint: hint} }
	switch gold := o.Gold != ""; {
	case !gold && o.Pack == nil:
		return refuse("there is nothing to grade against", "give a pack or name a gold column")
	case !gold && len(o.Pack.Items) == 0:
		return refuse("the pack has no items to grade against", "")
	case !gold && (o.GoldExtract.Kind != "" || o.GoldSeparator != ""):
		return refuse("a setting for gold answers was given without a gold column", "name it with --gold")
	case gold && (o.Item != "" || len(o.Form) > 0):
		return refuse("items belong to a pack, but the table is graded against a gold column", "")
	}
	// The settings are tried on an item of no consequence, so that a fault in them is not blamed on a row.
	_, err := contract.NewGold(o.goldOptions())
	return err
}

func (o Options) goldOptions() contract.GoldOptions {
	return contract.GoldOptions{Match: o.Match, Extract: o.Extract, GoldExtract: o.GoldExtract}
}
