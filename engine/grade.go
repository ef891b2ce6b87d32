package engine

import "goldspan/engine/internal/match/contract"

type (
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

// ParseExtract reads final, last_number, last_line, boxed, after:MARKER or regex:PATTERN.
func ParseExtract(text string) (Extract, error) { return contract.ParseExtract(text) }
