package engine

import (
	"time"

	"goldspan/engine/internal/bulk/batch"
	"goldspan/engine/internal/bulk/class"
)

type (
	// Learner is how one learner did.
	Learner = class.Learner
	// LearnerRow is a learner with a cell for each question.
	LearnerRow = class.Row
	// ClassQuestion is what a class made of one question.
	ClassQuestion = class.Question
	// WrongAnswer is the wrong answers to one question that say the same.
	WrongAnswer = batch.WrongAnswer
)

// StepClass looks through a finished grading for about the given time, for each learner's totals and each
// question's commonest wrong answers. Once that is done the summary has them.
func (g *Grading) StepClass(budget time.Duration) Progress {
	if g.class == nil {
		g.class = class.New(g.job)
	}
	done := g.class.Step(budget)
	return Progress{g.class.Progress(), done}
}

// Questions lists what was made of each question. It is empty until [Grading.StepClass] is done.
func (g *Grading) Questions() []ClassQuestion {
	if !g.class.Ready() {
		return []ClassQuestion{}
	}
	return g.class.Questions(g.sample.Marks())
}

// Grid returns up to count learners from a place on, by name or with the highest score first. Each has
// a cell for the first so many of [Grading.Questions].
func (g *Grading) Grid(byScore bool, from, count, questions int) []LearnerRow {
	if !g.class.Ready() {
		return []LearnerRow{}
	}
	return g.class.Grid(g.sample.Marks(), byScore, from, count, questions)
}
