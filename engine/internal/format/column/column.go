// Package column lists what people and other tools call the columns of a table, the likeliest name first.
// Case, spaces, hyphens and underscores do not count in a name.
package column

import (
	"slices"

	"goldspan/engine/internal/format/table"
)

// A table of answers.
var (
	Answer = []string{"answer", "model answer", "student answer", "response", "output", "completion", "prediction", "generation", "reply"}
	Gold   = []string{"gold", "gold answer", "gold answers", "correct answer", "right answer", "expected answer", "expected",
		"target", "reference", "reference answer", "ground truth", "answer key", "solution"}
	// Item names a question, and Question holds its text.
	Item     = []string{"item", "item id", "question id", "qid", "q#", "question #", "question number", "question no", "question no.", "task id", "task"}
	Question = []string{"question", "question text", "input", "query"}
	Choices  = []string{"choices", "options"}
	// Label is a person's verdict, and Judge a scorer's.
	Label = []string{"label", "human", "mark", "correct", "is correct"}
	Judge = []string{"judge", "verdict", "model", "predicted"}
	// Truth is what a judge is compared with, in a table that has two columns of verdicts.
	Truth = slices.Concat(Label[:2], []string{"reference", "truth", "expected"}, Label[2:])
)

// A table of runs.
var (
	Task    = []string{"task", "task id", "problem", "problem id", "instance id", "sample id", "doc id", "question id", "qid", "test", "case", "item", "item id", "id"}
	Attempt = []string{"attempt", "trial", "epoch", "repeat", "try"}
	Result  = []string{"result", "recorded", "verdict", "outcome", "passed", "pass", "success", "correct", "is correct", "resolved", "score", "reward", "status"}
	Group   = []string{"group", "model", "provider", "agent", "system", "scorer", "metric", "filter"}
)

// byModel are the names that only a model's answer has.
var byModel = []string{"prediction", "model answer", "completion"}

// AnswerAndGold finds the answers and the right answers among the columns. Either may be [table.None].
// In a model's output, "answer" is often the right one, beside a "prediction".
func AnswerAndGold(columns []string) (answer, gold int) {
	answer, gold = table.Index(columns, Answer...), table.Index(columns, Gold...)
	if other := table.Index(columns, byModel...); gold == table.None && other != table.None && answer == table.Index(columns, "answer") {
		return other, answer
	}
	return answer, gold
}
