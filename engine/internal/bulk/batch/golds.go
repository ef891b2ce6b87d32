package batch

import (
	"bytes"
	"strconv"
	"unicode/utf8"

	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/format/table"
)

// goldReader turns a cell into the right answers that it holds, reusing its memory from row to row.
type goldReader struct {
	separator []byte
	golds     [][]byte
	unescaped []byte
	// listInText is true once a cell of text has been read as a list.
	listInText bool
}

// read returns views that are valid until the next call.
func (g *goldReader) read(cell table.Cell) [][]byte {
	g.golds, g.unescaped = g.golds[:0], g.unescaped[:0]
	switch {
	case cell.Kind == table.List:
		g.readList(jsonscan.Value{Kind: table.List, Raw: cell.Bytes})
	case cell.Kind == table.Object || cell.Kind == table.Number && isNaN(cell.Bytes):
	case g.readWrittenList(bytes.TrimSpace(cell.Bytes)):
		g.listInText = true
	case len(g.separator) > 0:
		for gold := range bytes.SplitSeq(cell.Bytes, g.separator) {
			g.golds = append(g.golds, bytes.TrimSpace(gold))
		}
	default:
		g.golds = append(g.golds, cell.Bytes)
	}
	return g.golds
}

// isNaN tells the missing value that Python writes for an empty cell.
func isNaN(number []byte) bool { return string(number) == "NaN" }

func (g *goldReader) readList(list jsonscan.Value) {
	for v := range list.Elements() {
		if v.Kind == table.Text || v.Kind == table.Bool || v.Kind == table.Number && !isNaN(v.Raw) {
			g.golds = append(g.golds, v.Bytes(&g.unescaped))
		}
	}
}

// readWrittenList reads a list of strings as JSON or Python puts it in a CSV: ["a", "b"] or ['a', 'b'].
// A list of numbers is left as text, since [0, 1] may well be the answer itself.
func (g *goldReader) readWrittenList(text []byte) bool {
	if len(text) < 2 || text[0] != '[' || text[len(text)-1] != ']' {
		return false
	}
	if v, err := jsonscan.Parse(text, false); err == nil {
		g.readList(v)
		if len(g.golds) == 0 || bytes.IndexByte(text, '"') >= 0 {
			return true
		}
	} else if g.readPythonStrings(string(text[1 : len(text)-1])) {
		return true
	}
	g.golds = g.golds[:0]
	return false
}

func (g *goldReader) readPythonStrings(rest string) bool {
	for rest != "" {
		quote := rest[0]
		if rest = rest[1:]; quote == ',' || quote == ' ' || quote == '\n' {
			continue
		}
		if quote != '\'' && quote != '"' {
			return false
		}
		start := len(g.unescaped)
		for rest == "" || rest[0] != quote {
			r, _, tail, err := strconv.UnquoteChar(rest, quote)
			if err != nil {
				return false
			}
			g.unescaped, rest = utf8.AppendRune(g.unescaped, r), tail
		}
		g.golds, rest = append(g.golds, g.unescaped[start:]), rest[1:]
	}
	return len(g.golds) > 0
}
