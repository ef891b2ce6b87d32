package engine

import (
	"time"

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

// Suggesting is [Suggest] in steps, so that its progress can be shown and it can be given up.
type Suggesting struct {
	job  *suggest.Job
	lang string
}

// SuggestProgress counts the questions that are done. Suggestion is there once they all are.
type SuggestProgress struct {
	Done       int         `json:"done"`
	Total      int         `json:"total"`
	Suggestion *Suggestion `json:"suggestion,omitempty"`
}

// StartSuggesting reads a table of marked answers. Call [Suggesting.Step] until it gives the suggestion.
func StartSuggesting(answers File, o SuggestOptions) (*Suggesting, error) {
	job, err := suggest.Start(answers.Data, o)
	if err != nil {
		return nil, problem.InFile(answers.Name, err)
	}
	return &Suggesting{job, o.Lang}, nil
}

// Total counts the questions.
func (s *Suggesting) Total() int { return s.job.Total() }

// Step learns whole questions, at least one, until the time is up.
func (s *Suggesting) Step(budget time.Duration) (SuggestProgress, error) {
	done := s.job.Step()
	for end := time.Now().Add(budget); done < s.Total() && time.Now().Before(end); {
		done = s.job.Step()
	}
	if done < s.Total() {
		return SuggestProgress{Done: done, Total: s.Total()}, nil
	}
	suggestion, err := suggestionOf(s.job.Result(), s.lang)
	return SuggestProgress{done, done, &suggestion}, err
}

// Suggest proposes a short contract for each item, from answers that a person has marked.
// The same marks give the same pack.
func Suggest(answers File, o SuggestOptions) (Suggestion, error) {
	s, err := StartSuggesting(answers, o)
	for err == nil {
		var p SuggestProgress
		if p, err = s.Step(time.Minute); p.Suggestion != nil {
			return *p.Suggestion, err
		}
	}
	return Suggestion{}, err
}

func suggestionOf(result suggest.Result, lang string) (Suggestion, error) {
	s := Suggestion{Outcome: outcome(result.HeldOut != nil), Result: result}
	if len(result.Contracts) == 0 {
		return s, nil
	}
	text, err := PackYAML(&Pack{Format: pack.Format, Title: "Suggested contracts", Lang: lang, Items: result.Contracts})
	if err == nil {
		s.YAML = string(text)
		s.Pack, err = pack.Read(text)
	}
	return s, err
}
