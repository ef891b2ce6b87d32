package batch

import (
	"goldspan/engine/internal/format/table"
	"goldspan/engine/internal/match/contract"
	"goldspan/engine/internal/stats/agreement"
)

// task is one answer on its way: read from its row, decided, and then counted.
type task struct {
	answer table.Cell
	// It is graded against item, or against key in a job with a gold column.
	item *item
	key  answerKey
	// checked is true if the table has expected verdicts or labels.
	checked       bool
	expect, label agreement.Opinion

	state state
	score float64
}

// answerKey is the cells from which a row's own contract is made.
type answerKey struct{ gold, question, choices table.Cell }

func (s *source) keyOf(rows *table.Rows) answerKey {
	return answerKey{rows.Cell(s.columns.gold), rows.Cell(s.columns.question), rows.Cell(s.columns.choices)}
}

// grader is the working memory of one goroutine.
type grader struct {
	// gold is nil in a job with a pack.
	gold           *contract.Gold
	golds, choices listReader
	hasChoices     bool
	decider        contract.Decider
}

func newGrader(o Options) grader {
	g := grader{golds: listReader{separator: []byte(o.GoldSeparator)}, choices: listReader{keepPlaces: true}, hasChoices: o.Choices != ""}
	if o.Gold != "" {
		g.gold, _ = contract.NewGold(o.goldOptions()) // The options were checked.
	}
	return g
}

// contractOf gives what an answer is graded against, or nil.
func (g *grader) contractOf(it *item, key *answerKey) *contract.Contract {
	switch {
	case it != nil:
		return it.compiled
	case g.gold == nil:
		return nil
	}
	if g.hasChoices && key.choices.Blank() {
		g.gold.SetChoices(nil)
	} else if g.hasChoices {
		g.gold.SetChoices(g.choices.copies(key.choices))
	}
	return g.gold.Contract(g.golds.read(key.gold), key.question.Bytes)
}

func (g *grader) decide(t *task) {
	t.state, t.score = unknown, 0
	c := g.contractOf(t.item, &t.key)
	if c == nil || t.answer.Kind != table.Text && !isAnswer(t.answer, t.item) {
		return
	}
	o := g.decider.Judge(c, t.answer.Bytes)
	switch t.score = o.Score; {
	case o.Verdict == contract.Pass:
		t.state = passed
	case o.NothingExtracted:
		t.state = failed | nothingExtracted
	case o.Verdict == contract.Fail:
		t.state = failed
	}
	if o.Doubtful {
		t.state |= doubtful
	}
}

// isAnswer tells whether a cell can be graded: it is text, or a list for an item with parts or choices.
func isAnswer(cell table.Cell, it *item) bool {
	return cell.Kind == table.Text || cell.Kind == table.List && it != nil && it.compiled.TakesList()
}
