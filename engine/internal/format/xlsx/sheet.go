package xlsx

import (
	"strconv"
	"strings"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/archive"
)

// maxColumn is XFD, the last column that a sheet can have.
const maxColumn = 16_384

// CSV returns a sheet with one record for each of its rows from row 1, and the cells of the widest.
// A record ends at its last cell that has a value.
func (w *Workbook) CSV(sheet int) (text []byte, width int, err error) {
	s := sheetReader{book: w}
	err = w.walk(w.sheets[sheet].member, s.visit)
	return s.out, s.width, err
}

type sheetReader struct {
	book  *Workbook
	out   []byte
	width int
	// row and column are the cell being read, and written the last column of the row that is in out. All count from 1.
	row, column, written int

	kind, style, value string
	inline             richText
}

func (s *sheetReader) visit(e *element) error {
	s.inline.add(e)
	switch {
	case e.opens("row"):
		return s.startRow(e.attr("r"))
	case e.closes("row"):
		s.out = append(s.out, '\n')
	case e.opens("c"):
		s.kind, s.style, s.value = e.attr("t"), e.attr("s"), ""
		s.column = columnNumber(e.attr("r"), s.column+1)
	case e.closes("v"):
		s.value = string(e.text)
	case e.closes("c"):
		return s.endCell()
	}
	return nil
}

func (s *sheetReader) startRow(reference string) error {
	row, err := strconv.Atoi(reference)
	if err != nil {
		row = s.row + 1
	}
	if row <= s.row || row > limit.Rows+1 {
		return s.damaged("its rows are out of order, or past the limit of 2,000,000")
	}
	s.out = append(s.out, strings.Repeat("\n", row-s.row-1)...)
	s.row, s.column, s.written = row, 0, 0
	return nil
}

func (s *sheetReader) endCell() error {
	text, err := s.cellText()
	if err != nil || text == "" {
		return err
	}
	if s.column <= s.written || s.column > maxColumn {
		return s.damaged("its cells are out of order")
	}
	for range s.column - max(s.written, 1) {
		s.out = append(s.out, ',')
	}
	s.out = append(append(append(s.out, '"'), strings.ReplaceAll(text, `"`, `""`)...), '"')
	s.written, s.width = s.column, max(s.width, s.column)
	// Many cells can share one long string, so the text can outgrow the file.
	if len(s.out) > limit.FileBytes {
		return archive.TooLarge
	}
	return nil
}

func (s *sheetReader) cellText() (string, error) {
	inline := s.inline.take()
	switch {
	case s.value == "":
		return inline, nil
	case s.kind == "s":
		i, err := strconv.Atoi(s.value)
		if err != nil || i < 0 || i >= len(s.book.shared) {
			return "", s.damaged("a cell refers to text that is not there")
		}
		return s.book.shared[i], nil
	case s.kind == "b" && s.value == "0":
		return "FALSE", nil
	case s.kind == "b":
		return "TRUE", nil
	case s.kind == "" || s.kind == "n":
		return s.book.showNumber(s.value, s.style), nil
	}
	return unescape(s.value), nil
}

func (s *sheetReader) damaged(how string) error {
	return problem.Problem{Text: "the sheet is damaged: " + how, Line: s.row, Hint: "open it in a spreadsheet and save it again"}
}

// columnNumber reads the letters of a reference such as "AB12". A cell may leave its reference out.
func columnNumber(reference string, otherwise int) int {
	n := 0
	for i := 0; i < len(reference) && reference[i]-'A' < 26 && n <= maxColumn; i++ {
		n = n*26 + int(reference[i]-'A') + 1
	}
	if n == 0 {
		return otherwise
	}
	return n
}
