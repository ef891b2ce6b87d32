package main

import (
	"time"

	"goldspan/engine"
)

// stepTime is how long the worker grades before it reports progress and can be told to stop.
const stepTime = 100 * time.Millisecond

type (
	gradingRequest struct{ Job job[*engine.Grading] }
	exportRequest  struct{ Job job[engine.Export] }
)

// page is a request for part of a list.
type page struct{ From, Count int }

// answerFiles is one file of answers, or several. A zip stands for its members.
type answerFiles struct {
	File  *file `json:"file,omitempty"`
	Files []file
}

func (in answerFiles) all() (all []engine.File) {
	if in.File != nil {
		all = engine.Unpack(in.File.File)
	}
	for _, f := range in.Files {
		all = append(all, engine.Unpack(f.File)...)
	}
	return all
}

type listing[T any] struct {
	Rows  []T `json:"rows"`
	Total int `json:"total"`
}

func init() {
	handle("table.preview", func(in struct {
		File   file
		Sheet  string
		Expect []string
	}) (engine.TablePreview, error) {
		return engine.PreviewTable(in.File.File, in.Sheet, in.Expect...)
	})
	handleBytes("table.csv", func(in struct {
		Columns []string
		Rows    [][]string
	}) ([]byte, error) {
		return engine.WriteCSV(in.Columns, in.Rows)
	})
	handle("grading.plan", func(in struct {
		answerFiles
		Pack  pack
		Sheet string
	}) (engine.GradingPlan, error) {
		return engine.PlanGradingFiles(in.all(), engine.GradingOptions{Pack: in.Pack.Pack, Sheet: in.Sheet})
	})
	handle("grading.kinds", func(in struct{ Files []file }) ([]engine.Kind, error) {
		kinds := make([]engine.Kind, len(in.Files))
		for i, f := range in.Files {
			kinds[i] = engine.KindOf(f.File)
		}
		return kinds, nil
	})
	handle("grading.start", func(in struct {
		answerFiles
		Pack    pack
		Options engine.GradingOptions
	}) (int, error) {
		in.Options.Pack = in.Pack.Pack
		g, err := engine.StartGradingFiles(in.all(), nil, in.Options)
		if err != nil {
			return 0, err
		}
		return keep(g), nil
	})
	handle("grading.held", func(in struct{ Job int }) (bool, error) { return jobs[in.Job] != nil, nil })
	handle("grading.step", func(in gradingRequest) (engine.Progress, error) { return in.Job.Value.Step(stepTime) })
	handle("grading.summary", func(in gradingRequest) (engine.GradingSummary, error) { return in.Job.Value.Summary(), nil })
	handle("grading.answers", func(in struct {
		gradingRequest
		page
		Filter engine.AnswerFilter
	}) (listing[engine.GradedAnswer], error) {
		rows, total, err := in.Job.Value.Answers(in.Filter, in.From, in.Count)
		return listing[engine.GradedAnswer]{rows, total}, err
	})
	handle("grading.answer", func(in struct {
		gradingRequest
		Index int
	}) (engine.GradedAnswer, error) {
		return in.Job.Value.Answer(in.Index)
	})
	handleBytes("grading.report", func(in gradingRequest) ([]byte, error) { return in.Job.Value.Report(), nil })
	handle("grading.export", func(in struct {
		gradingRequest
		Format, Item string
	}) (int, error) {
		x, err := in.Job.Value.ExportItem(in.Format, in.Item)
		if err != nil {
			return 0, err
		}
		return keep(x), nil
	})
	handleBytes("export.next", func(in exportRequest) ([]byte, error) { return in.Job.Value.Next(), nil })
	handle("export.progress", func(in exportRequest) (float64, error) { return in.Job.Value.Progress(), nil })
}
