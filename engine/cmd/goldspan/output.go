package main

import (
	"bytes"
	"encoding/json"
	"io"
	"slices"

	"goldspan/engine"
	"goldspan/engine/internal/base/problem"
)

// output is a command's result in both its forms. Only one of them is ever written.
type output struct {
	status engine.Status
	json   func(io.Writer) error
	text   func(io.Writer) error
}

// present is the output of a result that is small enough to encode in one piece.
func present(result interface{ Ended() engine.Status }, text func(io.Writer)) output {
	return output{
		status: result.Ended(),
		json:   func(w io.Writer) error { return writeJSON(w, result) },
		text:   func(w io.Writer) error { text(w); return nil },
	}
}

func (o output) write(w io.Writer, asJSON bool) error {
	switch {
	case asJSON && disk.stdout != nil:
		return problem.Problem{Code: "same_output", Text: "a file and --json cannot both go to standard output", Hint: "give the file a name"}
	case disk.stdout != nil:
		_, err := w.Write(disk.stdout)
		return err
	case asJSON:
		return o.json(w)
	}
	return o.text(plainWriter{w})
}

// warningsWriter adds "warnings" to the JSON object that is written through it, which may come in pieces.
type warningsWriter struct {
	w        io.Writer
	warnings problem.List
}

func (ww *warningsWriter) Write(piece []byte) (int, error) {
	whole := piece
	if rest, opens := bytes.CutPrefix(piece, []byte("{")); opens && ww.warnings != nil {
		list, _ := json.MarshalIndent(ww.warnings, "  ", "  ") // Problems hold only strings and whole numbers.
		whole, ww.warnings = slices.Concat([]byte("{\n  \"warnings\": "), list, []byte(","), rest), nil
	}
	_, err := ww.w.Write(whole)
	return len(piece), err
}

func writeJSON(w io.Writer, v any) error {
	enc := json.NewEncoder(w)
	enc.SetEscapeHTML(false)
	enc.SetIndent("", "  ")
	return enc.Encode(v)
}
