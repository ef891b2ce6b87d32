package table

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/problem"
)

// separators are tried in this order, and of two readings that are as good the earlier wins.
var separators = []byte{'\t', ',', ';', '|'}

// openDelimited works out the separator, the header and the quoting of a CSV or TSV.
func (t *Table) openDelimited(expect expected) error {
	l := t.bestLayout(expect)
	if len(l.records) == 0 {
		return t.explainNoHeader()
	}
	header := t.text[l.records[l.header].start:]
	l.dialect.padded = l.isPadded(t.text)
	l.dialect.guarded = header[0] == '"'
	if l.dialect.padded {
		l = findHeader(l.dialect, t.sample(l.dialect), expect)
	}
	if len(l.records) == 0 {
		return t.explainNoHeader()
	}
	t.Format = CSV
	if err := t.adopt(l, l.width()); err != nil {
		return err
	}
	if l.dialect.separator == '\t' {
		t.Format = TSV
		t.dialect.bare = header[0] != '"' && t.quotesAreText(len(l.names()))
	}
	return nil
}

func (t *Table) bestLayout(expect expected) layout {
	read := func(separator byte) layout {
		d := dialect{separator: separator}
		return findHeader(d, t.sample(d), expect)
	}
	if separator, ok := t.cutSeparatorLine(); ok {
		return read(separator)
	}
	var found []layout
	for _, separator := range separators {
		// A header that is not the first line has to prove itself, or prose with commas would pass for one.
		if l := read(separator); len(l.records) > 0 && len(l.names()) > 1 && (l.named || l.header == 0 || l.fit() > 0.8) {
			found = append(found, l)
		}
	}
	single := read(noSeparator)
	if len(found) == 0 {
		return single
	}
	best := slices.MaxFunc(found, func(a, b layout) int {
		return cmp.Or(cmp.Compare(a.score(), b.score()), cmp.Compare(a.tieBreak(), b.tieBreak()))
	})
	if single.named && !best.named {
		return single
	}
	return best
}

func (l layout) score() float64 {
	if l.named {
		return 1 + l.fit()
	}
	return l.fit()
}

// tieBreak prefers tabs, which prose does not hold, and then the reading with more columns.
func (l layout) tieBreak() int {
	if l.dialect.separator == '\t' {
		return maxColumns
	}
	return len(l.names())
}

// cutSeparatorLine reads the "sep=;" line that tells Excel the separator.
func (t *Table) cutSeparatorLine() (separator byte, ok bool) {
	end := nextLine(t.text, t.start)
	line := bytes.Trim(t.text[t.start:end], "\" \r\n")
	const prefix = "sep="
	if len(line) != len(prefix)+1 || !bytes.EqualFold(line[:len(prefix)], []byte(prefix)) {
		return 0, false
	}
	t.start = end
	return line[len(prefix)], true
}

// isPadded needs the space in the header and in every sampled row, so that an answer never loses its own.
func (l layout) isPadded(text []byte) bool {
	header := l.records[l.header]
	if !bytes.Contains(text[header.start:header.end], []byte{l.dialect.separator, ' '}) {
		return false
	}
	for _, r := range l.records[l.header:] {
		for _, cell := range r.cells[1:] {
			if cell != "" && cell[0] != ' ' && !bytes.Contains(text[r.start:r.end], []byte(`"`+strings.ReplaceAll(cell, `"`, `""`)+`"`)) {
				return false
			}
		}
	}
	return true
}

// quotesAreText tells a TSV without quoting from one that a spreadsheet wrote. One stray quote would
// swallow rows under the wrong reading, so the whole file decides, not a sample.
func (t *Table) quotesAreText(width int) bool {
	body := t.text[t.start:]
	if bytes.IndexByte(body, '"') < 0 {
		return true
	}
	wellFormed, doubled, multiline := surveyQuotes(body)
	if linesHaveWidth(body, width) {
		return !wellFormed || !doubled
	}
	return !multiline && (!wellFormed || !doubled)
}

// surveyQuotes reads a TSV as if it were quoted, as far as that works. It reports whether it works
// to the end, and whether a quoted cell held a doubled quote, or a tab or line break.
func surveyQuotes(body []byte) (wellFormed, doubled, multiline bool) {
	d := dialect{separator: '\t'}
	for pos := 0; pos < len(body); {
		f, stop, fault := d.scan(body, pos)
		if fault != nil || !f.quoted && body[pos] == '"' {
			return false, doubled, multiline
		}
		if f.quoted {
			doubled = doubled || f.escaped || f.start == f.end
			multiline = multiline || indexStop(body, f.start, '\t') < f.end
		}
		pos, _ = d.more(body, stop)
	}
	return true, doubled, multiline
}

func linesHaveWidth(body []byte, width int) bool {
	for pos := 0; pos < len(body); {
		end := indexStop(body, pos, '\n')
		if line := body[pos:end]; !isBlank(line) && bytes.Count(line, []byte{'\t'}) != width-1 {
			return false
		}
		pos = afterLineEnd(body, end)
	}
	return true
}

func (t *Table) explainNoHeader() error {
	content := bytes.TrimLeft(t.text[t.start:], whiteSpace)
	switch {
	case len(content) == 0:
		return errEmpty
	case content[0] == '"' && len(content) <= sampleBytes:
		return problem.Problem{Text: "the column names cannot be read: a quote in them is out of place", Hint: errAfterQuote.Hint}
	case len(content) <= sampleBytes:
		return errEmpty
	}
	return errEndlessLine
}

var errEndlessLine = problem.Problem{Code: limit.Code, Text: "the first line is longer than " + limit.Size(sampleBytes), Hint: "a table starts with a line of column names"}
