package xlsx

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/progress"
)

// merge is a cell that stands for several rows of one column. Only its top row holds the value.
type merge struct {
	column, top, bottom int
	// field is the value as a field of CSV, once the top row has been read.
	field []byte
}

// readMerges lists a sheet's merged cells by their top row. They stand after all its rows.
// A cell that is merged across columns counts for the first, so that a title stays one cell.
func readMerges(member string, sheet []byte) (merges []merge, err error) {
	end := bytes.LastIndex(sheet, []byte("sheetData>"))
	tail := sheet[max(end, 0):]
	from, to := bytes.Index(tail, []byte("mergeCells")), bytes.LastIndex(tail, []byte("mergeCells>"))
	if from < 0 || to <= from {
		return nil, nil
	}
	err = walk(member, slices.Concat([]byte("<"), tail[from:to], []byte("mergeCells>")), new(progress.Meter), func(e *element) error {
		if first, last, _ := bytes.Cut(e.raw("ref"), []byte(":")); e.opens("mergeCell") && rowNumber(last) > rowNumber(first) {
			merges = append(merges, merge{column: columnNumber(first, 0), top: rowNumber(first), bottom: rowNumber(last)})
		}
		return nil
	})
	slices.SortFunc(merges, func(a, b merge) int { return cmp.Or(a.top-b.top, a.column-b.column) })
	return merges, err
}

func rowNumber(reference []byte) int {
	n, _ := strconv.Atoi(string(bytes.TrimLeft(reference, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")))
	return n
}

// startMerge keeps the field that was just written, if its cell is the top of a merge.
func (s *sheetReader) startMerge(field []byte) {
	for len(s.merges) > 0 && cmp.Or(s.merges[0].top-s.row, s.merges[0].column-s.column) <= 0 {
		m := s.merges[0]
		if s.merges = s.merges[1:]; m.top == s.row && m.column == s.column {
			m.field = bytes.Clone(field)
			at, covered := slices.BinarySearchFunc(s.filling, m, func(a, b merge) int { return a.column - b.column })
			if !covered {
				s.filling = slices.Insert(s.filling, at, m)
			}
		}
	}
}

// fillBefore repeats the merged cells that reach this row, up to a column.
func (s *sheetReader) fillBefore(column int) {
	at, _ := slices.BinarySearchFunc(s.filling, s.written+1, func(m merge, column int) int { return m.column - column })
	for _, m := range s.filling[at:] {
		if m.column >= column || len(s.out) > limit.FileBytes {
			return
		}
		s.moveTo(m.column)
		s.out = append(s.out, m.field...)
	}
}
