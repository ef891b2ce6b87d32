package engine

import (
	"goldspan/engine/internal/author/suggest"
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/course/pack"
)

type (
	// SuggestOptions name the parts of a table of marked answers.
	SuggestOptions = suggest.Options
	// SuggestedItem tells what was learnt for one item.
	SuggestedItem = suggest.Item
)

// Suggestion is a proposed pack with the evidence for it. It has failed if no item has enough marks to test its contract.
type Suggestion struct {
	Outcome
	// Pack is nil if no answer is marked as a pass.
	Pack *Pack `json:"pack"`
	// YAML is the pack as a file.
	YAML string `json:"yaml"`
	suggest.Result
}

// Suggest proposes a short contract for each item, from answers that a person has marked.
// The same marks give the same pack.
func Suggest(answers File, o SuggestOptions) (Suggestion, error) {
	result, err := suggest.Propose(answers.Data, o)
	if err != nil {
		return Suggestion{}, problem.InFile(answers.Name, err)
	}
	s := Suggestion{Outcome: outcome(result.HeldOut != nil), Result: result}
	if len(result.Contracts) == 0 {
		return s, nil
	}
	text, err := PackYAML(&Pack{Format: pack.Format, Title: "Suggested contracts", Items: result.Contracts})
	if err == nil {
		s.YAML = string(text)
		s.Pack, err = pack.Read(text)
	}
	return s, err
}
