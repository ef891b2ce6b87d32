package runs

import (
	"fmt"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/jsonscan"
)

// rowKeys holds the keys of one row as written.
type rowKeys struct {
	task, attempt, state, recorded, answer, target, question jsonscan.Value
}

func (k *rowKeys) slot(key []byte) *jsonscan.Value {
	switch string(key) {
	case "task":
		return &k.task
	case "attempt":
		return &k.attempt
	case "state":
		return &k.state
	case "recorded":
		return &k.recorded
	case "answer":
		return &k.answer
	case "target":
		return &k.target
	case "question":
		return &k.question
	}
	return nil
}

// scan reads the whole row even where it is faulty, so that the next one can be checked.
func (k *rowKeys) scan(s *jsonscan.Scanner) (err error) {
	if s.Peek() != jsonscan.Object {
		return problem.Problem{Text: "a row must be an object, not " + Describe(s.Value())}
	}
	var buf []byte
	s.Enter(jsonscan.Object)
	for key := s.NextKey(); key.Kind != jsonscan.None; key = s.NextKey() {
		value := s.Value()
		if slot := k.slot(key.Bytes(&buf)); slot != nil {
			if slot.Kind != jsonscan.None {
				err = repeatedKey(key)
			}
			*slot = value
		}
	}
	return err
}

func readRow(b *Builder, s *jsonscan.Scanner) error {
	var keys rowKeys
	if err := keys.scan(s); err != nil {
		return err
	}
	id, ok := Name(keys.task)
	if !ok {
		return problem.Problem{Text: `"task" must name a task, not ` + Describe(keys.task)}
	}
	task := b.Find(id)
	if task == nil {
		return problem.Problem{Text: "undeclared task " + problem.Quote(id), Hint: `add it to the protocol's "tasks", or correct its name`}
	}
	attempt, ok := Whole(keys.attempt)
	if !ok || attempt < 1 || attempt > task.Declared {
		return problem.Problem{
			Text: fmt.Sprintf(`"attempt" must be a whole number within the budget of 1 to %d, not %s`, task.Declared, Describe(keys.attempt)),
		}
	}
	row, err := keys.row()
	if err != nil {
		return err
	}
	task.Learn(keys.question, keys.target)
	return b.Put(task, attempt, row)
}

func (k *rowKeys) row() (row Row, err error) {
	switch {
	case k.state.Is("finished"):
		row.State = Finished
	case k.state.Is("timeout"):
		row.State = TimedOut
	case k.state.Is("error"):
		row.State = Crashed
	default:
		return row, problem.Problem{Text: `unknown state: "state" must be "finished", "timeout" or "error", not ` + Describe(k.state)}
	}
	switch {
	case k.recorded.Is("pass"):
		row.Recorded = Passed
	case k.recorded.Is("fail"):
		row.Recorded = Failed
	case k.recorded.Kind == jsonscan.None:
		return row, problem.Problem{Text: `"recorded" is absent`, Hint: `write "pass", "fail", or null for an attempt with no verdict`}
	case k.recorded.Kind != jsonscan.Null:
		return row, problem.Problem{Text: `"recorded" must be "pass", "fail" or null, not ` + Describe(k.recorded)}
	}
	if k.answer.Kind == jsonscan.String {
		row.SetAnswer(k.answer.Text())
	}
	return row, nil
}
