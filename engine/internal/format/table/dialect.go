package table

import (
	"bytes"
	"encoding/binary"
	"math/bits"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/base/swar"
)

// noSeparator is the separator of a table with one column: a byte that UTF-8 never holds.
const noSeparator = 0xFF

// dialect is how a delimited file writes its cells.
type dialect struct {
	separator byte
	// bare is true where a quote is a character like any other, as in many a TSV.
	bare bool
	// padded is true where a space follows every separator and belongs to no cell.
	padded bool
	// guarded is true for a file that looks like the work of [AppendHeader] and [AppendCell].
	guarded bool
	// bareIsNull is true in a workbook's text, where a cell without quotes has no value.
	bareIsNull bool
}

var (
	errUnclosed = &problem.Problem{
		Text: "a quote opens a cell here and is never closed",
		Hint: `the file may be cut off; a quote inside a quoted cell is written twice, as ""`,
	}
	errAfterQuote = &problem.Problem{
		Text: "a quoted cell that starts here has text after its closing quote",
		Hint: `put the whole cell in quotes, and write each quote inside it twice, as ""`,
	}
)

// scan finds the cell that starts at pos. It returns the offset of the separator or line end after it.
func (d *dialect) scan(text []byte, pos int) (f field, stop int, fault *problem.Problem) {
	if d.padded && pos > 0 && pos < len(text) && text[pos] == ' ' && text[pos-1] == d.separator {
		pos++
	}
	if pos < len(text) && text[pos] == '"' && !d.bare {
		return d.scanQuoted(text, pos)
	}
	stop = indexStop(text, pos, d.separator)
	return field{start: pos, end: stop, kind: Text}, stop, nil
}

func (d *dialect) scanQuoted(text []byte, pos int) (f field, stop int, fault *problem.Problem) {
	f = field{start: pos + 1, end: pos + 1, kind: Text, quoted: true}
	for {
		i := bytes.IndexByte(text[f.end:], '"')
		if i < 0 {
			return field{}, len(text), errUnclosed
		}
		if f.end += i; f.end+1 == len(text) || text[f.end+1] != '"' {
			break
		}
		f.end, f.escaped = f.end+2, true
	}
	for stop = f.end + 1; stop < len(text) && text[stop] == ' '; {
		stop++
	}
	if stop == len(text) || text[stop] == d.separator || text[stop] == '\n' || text[stop] == '\r' {
		if d.guarded && text[f.start] == guard && needsGuard(text[f.start+1:f.end]) {
			f.start++
		}
		return f, stop, nil
	}
	// A typed cell such as `"Emma" by Austen` has one reading as long as its quotes hold no separator.
	if stop = indexStop(text, pos, d.separator); stop > f.end {
		return field{start: pos, end: stop, kind: Text}, stop, nil
	}
	return field{}, stop, errAfterQuote
}

// more reports whether another cell of the same record follows stop, and gives the offset to go on from.
func (d *dialect) more(text []byte, stop int) (next int, more bool) {
	if stop < len(text) && text[stop] == d.separator {
		return stop + 1, true
	}
	return afterLineEnd(text, stop), false
}

func (d *dialect) countRecords(text []byte) (n int) {
	for pos := 0; pos < len(text); {
		_, stop, _ := d.scan(text, pos)
		var more bool
		if pos, more = d.more(text, stop); !more {
			n++
		}
	}
	return n
}

// indexStop is the offset of the first separator or line end from pos on, or len(text).
// It tests eight bytes at a time, because each turn of a loop is costly as wasm.
func indexStop(text []byte, pos int, separator byte) int {
	separators := uint64(separator) * swar.Ones
	for ; pos+8 <= len(text); pos += 8 {
		w := binary.LittleEndian.Uint64(text[pos:])
		a, b, c := w^separators, w^'\n'*swar.Ones, w^'\r'*swar.Ones
		if found := ((a-swar.Ones)&^a | (b-swar.Ones)&^b | (c-swar.Ones)&^c) & swar.Highs; found != 0 {
			return pos + bits.TrailingZeros64(found)>>3
		}
	}
	for pos < len(text) && text[pos] != separator && text[pos] != '\n' && text[pos] != '\r' {
		pos++
	}
	return pos
}

func appendUndoubled(dst, cell []byte) []byte {
	for {
		i := bytes.IndexByte(cell, '"')
		if i < 0 {
			return append(dst, cell...)
		}
		dst, cell = append(dst, cell[:i+1]...), cell[i+2:]
	}
}

func isBlank(cell []byte) bool {
	for _, c := range cell {
		if c != ' ' && c != '\t' {
			return false
		}
	}
	return true
}

// Separator is the character that divides the cells of a CSV or TSV file.
func (t *Table) Separator() byte { return t.dialect.separator }
