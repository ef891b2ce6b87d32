package main

import "goldspan/engine"

type calibrateRequest struct {
	File file
	engine.CalibrateOptions
}

type guessRequest struct {
	File  file
	Sheet string
}

func calibrate(in calibrateRequest) (engine.Calibration, error) {
	return engine.Calibrate(in.File.File, in.CalibrateOptions)
}

func init() {
	handle("calibrate", calibrate)
	handle("calibrate.guess", func(in guessRequest) (engine.CalibrateOptions, error) {
		return engine.GuessCalibrateOptions(in.File.File, in.Sheet)
	})
	handleBytes("calibrate.report", func(in calibrateRequest) ([]byte, error) {
		c, err := calibrate(in)
		return c.Report(), err
	})
	handleBytes("calibrate.rows", func(in calibrateRequest) ([]byte, error) {
		c, err := calibrate(in)
		return c.CSV(), err
	})
}
