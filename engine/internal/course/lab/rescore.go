package lab

import (
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/course/script"
)

// Cell names one attempt of the run table.
type Cell struct {
	Task    string `json:"task"`
	Attempt int    `json:"attempt"`
}

// Rescored is a finished attempt after a scorer has seen its stored answer.
type Rescored struct {
	Cell
	Given
	// Recorded is empty if no verdict was.
	Recorded string `json:"recorded,omitempty" ts:"Verdict"`
	// Verdict is unknown, and Fault says why, if the scorer gave none.
	Verdict string           `json:"verdict" ts:"Verdict"`
	Fault   *problem.Problem `json:"fault,omitempty"`
}

// Rescore puts the stored answer of each finished attempt through scorer.
func (l *Lab) Rescore(scorer script.Scorer) ([]Rescored, error) {
	cases := make([]Given, len(l.table.rows))
	for i, row := range l.table.rows {
		cases[i] = row.Given
	}
	replies, err := l.score(scorer, cases)
	if err != nil {
		return nil, err
	}
	rescored := make([]Rescored, len(replies))
	for i, row := range l.table.rows {
		rescored[i] = Rescored{row.Cell, row.Given, row.recorded, replies[i].Verdict, replies[i].Fault}
		if replies[i].Fault != nil {
			rescored[i].Verdict = unknown
		}
	}
	return rescored, nil
}
