package main

import (
	"iter"
	"time"
)

// stepped is long work that goes on a step at a time, so that the page can show its progress and give up on it.
type stepped struct {
	next func() (share float64, more bool)
	// abandon ends the work where it stands.
	abandon func()
}

// stepProgress is how far such work has got.
type stepProgress struct {
	Share float64 `json:"share"`
	Done  bool    `json:"done"`
}

// abandoned unwinds work that is no longer wanted.
type abandoned struct{}

// inSteps takes work that often tells what share of it is done.
func inSteps(work func(reached func(share float64))) *stepped {
	next, stop := iter.Pull(func(pause func(float64) bool) {
		defer func() {
			if cause := recover(); cause != nil && cause != (abandoned{}) {
				panic(cause)
			}
		}()
		due := time.Now().Add(stepTime)
		work(func(share float64) {
			if time.Now().Before(due) {
				return
			}
			if !pause(share) {
				panic(abandoned{})
			}
			due = time.Now().Add(stepTime)
		})
	})
	return &stepped{next, stop}
}

// step goes on for a moment. Once the work is done, it gives the error that the work left in result.
func (s *stepped) step(result *error) (stepProgress, error) {
	if share, more := s.next(); more {
		return stepProgress{Share: share}, nil
	}
	return stepProgress{1, true}, *result
}

func (s *stepped) finish() {
	for more := true; more; {
		_, more = s.next()
	}
}
