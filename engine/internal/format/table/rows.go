package table

import (
	"fmt"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/charset"
	"goldspan/engine/internal/format/jsonscan"
)

// Rows is a cursor over a table's rows. It passes over empty rows and stops at one that it cannot read.
//
//	for rows.Next() { ... rows.Cell(column) ... }
//	return rows.Err()
type Rows struct {
	t *Table
	// offset is where the current row starts, and pos where the next is looked for.
	offset, pos int
	number      int
	err         error
	done        bool

	// fields is indexed by column. An entry belongs to the current row only if it bears the current stamp,
	// so that a row with few of many keys costs no clearing.
	fields []field
	stamp  uint32
	// unescaped holds those cells of the current row that are not a plain view of the text.
	unescaped []byte

	scanner jsonscan.Scanner
	shape   []joint

	shortRows, firstShort int
	// emptyRows counts those since the last row that was read, and gaps those that a row has followed.
	emptyRows, gaps, repeatedHeaders int
	// lineAt and linesBefore let Line carry on from its last answer.
	lineAt, linesBefore int
}

// field is where a cell stands in the text.
type field struct {
	start, end int
	stamp      uint32
	kind       Kind
	quoted     bool
	escaped    bool
}

// Rows returns a new cursor, placed before the first row.
func (t *Table) Rows() *Rows {
	r := &Rows{t: t, pos: t.start, fields: make([]field, len(t.Columns))}
	r.scanner.AllowNaN = true
	return r
}

// Next moves to the next row. When it returns false, ask Err.
func (r *Rows) Next() bool {
	if r.done {
		return false
	}
	r.number++
	found := r.read()
	if found && r.number > limit.Rows {
		found = r.fail(limit.Split("the table has more than " + limit.Count(limit.Rows) + " rows"))
	}
	if found {
		r.gaps, r.emptyRows = r.gaps+r.emptyRows, 0
	} else {
		r.number--
		r.done = true
	}
	return found
}

// Reread moves to a row that some cursor has read before, by its Offset.
func (r *Rows) Reread(offset int) {
	// No comma is due before it, and if it is short it has been accepted as such.
	r.pos, r.number, r.shortRows = offset, 1, 1
	r.read()
}

func (r *Rows) read() bool {
	r.stamp++
	r.unescaped = r.unescaped[:0]
	if r.t.keys != nil {
		return r.readObject()
	}
	return r.readRecord()
}

// Cell returns the current row's cell in a column, which may be [None].
func (r *Rows) Cell(column int) Cell {
	if uint(column) >= uint(len(r.fields)) {
		return Cell{}
	}
	f := &r.fields[column]
	raw := r.t.text[f.start:f.end]
	switch {
	case f.stamp != r.stamp:
		return Cell{}
	case !f.escaped:
		return Cell{f.kind, raw}
	case r.t.keys != nil:
		quoted := jsonscan.Value{Kind: Text, Escaped: true, Raw: r.t.text[f.start-1 : f.end+1]}
		return Cell{Text, quoted.Bytes(&r.unescaped)}
	}
	start := len(r.unescaped)
	r.unescaped = appendUndoubled(r.unescaped, raw)
	return Cell{Text, r.unescaped[start:]}
}

// Number counts the rows read so far, so the first row after the header is 1.
func (r *Rows) Number() int { return r.number }

// Offset is the current row's place, for Reread. It fits 32 bits.
func (r *Rows) Offset() int { return r.offset }

// Progress is the share of the file that has been read, from 0 to 1.
func (r *Rows) Progress() float64 { return float64(r.pos) / float64(len(r.t.text)) }

// Line is the line on which the current row starts, or in a workbook the sheet's own row number.
func (r *Rows) Line() int {
	if r.offset < r.lineAt {
		r.lineAt, r.linesBefore = 0, 0
	}
	between := r.t.text[r.lineAt:r.offset]
	if r.t.Format == XLSX {
		r.linesBefore += r.t.dialect.countRecords(between)
	} else {
		r.linesBefore += charset.Line(between, len(between)) - 1
	}
	r.lineAt = r.offset
	return r.linesBefore + 1
}

// Problem places a fault on the current row.
func (r *Rows) Problem(text, hint string) problem.Problem {
	return problem.Problem{Text: text, Hint: hint, Row: r.number, Line: r.Line()}
}

// Err tells why Next stopped before the end of the table, or is nil.
func (r *Rows) Err() error { return r.err }

// Notes says in sentences what was passed over or assumed up to here. Show them to the user.
func (r *Rows) Notes() []string {
	notes := append([]string{}, r.t.notes...)
	if r.shortRows > 0 {
		notes = append(notes, fmt.Sprintf("Rows with fewer cells than the header: %d, the first being row %d. Their last cells count as missing.",
			r.shortRows, r.firstShort))
	}
	if r.repeatedHeaders > 0 {
		notes = append(notes, fmt.Sprintf("Rows that repeat the column names: %d. They were passed over.", r.repeatedHeaders))
	}
	// With one column, an empty line may have been meant as a blank cell.
	if r.gaps > 0 && len(r.fields) == 1 {
		notes = append(notes, fmt.Sprintf(`Empty lines between rows: %d. They were passed over; write "" for a blank cell.`, r.gaps))
	}
	return notes
}

func (r *Rows) fail(p problem.Problem) bool {
	p.Row, p.Line = r.number, r.Line()
	r.err = p
	return false
}
