// Package engine grades short answers against contracts and audits evals.
//
// Each operation takes plain data and returns a plain struct whose JSON is what the command prints
// and what the page draws. Input that cannot be used gives an error, which [Refuse] turns into JSON.
package engine

import "goldspan/engine/internal/base/problem"

// Version is the engine's version, as reports state it.
const Version = "1.0.0"

// Status says how an operation ended. The command exits with 0, 1 or 2 to match.
type Status string

// The ways an operation can end.
const (
	OK      Status = "ok"
	Failed  Status = "failed"
	Invalid Status = "invalid"
)

// Outcome is embedded first in every operation's result.
type Outcome struct {
	Status Status `json:"status"`
}

// Ended returns the status of the result that embeds o.
func (o Outcome) Ended() Status { return o.Status }

func outcome(ok bool) Outcome {
	if ok {
		return Outcome{OK}
	}
	return Outcome{Failed}
}

// File is a user's file. Its kind is told from Data; Name only appears in messages.
type File struct {
	Name string
	Data []byte
}

// Problem is one fault in a user's input, with its place.
type Problem = problem.Problem

// Refusal is the result of an operation whose input cannot be used.
type Refusal struct {
	Outcome
	Error    string    `json:"error"`
	Problems []Problem `json:"problems"`
}

// Refuse describes an operation's error.
func Refuse(err error) Refusal {
	return Refusal{Outcome{Invalid}, err.Error(), problem.From(err)}
}
