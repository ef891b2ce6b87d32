package main

import (
	"errors"
	"reflect"
	"runtime/debug"
	"slices"

	"goldspan/engine"
)

// runsRequest names a run's file or files, and the attempts of it that count. Every call carries all of
// that, so that a new worker can answer it too, and only the first call pays for the reading.
type runsRequest struct {
	File    *file              `json:"file,omitempty"`
	Files   []file             `json:"files"`
	Options engine.RunsOptions `json:"options"`
	engine.Selection
}

// openedLog is a log that has been read or is being read, and the last regrading of it.
type openedLog struct {
	files   []engine.File
	options engine.RunsOptions
	reading *stepped
	runs    *engine.Runs
	err     error

	regrading *regrading
}

// openedLogs holds the two that were used last, which is as many as a comparison needs.
var openedLogs []*openedLog

// largeLog is the size from which garbage is collected early. Wasm's memory never shrinks, and by
// default the heap may grow to twice what the file and its rows take.
const largeLog = 16 << 20

// start finds the log among the opened ones, or begins to read it.
func (in runsRequest) start() *openedLog {
	log, size := &openedLog{options: in.Options}, 0
	if in.File != nil {
		in.Files = append(in.Files, *in.File)
	}
	for _, f := range in.Files {
		log.files, size = append(log.files, f.File), size+len(f.Data)
	}
	if i := slices.IndexFunc(openedLogs, log.equals); i >= 0 {
		openedLogs[0], openedLogs[i] = openedLogs[i], openedLogs[0]
		return openedLogs[0]
	}
	if size > largeLog {
		debug.SetGCPercent(25)
	}
	log.err = errors.New("the file could not be read to its end") // This stands if the reading panics.
	log.reading = inSteps(func(reached func(float64)) { log.runs, log.err = engine.ReadRunFiles(log.files, log.options, reached) })
	if len(openedLogs) == 2 {
		openedLogs[1].reading.abandon()
		openedLogs[1].regrading.drop()
	}
	openedLogs = append([]*openedLog{log}, openedLogs[:min(len(openedLogs), 1)]...)
	return log
}

func (l *openedLog) equals(other *openedLog) bool {
	return reflect.DeepEqual(l.options, other.options) && slices.EqualFunc(l.files, other.files, func(a, b engine.File) bool {
		return a.Name == b.Name && len(a.Data) == len(b.Data) && (len(a.Data) == 0 || &a.Data[0] == &b.Data[0])
	})
}

// open reads the log to its end.
func (in runsRequest) open() (*openedLog, error) {
	log := in.start()
	log.reading.finish()
	return log, log.err
}

func init() {
	handle("runs.formats", func(struct{}) (string, error) { return engine.RunFormats(), nil })
	handle("runs.read", func(in runsRequest) (stepProgress, error) {
		log := in.start()
		return log.reading.step(&log.err)
	})
}
