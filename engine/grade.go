package engine

import "goldspan/engine/internal/match/contract"

type (
	// Item is a question with its contract.
	Item = contract.Item
	// Span is one required or forbidden span of an item.
	Span = contract.Span
	// Rule is a further way for an answer to pass.
	Rule = contract.Rule
	// Choice is one option of a question.
	Choice = contract.Choice
	// Example is an answer with the verdict that its author expects.
	Example = contract.Example
	// Extract picks the part of a long answer that is graded.
	Extract = contract.Extract
	// Mode is how spans are compared with an answer: "literal", "words" or "loose".
	Mode = contract.Mode
	// Contract is a compiled item, which grades any number of answers.
	Contract = contract.Contract
	// Verdict is [Pass], [Fail] or [Unknown].
	Verdict = contract.Verdict
	// Result is a verdict with its evidence.
	Result = contract.Result
	// Note explains a near miss or something forgiven.
	Note = contract.Note
	// Mark is a highlight in an answer.
	Mark = contract.Highlight
)

// The verdicts.
const (
	Pass    = contract.Pass
	Fail    = contract.Fail
	Unknown = contract.Unknown
)

// Compile checks an item and prepares it for grading. Its error lists every problem.
func Compile(item Item) (*Contract, error) { return contract.Compile(item) }

// Grade grades one answer. To grade many against the same item, [Compile] it once.
func Grade(item Item, answer string) (Result, error) {
	c, err := Compile(item)
	if err == nil {
		err = contract.CheckLength(len(answer))
	}
	if err != nil {
		return Result{}, err
	}
	return c.Grade(answer), nil
}

// ParseExtract reads last_number, last_line, boxed, after:MARKER or regex:PATTERN.
func ParseExtract(text string) (Extract, error) { return contract.ParseExtract(text) }
