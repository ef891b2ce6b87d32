// Package lab holds the exercises of an eval lab: fixed checks for a scorer, replays of a judge,
// kept changes to test, and a gate. A pack's "lab" key describes one, and [Read] checks it.
package lab

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/course/script"
	"goldspan/engine/internal/evals/calibrate"
	"goldspan/engine/internal/format/tree"
)

// The verdicts.
const (
	pass    = "pass"
	fail    = "fail"
	unknown = "unknown"
)

// Lab is a checked lab. Each part is optional; an exercise whose part is absent says so.
type Lab struct {
	// Inputs names what a scorer is given before the answer.
	Inputs []string
	// Starter is the script that a learner begins with, and Reference its repair.
	Starter, Reference string
	// Samples are what a judge can be tried on.
	Samples []Sample

	questions []question
	checks    []Check
	example   []calibrate.Row
	replays   []Replay
	gate      *gate
	table     *table
	source    *tree.Node
}

// MarshalJSON writes the lab as its author did.
func (l *Lab) MarshalJSON() ([]byte, error) { return l.source.MarshalJSON() }

// Inputs maps the name of each input to its value, as JSON.
type Inputs map[string]json.RawMessage

// String gives the inputs as in: status="failed".
func (in Inputs) String() string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(in)) {
		parts = append(parts, name+"="+string(in[name]))
	}
	return strings.Join(parts, " ")
}

func (in Inputs) equal(other Inputs) bool {
	return maps.EqualFunc(in, other, func(a, b json.RawMessage) bool { return slices.Equal(a, b) })
}

// Given is what a scorer or a judge is shown. A missing answer is null.
type Given struct {
	Inputs Inputs          `json:"inputs"`
	Answer json.RawMessage `json:"answer"`
}

// question ties inputs to the pack's item whose contract says what is right for them.
type question struct {
	item   string
	inputs Inputs
}

// InputsFor returns the inputs that go with a pack's item, in the order in which a scorer takes them.
func (l *Lab) InputsFor(item string) (args script.Args, ok bool) {
	i := slices.IndexFunc(l.questions, func(q question) bool { return q.item == item })
	if i < 0 {
		return nil, false
	}
	return l.inOrder(l.questions[i].inputs), true
}

func (l *Lab) itemFor(inputs Inputs) string {
	if i := slices.IndexFunc(l.questions, func(q question) bool { return q.inputs.equal(inputs) }); i >= 0 {
		return l.questions[i].item
	}
	return ""
}

func (l *Lab) inOrder(inputs Inputs) script.Args {
	args := make(script.Args, len(l.Inputs))
	for i, name := range l.Inputs {
		args[i] = inputs[name]
	}
	return args
}

// Params names the arguments of score.
func (l *Lab) Params() []string { return append(slices.Clone(l.Inputs), "answer") }

func (l *Lab) score(scorer script.Scorer, cases []Given) ([]script.Reply, error) {
	calls := make([]script.Args, len(cases))
	for i, c := range cases {
		calls[i] = append(l.inOrder(c.Inputs), c.Answer)
	}
	return scorer.Score(l.Params(), calls)
}

// needs names the key of a lab that each kind of lesson step works on.
var needs = map[string][]string{
	"score":       {"starter", "checks"},
	"judge":       {"samples", "replays"},
	"calibrate":   {"calibration"},
	"headline":    {"runs"},
	"rescore":     {"runs", "reference"},
	"earned":      {"runs", "reference"},
	"denominator": {"runs", "reference"},
	"passk":       {"runs", "reference"},
	"gate":        {"gate", "starter", "reference"},
}

// Supports returns an error if the lab, which may be nil, lacks a part that the exercise needs.
func (l *Lab) Supports(exercise string) error {
	if l == nil {
		return problem.Problem{Text: exercise + " needs a pack with a lab", Hint: `add the key "lab"; docs/lab.md describes it`}
	}
	keys, known := needs[exercise]
	if !known {
		return problem.Problem{Text: "a lab has no exercise " + problem.Quote(exercise), Hint: "choose from " + strings.Join(slices.Sorted(maps.Keys(needs)), ", ")}
	}
	for _, key := range keys {
		if l.source.Get(key) == nil {
			return problem.Problem{Text: exercise + " needs the key " + problem.Quote(key) + " in the pack's lab"}
		}
	}
	return nil
}
