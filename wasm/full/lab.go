package main

import "goldspan/engine"

// auditStepRequest names a step of the audit of a lab's own table.
type auditStepRequest struct {
	Pack pack
	Step string
}

// judgeReply adds the replay as text, for the page's editor.
type judgeReply struct {
	engine.JudgeResult
	Entries string `json:"entries"`
}

func init() {
	handleScripted("lab.score", func(in struct{ Pack pack }, s engine.Scorer) (engine.ScoreResult, error) {
		return engine.Score(in.Pack.Pack, s)
	})
	handle("lab.judge", func(in struct {
		Pack           pack
		Replay, Sample string
		// Entries stands in for a replay of the lab.
		Entries *file
	}) (judgeReply, error) {
		options := engine.JudgeOptions{Replay: in.Replay, Sample: in.Sample}
		if in.Entries != nil {
			options.File = &in.Entries.File
		}
		j, err := engine.Judge(in.Pack.Pack, options)
		return judgeReply{j, string(j.Entries)}, err
	})
	handle("lab.calibrate", func(in struct {
		Pack    pack
		Flipped []int
	}) (engine.Calibration, error) {
		return engine.CalibrateExample(in.Pack.Pack, in.Flipped)
	})
	handleScripted("lab.audit", func(in auditStepRequest, s engine.Scorer) (engine.Audit, error) {
		return engine.AuditLab(in.Pack.Pack, s, in.Step, engine.AuditOptions{})
	})
	handleScripted("lab.report", func(in auditStepRequest, s engine.Scorer) (string, error) {
		a, err := engine.AuditLab(in.Pack.Pack, s, in.Step, engine.AuditOptions{})
		if err != nil {
			return "", err
		}
		return string(a.Report()), nil
	})
	handleScripted("lab.gate", func(in struct {
		Pack       pack
		Regression string
	}, s engine.Scorer) (engine.GateResult, error) {
		return engine.Gate(in.Pack.Pack, s, in.Regression)
	})
}
