package logs

import (
	"bytes"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/evals/runs"
	"goldspan/engine/internal/format/fence"
	"goldspan/engine/internal/format/jsonscan"
)

// document is a JSON text: one object, a list of them, or one a line.
type document struct {
	text   []byte
	isList bool
	// first is the first object, fault what stopped it from being read whole, and end where it ends.
	first record
	fault error
	end   int
	meter *meter
}

func open(text []byte) *document {
	text = unwrapped(text)
	d, s := &document{text: text}, scannerAt(text, 0)
	if d.isList = s.Peek() == jsonscan.Array; d.isList {
		s.Enter(jsonscan.Array)
	}
	d.fault = d.first.scan(&s)
	d.end = s.Pos()
	return d
}

// unwrapped blanks the comment lines or the code fence around JSON that was copied from somewhere, which keeps
// the line numbers. The reader of tables passes over those too, and would take the rows for a plain table's.
func unwrapped(text []byte) []byte {
	text = fence.Strip(text)
	var rest []byte
	start := 0
	for line := range bytes.Lines(text) {
		if rest = bytes.TrimSpace(line); len(rest) > 0 && rest[0] != '#' && !bytes.HasPrefix(rest, []byte("//")) {
			break
		}
		start += len(line)
	}
	if len(bytes.TrimSpace(text[:start])) == 0 || len(rest) == 0 || rest[0] != '{' && rest[0] != '[' {
		return text
	}
	return append(bytes.Repeat([]byte{'\n'}, bytes.Count(text[:start], []byte{'\n'})), text[start:]...)
}

// single requires that the first object is sound and all that there is.
func (d *document) single() error {
	if d.fault != nil {
		return d.fault
	}
	s := scannerAt(d.text, d.end)
	return s.End()
}

// rows hands over each object of the document, and places the first fault on its row and line.
func (d *document) rows(use func(*record) error) error {
	s := scannerAt(d.text, 0)
	if !d.isList {
		more := func() bool { s.Peek(); return s.Pos() < len(d.text) }
		return d.eachRow(&s, more, use)
	}
	s.Enter(jsonscan.Array)
	if err := d.eachRow(&s, s.NextElement, use); err != nil {
		return err
	}
	return s.End()
}

// rowsOf is rows for a list inside the document. Anything but a list has none.
func (d *document) rowsOf(list value, use func(*record) error) error {
	if list.Kind != jsonscan.Array {
		return nil
	}
	// A value is a view of the text, so their capacities differ by its offset.
	s := scannerAt(d.text, cap(d.text)-cap(list.Raw))
	s.Enter(jsonscan.Array)
	return d.eachRow(&s, s.NextElement, use)
}

func (d *document) eachRow(s *jsonscan.Scanner, more func() bool, use func(*record) error) error {
	var r record
	for n := 1; more(); n++ {
		s.Peek()
		start := s.Pos()
		if n%meterRows == 0 {
			d.meter.reach(float64(start) / float64(len(d.text)))
		}
		err := r.scan(s)
		if err == nil && n > limit.Rows {
			err = runs.ErrTooMany
		}
		if err == nil {
			err = use(&r)
		}
		if err != nil {
			p := problem.From(err)[0]
			if p.Row = n; p.Line == 0 {
				p.Line = bytes.Count(d.text[:start], []byte{'\n'}) + 1
			}
			return p
		}
	}
	return nil
}
