// Package batch grades tables of answers against a pack or a gold column.
//
// One pass keeps a byte for each answer and an offset for each row, and allocates nothing else.
// Evidence is worked out later, from the file's own text, for the rows that someone asks for.
package batch

import (
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/course/pack"
	"goldspan/engine/internal/match/contract"
	"goldspan/engine/internal/stats/agreement"
)

// Options say what a table is graded against, and which of its columns hold what.
type Options struct {
	// Pack holds the contracts. It is not used if Gold is set.
	Pack *pack.Pack `json:"-"`
	// PackAssumed says that nobody chose the pack. A table that has nothing to do with it then gets a
	// warning, or is refused if it brings questions or gold answers of its own.
	PackAssumed bool `json:"pack_assumed,omitempty"`
	// MarksOnly leaves every answer unknown, for a table that is to be marked before it has contracts.
	MarksOnly bool `json:"marks_only,omitempty"`
	// Item grades every row against this one item of the pack.
	Item string `json:"item,omitempty"`
	// AllowOtherItems gives a row whose item the pack lacks the verdict unknown. Otherwise it is refused.
	AllowOtherItems bool `json:"allow_other_items,omitempty"`
	// Form gives the item of each column, in a table with one row a learner and one column a question.
	// In place of an item it may name the column in which each row has its question. A table without an
	// answer column is read so by itself if its columns are named after items, or Question N and Response N.
	Form map[string]string `json:"form,omitempty"`

	// Gold names the column with each row's own right answer, or list of them.
	Gold string `json:"gold,omitempty"`
	// GoldAs says what a gold cell is: text, math or choice.
	GoldAs string `json:"gold_as,omitempty"`
	// Choices names the column with the list of each row's options, A first.
	Choices string `json:"choices,omitempty"`
	// GoldSeparator splits a gold cell into several right answers.
	GoldSeparator string           `json:"gold_separator,omitempty"`
	GoldExtract   contract.Extract `json:"gold_extract,omitzero"`

	// Match and Extract apply to gold answers, and replace the setting of each item of a pack.
	Match   contract.Mode    `json:"match,omitempty"`
	Extract contract.Extract `json:"extract,omitzero"`

	// Label names a column of reference verdicts to measure agreement with.
	Label string `json:"label,omitempty"`
	// Words are the table's own words for a pass and a fail, in its labels and expected verdicts.
	Words *agreement.Words `json:"words,omitempty"`
	Sheet string           `json:"sheet,omitempty"`
	// These default to "answer", "item" and "id".
	AnswerColumn string `json:"answer_column,omitempty"`
	ItemColumn   string `json:"item_column,omitempty"`
	IDColumn     string `json:"id_column,omitempty"`
	// LearnerColumn names the column that says who answered, where its name does not give it away.
	LearnerColumn string `json:"learner_column,omitempty"`
}

func (o Options) check() error {
	switch gold := o.Gold != ""; {
	case !gold && o.Pack == nil && !o.MarksOnly:
		return problem.Problem{Code: "no_contracts", Text: "there is nothing to grade against", Hint: "name a gold column, or a pack", Option: "pack"}
	case !gold && !o.MarksOnly && len(o.Pack.Items) == 0:
		return problem.Problem{Code: "empty_pack", Text: "the pack has no items to grade against"}
	case !gold && (o.GoldExtract.Kind != "" || o.GoldSeparator != "" || o.GoldAs != "" || o.Choices != ""):
		return problem.Problem{Code: "no_gold_column", Text: "a setting for gold answers was given without a gold column", Hint: "name it", Option: "gold"}
	case gold && (o.Item != "" || len(o.Form) > 0):
		return problem.Problem{Code: "item_with_gold", Text: "items belong to a pack, but the table is graded against a gold column"}
	case o.Choices != "" && o.GoldAs != contract.AsChoice:
		return problem.Problem{Code: "choices_unused", Text: "a column of options was named, but the gold answers are not read as choices",
			Hint: `say "choice"`, Option: "gold_as"}
	}
	if err := o.Words.Check(); err != nil {
		return err
	}
	// The settings are tried on an item of no consequence, so that a fault in them is not blamed on a row.
	_, err := contract.NewGold(o.goldOptions())
	return err
}

func (o Options) goldOptions() contract.GoldOptions {
	return contract.GoldOptions{As: o.GoldAs, Match: o.Match, Extract: o.Extract, GoldExtract: o.GoldExtract}
}
