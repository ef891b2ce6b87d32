package engine

import (
	"encoding/json"

	"goldspan/engine/internal/base/report"
	"goldspan/engine/internal/evals/calibrate"
	"goldspan/engine/internal/stats/agreement"
)

type (
	// CalibrateOptions name the two columns to compare.
	CalibrateOptions = calibrate.Options
	// MarkedRow is a row with its label and the judge's verdict.
	MarkedRow = calibrate.Row
	// VerdictWords are a table's own words for a pass and a fail.
	VerdictWords = agreement.Words
)

// Calibration is how far a judge agrees with reference labels.
type Calibration struct {
	Outcome
	calibrate.Result
	// Example holds all the rows of a lab's worked example.
	Example []MarkedRow `json:"example,omitempty"`
}

// Calibrate compares two columns of verdicts in a table.
func Calibrate(answers File, o CalibrateOptions) (Calibration, error) {
	result, err := calibrate.File(answers.Name, answers.Data, o)
	return Calibration{Outcome: outcome(true), Result: result}, err
}

// GuessCalibrateOptions proposes the two columns of a table to compare. Without a sheet it picks one.
func GuessCalibrateOptions(answers File, sheet string) (CalibrateOptions, error) {
	return calibrate.Guess(answers.Name, answers.Data, sheet)
}

// CalibrateExample works through the example of a pack's lab, with the judge's verdict reversed on
// each row that flipped numbers, from 1. A nil pack is the built-in lab.
func CalibrateExample(pack *Pack, flipped []int) (Calibration, error) {
	_, l, err := labOf(pack, "calibrate")
	if err != nil {
		return Calibration{}, err
	}
	rows := l.Example(flipped)
	data, err := json.Marshal(rows)
	return Calibration{outcome(true), calibrate.Rows(rows, report.Fingerprint("the lesson's example", data)), rows}, err
}

// Report returns the calibration as one HTML file that runs no script.
func (c Calibration) Report() []byte { return c.Document(Version).HTML() }
