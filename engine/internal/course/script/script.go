// Package script runs scorers: Starlark programs that define score(...) and return a verdict.
//
// A script can reach no file, clock or network, and each call has a budget of steps. Steps bound
// neither the time nor the memory of a built-in, so a [Scorer] makes its calls in a [Sandbox] that
// a watchdog can throw away. Only what runs inside the sandbox uses [Run].
package script

import (
	"encoding/json"
	"fmt"
	"time"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/problem"
)

const (
	// SourceBytes bounds a script.
	SourceBytes = 64 << 10
	// Depth bounds a script's syntax tree.
	Depth = 200
	// Steps bounds the interpreter's steps in one call.
	Steps = 500_000
	// Time is what a watchdog allows one call.
	Time = 2 * time.Second
	// MemoryBytes is what a watchdog allows a sandbox.
	MemoryBytes = 256 * limit.MB
	// A script's other calls are given up once it has been stopped this often in a row, or in all.
	mostStopsInARow, mostStops = 3, 10
)

// Args are the arguments of one call, as JSON. An empty one is None.
type Args []json.RawMessage

// Reply is the outcome of one call: a verdict or a fault.
type Reply struct {
	Verdict string           `json:"verdict,omitempty"`
	Fault   *problem.Problem `json:"fault,omitempty"`
	// Printed is the start of what the call printed.
	Printed string `json:"printed,omitempty"`
}

// Batch is the work for a sandbox.
type Batch struct {
	Source string `json:"source"`
	Calls  []Args `json:"calls"`
}

// Stop says why a sandbox was thrown away.
type Stop string

// The reasons to stop.
const (
	OutOfTime   Stop = "time"
	OutOfMemory Stop = "memory"
	Crashed     Stop = "crash"
)

// Transcript is a sandbox's replies, in order. If it has fewer than there were calls, Stop says
// what became of the next.
type Transcript struct {
	Replies []Reply `json:"replies"`
	Stop    Stop    `json:"stop,omitempty"`
}

// Sandbox gives each call of a batch to [Run], within [Time] and [MemoryBytes].
// An error means that the sandbox itself failed, not the script.
type Sandbox func(Batch) (Transcript, error)

// Unguarded is the sandbox with no watchdog, for scripts that are trusted.
func Unguarded(b Batch) (Transcript, error) {
	var t Transcript
	for _, args := range b.Calls {
		t.Replies = append(t.Replies, Run(b.Source, args))
	}
	return t, nil
}

// Scorer is a script and the place to run it.
type Scorer struct {
	// Name appears in messages.
	Name    string
	Source  string
	Sandbox Sandbox
}

// Score makes each call and returns one reply for each. params names the arguments.
// A script that cannot be compiled is an error; a call that goes wrong is only that reply's fault.
func (s Scorer) Score(params []string, calls []Args) ([]Reply, error) {
	if err := Check(s.Source, params); err != nil {
		return nil, problem.InFile(s.Name, err)
	}
	replies := make([]Reply, 0, len(calls))
	stops, inARow := 0, 0
	for len(replies) < len(calls) {
		if stops == mostStops || inARow == mostStopsInARow {
			replies = append(replies, faulty(fmt.Sprintf("not run: the watchdog had stopped the script %d times", stops), ""))
			continue
		}
		t, err := s.Sandbox(Batch{s.Source, calls[len(replies):]})
		if err != nil {
			return nil, err
		}
		if len(t.Replies) > 0 {
			inARow = 0
		}
		if replies = append(replies, t.Replies...); len(replies) < len(calls) {
			replies, stops, inARow = append(replies, t.Stop.reply()), stops+1, inARow+1
		}
	}
	return replies[:len(calls)], nil
}

func (s Stop) reply() Reply {
	switch s {
	case OutOfTime:
		return faulty(fmt.Sprintf("the watchdog stopped the script after %v seconds", Time.Seconds()), "look for a built-in working through something huge")
	case OutOfMemory:
		return faulty(fmt.Sprintf("the watchdog stopped the script at %d MB of memory", MemoryBytes/limit.MB), "look for a string or list that grows without end")
	}
	return faulty("the script crashed its interpreter and was stopped", "look for a value that is huge or very deeply nested")
}

func faulty(text, hint string) Reply {
	return Reply{Fault: &problem.Problem{Text: text, Hint: hint}}
}
