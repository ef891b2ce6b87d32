package main

import (
	"encoding/json"
	"errors"

	"goldspan/engine"
)

// labelling is a request's field that holds the handle of a grading whose groups are ready.
type labelling struct{ *engine.Labelling }

func (l *labelling) UnmarshalJSON(data []byte) error {
	var grading job[*engine.Grading]
	if err := json.Unmarshal(data, &grading); err != nil {
		return err
	}
	if l.Labelling, _ = grading.Value.StepGroups(0); l.Labelling == nil {
		return errors.New("the answers have not been grouped yet")
	}
	return nil
}

type (
	markingRequest struct {
		Job  labelling
		View engine.MarkingView
	}
	groupsRequest struct {
		markingRequest
		page
	}
)

func init() {
	handle("marks.key", func(in gradingRequest) (string, error) { return in.Job.Value.Identity(), nil })
	handle("groups.step", func(in gradingRequest) (engine.Progress, error) {
		_, progress := in.Job.Value.StepGroups(stepTime)
		return progress, nil
	})
	handle("groups.list", func(in groupsRequest) ([]engine.AnswerGroup, error) {
		return in.Job.List(in.View, in.From, in.Count), nil
	})
	handle("groups.unmarked", func(in groupsRequest) (int, error) { return in.Job.NextUnmarkedIn(in.View, in.From), nil })
	handle("groups.items", func(in struct {
		Job  labelling
		Most int
	}) ([]string, error) {
		return in.Job.Items(in.Most), nil
	})
	handle("marks.set", func(in struct {
		markingRequest
		Index int
		Label string
	}) (engine.AnswerMark, error) {
		return in.Job.MarkIn(in.View, in.Index, in.Label)
	})
	handle("marks.apply", func(in struct {
		Job   labelling
		Marks []engine.AnswerMark
	}) (int, error) {
		return in.Job.Apply(in.Marks), nil
	})
	handle("marks.restore", func(in struct {
		Job    labelling
		Stores []engine.MarkStore
	}) ([]engine.MarkStore, error) {
		return in.Job.Restore(in.Stores), nil
	})
	handle("marks.read", func(in struct {
		Job  labelling
		File file
	}) ([]engine.AnswerMark, error) {
		return in.Job.ReadMarks(in.File.File)
	})
	handle("marks.tally", func(in markingRequest) (engine.MarkTally, error) { return in.Job.TallyOf(in.View), nil })
}
