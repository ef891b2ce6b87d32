package main

import "goldspan/engine"

func init() {
	handle("suggest.start", func(in struct {
		File file
		engine.SuggestOptions
	}) (suggestJob, error) {
		s, err := engine.StartSuggesting(in.File.File, in.SuggestOptions)
		if err != nil {
			return suggestJob{}, err
		}
		return suggestJob{Job: keep(s), Total: s.Total()}, nil
	})
	handle("suggest.step", func(in struct{ Job job[*engine.Suggesting] }) (engine.SuggestProgress, error) {
		return in.Job.Value.Step(stepTime)
	})
}

// suggestJob is work that has started. The page releases Job when it has the suggestion, or to give up.
type suggestJob struct {
	Job   int `json:"job"`
	Done  int `json:"done"`
	Total int `json:"total"`
}
