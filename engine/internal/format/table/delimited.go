package table

import (
	"bytes"
	"fmt"

	"goldspan/engine/internal/base/problem"
)

// readRecord reads the next record of a delimited file that is not empty.
func (r *Rows) readRecord() bool {
	for r.pos < len(r.t.text) {
		if r.offset = r.pos; r.passRepeatedHeader() {
			continue
		}
		cells, filled, fault := r.scanRecord()
		switch width := len(r.fields); {
		case fault != nil:
			return r.fail(*fault)
		case filled > width:
			return r.fail(problem.Problem{
				Text: fmt.Sprintf("the row has %d cells, but the header has %d", filled, width),
				Hint: fmt.Sprintf("put quotes around a cell that holds %q", r.t.dialect.separator),
			})
		case filled == 0 && (width > 1 || !r.fields[0].quoted):
			r.stamp++
			r.emptyRows++
		case cells < width:
			return r.completeShortRow(cells)
		default:
			return true
		}
	}
	return false
}

func (r *Rows) passRepeatedHeader() bool {
	text, header := r.t.text, r.t.header
	rest, repeated := bytes.CutPrefix(bytes.TrimPrefix(text[r.pos:], []byte("\ufeff")), header)
	if !repeated || header == nil || len(rest) > 0 && rest[0] != '\r' && rest[0] != '\n' {
		return false
	}
	r.pos = afterLineEnd(text, len(text)-len(rest))
	r.repeatedHeaders++
	return true
}

// scanRecord counts the record's cells, and those up to the last that is not blank.
func (r *Rows) scanRecord() (cells, filled int, fault *problem.Problem) {
	text, d := r.t.text, &r.t.dialect
	for more := true; more; {
		f, stop, fault := d.scan(text, r.pos)
		if fault != nil {
			return 0, 0, fault
		}
		if cells < len(r.fields) {
			f.stamp = r.stamp
			r.fields[cells] = f
			if d.bareIsNull && !f.quoted && f.end > f.start {
				r.fields[cells].kind, r.fields[cells].end = Null, f.start
			}
		}
		if cells++; !isBlank(text[f.start:f.end]) {
			filled = cells
		}
		if cells > maxColumns {
			return 0, 0, &errTooWide
		}
		r.pos, more = d.more(text, stop)
	}
	return cells, filled, nil
}

// completeShortRow accepts the row that a typist ended early, and refuses the one that a failed copy did.
func (r *Rows) completeShortRow(cells int) bool {
	if r.t.Format == XLSX {
		for i := cells; i < len(r.fields); i++ {
			r.fields[i] = field{stamp: r.stamp, kind: Text}
		}
		return true
	}
	if last := r.t.text[r.pos-1]; last != '\n' && last != '\r' && r.shortRows == 0 {
		return r.fail(problem.Problem{
			Text: fmt.Sprintf("the file ends after %d of the row's %d cells, as if cut off", cells, len(r.fields)),
			Hint: "save or copy the file again; if the row is whole, end it with a line break",
		})
	}
	if r.shortRows++; r.shortRows == 1 {
		r.firstShort = r.number
	}
	return true
}
