package main

import (
	"flag"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"goldspan/engine"
	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/evals/runs"
)

// runsFlags are what audit, regrade and compare have in common.
type runsFlags struct {
	options   engine.RunsOptions
	selection engine.Selection
	report    string
}

func declareRunsFlags(flags *flag.FlagSet) *runsFlags {
	f := new(runsFlags)
	flags.StringVar(&f.selection.Group, "group", "", "pick one scorer, filter, prompt or provider by `NAME`, a part of it, or its number")
	flags.IntVar(&f.selection.Declare.Total, "total", 0, "declare that the run owed `N` attempts in all")
	flags.IntVar(&f.selection.Declare.Tasks, "tasks", 0, "declare that the run owed `N` tasks")
	flags.IntVar(&f.selection.Declare.Attempts, "attempts", 0, "declare that the run owed `N` attempts at each task")
	flags.IntVar(&f.options.MaxTasks, "max-tasks", limit.Tasks, "let a run table declare up to `N` tasks")
	flags.IntVar(&f.options.MaxAttempts, "max-attempts", limit.Attempts, "let a run table declare up to `N` attempts a task")
	flags.StringVar(&f.options.Sheet, "sheet", "", "the `NAME` of the workbook's sheet that holds a plain table")
	flags.StringVar(&f.options.TaskColumn, "task-column", "", "the `NAME` of a plain table's task column")
	flags.StringVar(&f.options.AttemptColumn, "attempt-column", "", "the `NAME` of a plain table's attempt column")
	flags.StringVar(&f.options.ResultColumn, "result-column", "", "the `NAME` of a plain table's result column")
	flags.StringVar(&f.report, "report", "", "also write an HTML report to `FILE`")
	return f
}

func (f *runsFlags) read(path string) (*engine.Runs, error) {
	file, err := readFile(path)
	if err != nil {
		return nil, err
	}
	return engine.ReadRuns(file, f.options)
}

// save writes the report of a result, if one was asked for.
func (f *runsFlags) save(result interface{ Report() []byte }) error {
	if f.report == "" {
		return nil
	}
	return writeFile(f.report, result.Report())
}

// writeGroupHead sets one of several groups apart.
func writeGroupHead(w io.Writer, name string, i, groups int) {
	if groups > 1 {
		fmt.Fprintf(w, "\n== group %d of %d: %s\n", i+1, groups, harmless(name))
	}
}

func writeRunNotes(w io.Writer, notes []runs.Note) {
	if len(notes) > 0 {
		fmt.Fprintln(w)
	}
	for _, note := range notes {
		fmt.Fprintln(w, "note:", note.Text)
	}
}

// harmless quotes a log's text if it could move a terminal's cursor or break a line.
func harmless(text string) string {
	if strings.ContainsFunc(text, unicode.IsControl) {
		return strconv.Quote(text)
	}
	return text
}
