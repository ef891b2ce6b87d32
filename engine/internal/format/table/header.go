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
func findHeader(d dialect, records []record, expect []string) layout {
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
	if l.named = Index(top[l.header].cells, expect...) != None; l.named {
		return l
	}
	fullest := 0
	for i, r := range top {
		if (r.filled > fullest || usual == 1) && Index(r.cells, expect...) != None || r.filled >= usual && isHeading(r, expect) {
			l.header, l.named = i, true
			break
		}
		fullest = max(fullest, r.filled)
	}
	return l
}

// isHeading reports whether a record holds two names of columns. One alone could be a cell's value.
func isHeading(r record, expect []string) bool {
	found := map[int]bool{}
	for _, name := range expect {
		found[Index(r.cells, name)] = true
	}
	if delete(found, None); len(found) == 1 {
		found[Index(r.cells, "id", "name", "question")] = true
		delete(found, None)
	}
	return len(found) > 1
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
