package main

import (
	"encoding/json"
	"errors"
	"math"

	"goldspan/engine"
)

type regradeRequest struct {
	runsRequest
	stretch
	Pack     pack
	Settings engine.RegradeOptions
	// Recorded picks the flips from one recorded verdict.
	Recorded string
}

func (in regradeRequest) run(log *openedLog, mostFlips int) (engine.Regrading, error) {
	in.Settings.Pack = in.Pack.Pack
	return log.runs.Regrade(in.Selection, in.Settings, mostFlips)
}

func regradeAll(log *openedLog, in regradeRequest) (engine.Regrading, error) {
	return in.run(log, math.MaxInt)
}

// regrading is a log's last regrading, done or under way. key stands for its request.
type regrading struct {
	*stepped
	key    string
	result engine.Regrading
	err    error
}

func (r *regrading) drop() {
	if r != nil {
		r.abandon()
	}
}

// watcher hears how far a regrading has got.
type watcher func(done float64)

func (w watcher) Reached(done float64) { w(done) }

// started finds the regrading that a request asks for, or begins it in place of the last.
func (in regradeRequest) started(log *openedLog) *regrading {
	key, _ := json.Marshal([]any{in.Selection, in.Settings, in.Pack.Pack}) // All three were read from JSON.
	if log.regrading == nil || log.regrading.key != string(key) {
		log.regrading.drop()
		r := &regrading{key: string(key), err: errors.New("the answers could not be regraded to their end")} // This stands if the grading panics.
		r.stepped = inSteps(func(reached func(float64)) {
			in.Settings.Watcher = watcher(reached)
			r.result, r.err = in.run(log, 0)
		})
		log.regrading = r
	}
	return log.regrading
}

func regradeStep(log *openedLog, in regradeRequest) (stepProgress, error) {
	r := in.started(log)
	return r.step(&r.err)
}

// regradePage regrades once for all the pages of flips.
func regradePage(log *openedLog, in regradeRequest) (engine.RegradeFigures, error) {
	r := in.started(log)
	r.finish()
	f, err := sole(r.result.Each(), r.err)
	if err == nil {
		f.Flips = f.List(in.Recorded, in.Offset, in.Count)
	}
	return f, err
}
