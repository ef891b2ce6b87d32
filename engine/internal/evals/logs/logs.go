// Package logs reads other tools' eval logs into run tables, and tells them apart by content.
//
// A log is data: nothing that it names is opened or run. Each reader passes over the text with a
// scanner and keeps only what an audit shows, so no tree of the file is ever built.
package logs

import (
	"bytes"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/evals/runs"
	"goldspan/engine/internal/format/archive"
	"goldspan/engine/internal/format/charset"
)

// The formats, beside [runs.Format].
const (
	Inspect   = "Inspect"
	Promptfoo = "promptfoo"
	LMEval    = "lm-evaluation-harness"
	HumanEval = "HumanEval"
	TauBench  = "tau-bench"
	Plain     = "plain table"
)

// Log is a file's attempts, with a table for each scorer, filter, prompt and provider.
type Log struct {
	Format string
	// Title is what the file says was run, if it says.
	Title string
	// Groups holds at least one table, and each declares at least one attempt.
	Groups []*runs.Table
}

// Options settle what a file leaves open.
type Options struct {
	// Limits apply to Goldspan's own run table.
	runs.Limits
	// The rest apply to a plain table: a workbook's sheet, and columns with unusual names.
	Sheet         string `json:"sheet"`
	TaskColumn    string `json:"task_column"`
	AttemptColumn string `json:"attempt_column"`
	ResultColumn  string `json:"result_column"`
}

func (o Options) namesColumns() bool { return o.TaskColumn+o.AttemptColumn+o.ResultColumn != "" }

// Read reads a run table, a log or a plain table.
func Read(data []byte, o Options) (*Log, error) {
	log, err := read(data, o)
	if err != nil {
		return nil, err
	}
	if len(log.Groups) == 0 || log.Groups[0].Declared() == 0 {
		return nil, problem.Problem{Text: "the file reads as " + log.Format + ", but holds and declares no attempts"}
	}
	return log, nil
}

func read(data []byte, o Options) (*Log, error) {
	if isInspectArchive(data) {
		return readInspectArchive(data)
	}
	if archive.Is(data) {
		return readPlain(data, o)
	}
	text, _, err := charset.Decode(data)
	if err != nil {
		return nil, err
	}
	d := open(text)
	if reader := d.reader(); reader != nil && !o.namesColumns() {
		return reader(d, o)
	}
	return readPlain(data, o)
}

// Is reports whether a file is meant for [Read], even if it is faulty. It reads no further than the first record.
func Is(data []byte) bool {
	if isInspectArchive(data) {
		return true
	}
	text, _, err := charset.Decode(data)
	return err == nil && open(text).reader() != nil || isPlain(data)
}

// reader picks by the keys of the first object, as far as they could be read. It is nil for a plain table.
func (d *document) reader() func(*document, Options) (*Log, error) {
	switch has := d.first.has; {
	case !d.isList && d.isRunTable():
		return readRunTable
	case has("eval") && has("version", "status", "samples"):
		return readInspect
	case has("doc_id") && has("resps", "filtered_resps"):
		return readLMEval
	case has("results") && has("n-shot", "configs", "versions"):
		return refuse("this is the summary that lm-evaluation-harness writes, which holds no attempts",
			"run it with --log_samples, and use a samples_*.jsonl file")
	case has("evalId", "shareableUrl") && has("results"), has("results") && d.holdsPromptfooRows(), isPromptfooRow(&d.first):
		return readPromptfoo
	case has("task_id") && has("reward") && has("traj", "info"):
		return readTauBench
	case has("task_id") && has("passed") && has("result", "completion") && !has(attemptNames...) && !has(groupNames...):
		return readHumanEval
	case has("task_id") && has("completion") && !has(resultNames...):
		return refuse("these HumanEval samples have not been scored",
			"run evaluate_functional_correctness, and use the *_results.jsonl that it writes")
	}
	return nil
}

// isRunTable also knows one that lacks a part. A row of answers may have a "protocol" too, and any table may be wrapped in "rows".
func (d *document) isRunTable() bool {
	has := d.first.has
	if has("protocol") {
		return has("rows") || !has("task", "answer")
	}
	row := firstOf(d.first.get("rows"))
	return has("rows") && (len(row.keys) == 0 && d.fault == nil || row.has("recorded", "state"))
}

func readRunTable(d *document, o Options) (*Log, error) {
	t, err := runs.Read(d.text, o.Limits)
	return &Log{Format: runs.Format, Groups: []*runs.Table{t}}, err
}

func refuse(text, hint string) func(*document, Options) (*Log, error) {
	return func(*document, Options) (*Log, error) { return nil, problem.Problem{Text: text, Hint: hint} }
}

// brief keeps the first line of a message, cut short.
func brief(text []byte, most int) string {
	line, _, _ := bytes.Cut(bytes.TrimSpace(text), []byte("\n"))
	line = bytes.TrimSpace(line)
	if len(line) <= most {
		return string(line)
	}
	return string(bytes.ToValidUTF8(line[:most], nil)) + "…"
}
