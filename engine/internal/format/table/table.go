// Package table reads the tables that people have: CSV, TSV, JSON, JSON Lines, xlsx and Markdown, told apart by content.
//
// The file's text is held once. A cursor ([Rows]) yields cells as views of that text and allocates
// nothing per row, and any row can be read again from its offset. Cells are never trimmed or retyped.
package table

import (
	"bytes"
	"fmt"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/archive"
	"goldspan/engine/internal/format/charset"
	"goldspan/engine/internal/format/fence"
)

// Format is the kind of file that a table came from.
type Format string

// The formats that Open reads.
const (
	CSV       Format = "CSV"
	TSV       Format = "TSV"
	JSON      Format = "JSON"
	JSONLines Format = "JSON Lines"
	XLSX      Format = "xlsx"
	Markdown  Format = "Markdown"
)

// Options settle what a file leaves open.
type Options struct {
	// Sheet names a workbook's sheet, or one of the lists of rows in a JSON object.
	// Without it, the first that has an Expect column is read.
	Sheet string
	// Expect lists the columns that the caller will look for. They help to tell the header
	// from title rows, and the data from a sheet of notes. None of them has to be there.
	Expect []string
}

// Table is an opened file. It is not safe for concurrent use.
type Table struct {
	Format Format
	// Encoding is one of the names in package charset.
	Encoding string
	// Columns holds the names in the file's order. In JSON it grows when a late row brings a new key.
	Columns []string
	// Sheet is the one of Sheets that was read. Both are empty for a file that holds one table only.
	Sheet  string
	Sheets []string

	text []byte
	// start is the offset of the first row.
	start   int
	dialect dialect
	// header is the line of column names as written, which comes again where files were joined.
	header []byte
	// keys maps a JSON key to its column. It is nil for every other format.
	keys map[string]int
	// surveyed is true once every column is known.
	surveyed bool
	notes    []string
}

// Open reads as far as the header. A fault in a later row is reported by [Rows.Err].
func Open(data []byte, o Options) (*Table, error) {
	if err := limit.CheckFile(int64(len(data))); err != nil {
		return nil, err
	}
	if archive.Is(data) {
		return openWorkbook(data, o)
	}
	text, encoding, err := charset.Decode(data)
	if err != nil {
		return nil, err
	}
	t := &Table{Encoding: encoding, text: text}
	if encoding == charset.Windows1252 {
		warning, _ := charset.Warning(data)
		t.note("Warning: %s.", warning.Text)
	}
	if start, end := fence.Body(text); start > 0 {
		t.text, t.start = text[:end], afterLineEnd(text[:end], start)
	}
	switch content := bytes.TrimLeft(t.text[t.start:], whiteSpace); {
	case len(content) == 0:
		err = errEmpty
	case isMarkup(content):
		err = problem.Problem{Text: "the file is a web page or XML, not a table", Hint: "export the data as CSV, JSON or xlsx"}
	case t.findJSON():
		err = t.openJSON(o)
	case len(content) > sampleBytes && !bytes.ContainsAny(content[:sampleBytes], "\r\n"):
		err = errEndlessLine
	case t.isMarkdown():
		err = t.openMarkdown()
	default:
		err = t.openDelimited(keysOf(o.Expect...))
	}
	if err == nil && o.Sheet != "" && t.Sheet == "" {
		err = problem.Problem{Text: fmt.Sprintf("the file is %s and has no sheets, so no sheet %s", t.Format, problem.Quote(o.Sheet))}
	}
	if err != nil {
		return nil, err
	}
	return t, nil
}

const whiteSpace = " \t\r\n"

var errEmpty = problem.Problem{Text: "the file is empty", Hint: "a table needs a row of column names, then a row for each record"}

func (t *Table) note(format string, args ...any) {
	t.notes = append(t.notes, fmt.Sprintf(format, args...))
}

func isMarkup(content []byte) bool {
	head := bytes.ToLower(content[:min(len(content), 16)])
	return bytes.HasPrefix(head, []byte("<!doctype")) || bytes.HasPrefix(head, []byte("<html")) || bytes.HasPrefix(head, []byte("<?xml"))
}

// nextLine is the offset after the end of the line that pos is in.
func nextLine(text []byte, pos int) int {
	return afterLineEnd(text, indexStop(text, pos, '\n'))
}

// afterLineEnd steps over the line end at pos, if the text goes that far.
func afterLineEnd(text []byte, pos int) int {
	if pos+1 < len(text) && text[pos] == '\r' && text[pos+1] == '\n' {
		return pos + 2
	}
	return min(pos+1, len(text))
}
