package bank

import "goldspan/engine/internal/base/problem"

// Loss names a question that did not cross from one format to another, or not all of it.
type Loss struct {
	Name   string `json:"name"`
	Reason string `json:"reason"`
	// File is the archive's member or the workbook's sheet that holds the question.
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
	// Row counts a table's data rows from 1.
	Row int `json:"row,omitempty"`
}

// Problem words the loss as a fault of the file.
func (l Loss) Problem() problem.Problem {
	text := problem.Quote(l.Name) + ": " + l.Reason
	if l.File != "" {
		text = "in " + problem.Quote(l.File) + ", " + text
	}
	return problem.Problem{Text: text, Line: l.Line, Row: l.Row, Code: "left_out"}
}

// Losses is what a conversion could not carry over. Neither list is nil.
type Losses struct {
	// LeftOut lists the questions that are missing.
	LeftOut []Loss `json:"left_out"`
	// Changed lists the questions that are there but lost something, once for each thing.
	Changed []Loss `json:"changed"`
}

// NoLosses is where a conversion starts.
func NoLosses() Losses { return Losses{LeftOut: []Loss{}, Changed: []Loss{}} }

// Record adds what a question lost, and reports whether it crossed at all.
func (l *Losses) Record(q *Question) bool {
	if q.Fault != "" {
		l.LeftOut = append(l.LeftOut, Loss{Name: q.Title(), Reason: q.Fault, File: q.File, Line: q.Line})
		return false
	}
	for _, change := range q.Changes {
		l.Changed = append(l.Changed, Loss{Name: q.Title(), Reason: change, File: q.File, Line: q.Line})
	}
	return true
}

// Report says what came in from a file, and what did not.
type Report struct {
	// Format is "pack", "page", "sheet", or the name of a bank's format.
	Format string `json:"format"`
	// Imported counts the questions that came in.
	Imported int `json:"imported"`
	Losses
	// Notes tell, in sentences, what was passed over or assumed in the file as a whole.
	Notes []string `json:"notes"`
}

// NewReport is the report of a file from which nothing is lost yet.
func NewReport(format string, imported int) Report {
	return Report{Format: format, Imported: imported, Losses: NoLosses(), Notes: []string{}}
}
