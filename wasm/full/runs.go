package main

import (
	"encoding/json"

	"goldspan/engine"
)

// stretch picks a page of a long list.
type stretch struct{ Offset, Count int }

// onLog makes an operation of work on the log that a request names.
func onLog[In interface{ open() (*openedLog, error) }, Out any](work func(*openedLog, In) (Out, error)) func(In) (Out, error) {
	return func(in In) (out Out, err error) {
		log, err := in.open()
		if err != nil {
			return out, err
		}
		return work(log, in)
	}
}

// asHTML makes an operation that gives a result's report.
func asHTML[In any, Out interface{ Report() []byte }](run func(In) (Out, error)) func(In) ([]byte, error) {
	return func(in In) ([]byte, error) {
		out, err := run(in)
		if err != nil {
			return nil, err
		}
		return out.Report(), nil
	}
}

// asJSON makes an operation that gives a result as the command prints it.
func asJSON[In, Out any](run func(In) (Out, error)) func(In) ([]byte, error) {
	return func(in In) ([]byte, error) {
		out, err := run(in)
		if err != nil {
			return nil, err
		}
		return json.MarshalIndent(out, "", "  ")
	}
}

// sole is the figures of the one group that the page shows at a time.
func sole[T any](groups []*T, err error) (figures T, _ error) {
	if err == nil && len(groups) != 1 {
		err = engine.Problem{Code: "several_groups", Text: "the log has several groups, which are never pooled", Hint: "pick one"}
	}
	if err != nil {
		return figures, err
	}
	return *groups[0], nil
}

// groupAudit is one group's audit, with what its log is.
type groupAudit struct {
	Format string `json:"format"`
	Title  string `json:"title,omitempty"`
	engine.AuditFigures
}

func auditLog(log *openedLog, in runsRequest) (engine.Audit, error) {
	return log.runs.Audit(engine.AuditOptions{Selection: in.Selection})
}

func auditGroup(log *openedLog, in runsRequest) (groupAudit, error) {
	a, err := auditLog(log, in)
	figures, err := sole(a.Each(), err)
	return groupAudit{a.Format, a.Title, figures}, err
}

type attemptsRequest struct {
	runsRequest
	stretch
	Query engine.AttemptQuery
}

type compareRequest struct {
	First  runsRequest `ts:"Operations[\"runs.audit\"][\"request\"]"`
	Second runsRequest `ts:"Operations[\"runs.audit\"][\"request\"]"`
	stretch
}

func compareLogs(in compareRequest) (engine.Comparison, error) {
	var sides [2]engine.Compared
	for i, side := range []runsRequest{in.First, in.Second} {
		log, err := side.open()
		if err != nil {
			return engine.Comparison{}, err
		}
		sides[i] = engine.Compared{Runs: log.runs, Selection: side.Selection}
	}
	return engine.Compare(sides[0], sides[1])
}

// comparePage cuts each list down to what the page shows.
func comparePage(in compareRequest) (engine.CompareFigures, error) {
	c, err := compareLogs(in)
	f, err := sole(c.Each(), err)
	f.Changed = cutOut(f.Changed, in.stretch)
	f.First.Only, f.Second.Only = cutOut(f.First.Only, stretch{Count: in.Count}), cutOut(f.Second.Only, stretch{Count: in.Count})
	return f, err
}

func cutOut[T any](all []T, s stretch) []T {
	return all[min(s.Offset, len(all)):min(s.Offset+s.Count, len(all))]
}

func init() {
	handle("runs.groups", onLog(func(log *openedLog, _ runsRequest) ([]engine.RunGroup, error) { return log.runs.Groups(), nil }))
	handle("runs.audit", onLog(auditGroup))
	handle("runs.grid", onLog(func(log *openedLog, in attemptsRequest) (engine.Grid, error) {
		return log.runs.Grid(in.Selection, in.Query, in.Offset, in.Count)
	}))
	handle("runs.attempts", onLog(func(log *openedLog, in attemptsRequest) (engine.Attempts, error) {
		return log.runs.Attempts(in.Selection, in.Query, in.Offset, in.Count)
	}))
	handle("runs.regrade.step", onLog(regradeStep))
	handle("runs.regrade", onLog(regradePage))
	handle("runs.compare", comparePage)
	handleBytes("runs.audit.html", asHTML(onLog(auditLog)))
	handleBytes("runs.audit.json", asJSON(onLog(auditLog)))
	handleBytes("runs.regrade.html", asHTML(onLog(regradeAll)))
	handleBytes("runs.regrade.json", asJSON(onLog(regradeAll)))
	handleBytes("runs.compare.html", asHTML(compareLogs))
	handleBytes("runs.compare.json", asJSON(compareLogs))
}
