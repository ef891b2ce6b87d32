package batch

import (
	"bytes"
	"strconv"
	"unicode/utf8"

	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/format/table"
)

// listReader turns a cell into the right answers or the options that it holds, reusing its memory from row to row.
type listReader struct {
	separator []byte
	// keepPlaces is for options, which are known by their place: a list of numbers is a list, and a null is kept.
	keepPlaces bool
	texts      [][]byte
	unescaped  []byte
	// listInText is true once a cell of text has been read as a list.
	listInText bool
}

// read returns views that are valid until the next call.
func (l *listReader) read(cell table.Cell) [][]byte {
	l.texts, l.unescaped = l.texts[:0], l.unescaped[:0]
	switch {
	case cell.Kind == table.List:
		l.readList(jsonscan.Value{Kind: table.List, Raw: cell.Bytes})
	case cell.Kind == table.Absent || cell.Kind == table.Object || cell.Kind == table.Number && isNaN(cell.Bytes):
	case l.readWrittenList(bytes.TrimSpace(cell.Bytes)):
		l.listInText = true
	case len(l.separator) > 0:
		for text := range bytes.SplitSeq(cell.Bytes, l.separator) {
			l.texts = append(l.texts, bytes.TrimSpace(text))
		}
	default:
		l.texts = append(l.texts, cell.Bytes)
	}
	return l.texts
}

// GoldsIn lists the right answers that a cell holds.
func GoldsIn(cell table.Cell) []string { return new(listReader).copies(cell) }

// copies is read for a caller that keeps the texts. It leaves out empty ones, unless their places count.
func (l *listReader) copies(cell table.Cell) (texts []string) {
	for _, text := range l.read(cell) {
		if len(text) > 0 || l.keepPlaces {
			texts = append(texts, string(text))
		}
	}
	return texts
}

// isNaN tells the missing value that Python writes for an empty cell.
func isNaN(number []byte) bool { return string(number) == "NaN" }

func (l *listReader) readList(list jsonscan.Value) {
	for v := range list.Elements() {
		if v.Kind == table.Text || v.Kind == table.Bool || v.Kind == table.Number && !isNaN(v.Raw) {
			l.texts = append(l.texts, v.Bytes(&l.unescaped))
		} else if l.keepPlaces {
			l.texts = append(l.texts, nil)
		}
	}
}

// readWrittenList reads a list of strings as JSON or Python puts it in a CSV: ["a", "b"] or ['a', 'b'].
// A list of numbers is left as text, since [0, 1] may well be the answer itself.
func (l *listReader) readWrittenList(text []byte) bool {
	if len(text) < 2 || text[0] != '[' || text[len(text)-1] != ']' {
		return false
	}
	if v, err := jsonscan.Parse(text, false); err == nil {
		l.readList(v)
		if l.keepPlaces || len(l.texts) == 0 || bytes.IndexByte(text, '"') >= 0 {
			return true
		}
	} else if l.readPythonStrings(string(text[1 : len(text)-1])) {
		return true
	}
	l.texts = l.texts[:0]
	return false
}

func (l *listReader) readPythonStrings(rest string) bool {
	for rest != "" {
		quote := rest[0]
		if rest = rest[1:]; quote == ',' || quote == ' ' || quote == '\n' {
			continue
		}
		if quote != '\'' && quote != '"' {
			return false
		}
		start := len(l.unescaped)
		for rest == "" || rest[0] != quote {
			r, _, tail, err := strconv.UnquoteChar(rest, quote)
			if err != nil {
				return false
			}
			l.unescaped, rest = utf8.AppendRune(l.unescaped, r), tail
		}
		l.texts, rest = append(l.texts, l.unescaped[start:]), rest[1:]
	}
	return len(l.texts) > 0
}
