package main

import "goldspan/engine"

func init() {
	handle("class.step", func(in gradingRequest) (engine.Progress, error) { return in.Job.Value.StepClass(stepTime), nil })
	handle("class.questions", func(in gradingRequest) ([]engine.ClassQuestion, error) { return in.Job.Value.Questions(), nil })
	handle("class.grid", func(in struct {
		gradingRequest
		page
		ByScore   bool `json:"by_score"`
		Questions int
	}) ([]engine.LearnerRow, error) {
		return in.Job.Value.Grid(in.ByScore, in.From, in.Count, in.Questions), nil
	})
}
