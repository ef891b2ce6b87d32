package table

import (
	"bytes"
	"slices"
	"strings"
)

const (
	// sampleRecords and sampleBytes bound what is read to find the separator and the header.
	sampleRecords = 60
	sampleBytes   = 1 << 20
	// maxTitleRows bounds the rows with text in them that may stand above the header.
	maxTitleRows = 20
)

// record is a sampled row that is not empty.
type record struct {
	cells      []string
	filled     int
	start, end int
}

// layout is one reading of the top of a delimited file.
type layout struct {
	dialect dialect
	records []record
	// header indexes records.
	header int
	// named is true if the header holds a column that the caller expects.
	named bool
}

// sample reads the first records under d. It stops early at one that is faulty or runs past the sample.
func (t *Table) sample(d dialect) (records []record) {
	pos := len(t.text) - len(bytes.TrimLeft(t.text[t.start:], "\r\n"))
	text := t.text[:min(len(t.text), pos+sampleBytes)]
	for pos < len(text) && len(records) < sampleRecords {
		rec := record{start: pos}
		for more := true; more; {
			f, stop, fault := d.scan(text, pos)
			if fault != nil || stop >= len(text) && len(text) < len(t.text) {
				return records
			}
			cell := text[f.start:f.end]
			if f.escaped {
				cell = appendUndoubled(nil, cell)
			}
			if rec.cells = append(rec.cells, string(cell)); !isBlank(cell) {
				rec.filled++
			}
			pos, more = d.more(text, stop)
		}
		if rec.end = pos; rec.filled > 0 {
			records = append(records, rec)
		}
	}
	return records
}

// findHeader takes the first record that is about as full as most. If that one has no expected name,
// it takes one that has, provided that all above it are thinner, as titles are, or that it has several.
func findHeader(d dialect, records []record, expect expected) layout {
	l := layout{dialect: d, records: records}
	if len(records) == 0 {
		return l
	}
	top := records[:min(len(records), maxTitleRows+1)]
	usual := usualFilled(records)
	l.header = max(0, slices.IndexFunc(top, func(r record) bool {
		// A data frame leaves the name of its index column blank.
		return r.filled*2 > usual || r.cells[0] == "" && r.filled == usual-1
	}))
	if l.named = expect.in(top[l.header]) > 0; l.named {
		return l
	}
	fullest := 0
	for i, r := range top {
		if (r.filled > fullest || usual == 1) && expect.in(r) > 0 || r.filled >= usual && isHeading(records[i:], expect) {
			l.header, l.named = i, true
			break
		}
		fullest = max(fullest, r.filled)
	}
	return l
}

// expected is the set of names that a caller will look for, by their [Key].
type expected map[string]bool

func keysOf(names ...string) expected {
	keys := make(expected, len(names))
	for _, name := range names {
		if key := Key(name); key != "" {
			keys[key] = true
		}
	}
	return keys
}

// in counts the cells of a record that are such names.
func (e expected) in(r record) (n int) {
	var key []byte
	for _, cell := range r.cells {
		if key = AppendKey(key[:0], cell); e[string(key)] {
			n++
		}
	}
	return n
}

var commonNames = keysOf("id", "name", "question")

// isHeading reports whether the first record names columns, although a row as wide stands above it.
// One name alone could be a cell's value, and so could any in a row with numbers, or that come again below.
func isHeading(records []record, expect expected) bool {
	isNumber := func(cell string) bool { return cell != "" && '0' <= cell[0] && cell[0] <= '9' }
	holdsName := func(r record) bool { return expect.in(r) > 1 && !slices.Equal(r.cells, records[0].cells) }
	named := expect.in(records[0])
	return (named > 1 || named == 1 && slices.ContainsFunc(records[0].cells, func(cell string) bool { return commonNames[Key(cell)] && !expect[Key(cell)] })) &&
		!slices.ContainsFunc(records[0].cells, isNumber) && !slices.ContainsFunc(records[1:], holdsName)
}

func usualFilled(records []record) int {
	counts := make([]int, len(records))
	for i, r := range records {
		counts[i] = r.filled
	}
	slices.Sort(counts)
	return counts[len(counts)/2]
}

func (l layout) names() []string { return l.records[l.header].cells }

func (l layout) body() []record { return l.records[l.header+1:] }

// fit is the share of the sampled rows that are as wide as the header.
func (l layout) fit() float64 {
	same := 1
	for _, r := range l.body() {
		if len(r.cells) == len(l.names()) {
			same++
		}
	}
	return float64(same) / float64(1+len(l.body()))
}

// width leaves out the unnamed, empty columns that a separator at the end of each line makes.
func (l layout) width() int {
	n := len(l.names())
	used := func(r record) bool { return len(r.cells) >= n && strings.TrimSpace(r.cells[n-1]) != "" }
	for !slices.ContainsFunc(l.records[l.header:], used) && n > 1 {
		n--
	}
	return n
}

// adopt makes l the table's reading, with its first width columns.
func (t *Table) adopt(l layout, width int) error {
	if len(l.names()) > maxColumns {
		return errTooWide
	}
	header := l.records[l.header]
	t.dialect, t.start = l.dialect, header.end
	if width > 1 {
		t.header = bytes.TrimRight(t.text[header.start:header.end], "\r\n")
	}
	t.nameColumns(header.cells[:width])
	if l.header > 0 {
		at := Rows{t: t, offset: header.start}
		t.note("The column names were found on line %d. What stands above them was passed over as a title.", at.Line())
	}
	return nil
}
