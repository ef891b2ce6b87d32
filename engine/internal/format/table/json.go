package table

import (
	"bytes"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/jsonscan"
)

// surveyRows is how many rows of JSON are read for their keys when it is opened.
const surveyRows = 200

// findJSON reports whether the text is JSON, and then moves start to its first bracket, past any comment lines.
func (t *Table) findJSON() bool {
	pos, comments := skipSpace(t.text, t.start), false
	for bytes.HasPrefix(t.text[pos:], []byte("//")) || bytes.HasPrefix(t.text[pos:], []byte("#")) {
		pos, comments = skipSpace(t.text, nextLine(t.text, pos)), true
	}
	if pos == len(t.text) {
		return false
	}
	// A CSV can start with a title such as "[Draft]".
	next := skipSpace(t.text, pos+1)
	if t.text[pos] != '{' && (t.text[pos] != '[' || next < len(t.text) && t.text[next]|0x20-'a' < 26) {
		return false
	}
	if t.start = pos; comments {
		t.note("The comment above the first row was passed over.")
	}
	return true
}

func skipSpace(text []byte, pos int) int {
	for pos < len(text) && (text[pos] == '\n' || text[pos] == '\r' || text[pos] == ' ' || text[pos] == '\t') {
		pos++
	}
	return pos
}

// openJSON takes a list of objects, objects one after another, or an object that wraps lists of objects.
func (t *Table) openJSON(o Options) error {
	t.Format, t.keys = JSONLines, map[string]int{}
	if err := t.unwrap(o); err != nil {
		return err
	}
	if t.text[t.start] == '[' {
		t.Format = JSON
		t.start++
	}
	rows := t.Rows()
	for rows.Number() < surveyRows && rows.Next() {
	}
	if t.surveyed = rows.done; rows.Err() == nil && rows.Number() == 1 && t.Format == JSONLines && t.holdsColumns(o.Expect) {
		return problem.Problem{Text: "the JSON holds one list or object for each column, not one object for each row",
			Hint: `write a list of rows; in pandas, to_json(orient="records")`}
	}
	return rows.Err()
}

// holdsColumns tells a table's only row from a data frame that was written column by column.
func (t *Table) holdsColumns(expect []string) bool {
	rows := t.Rows()
	rows.Next()
	for column := range t.Columns {
		if kind := rows.Cell(column).Kind; kind != List && kind != Object {
			return false
		}
	}
	return Index(t.Columns, expect...) != None
}

// unwrap narrows the text to one list of rows, where the whole file is an object such as {"rows": [...]}.
func (t *Table) unwrap(o Options) error {
	if t.text[t.start] != '{' {
		return nil
	}
	s := jsonscan.Scanner{AllowNaN: true}
	s.Reset(t.text, t.start)
	var scalars []string
	var lists []jsonscan.Value
	var ends []int
	s.Enter(Object)
	for key := s.NextKey(); key.Kind != Absent; key = s.NextKey() {
		v := s.Value()
		if v.Kind == List && v.Raw[skipSpace(v.Raw, 1)] == '{' {
			t.Sheets, lists, ends = append(t.Sheets, key.Text()), append(lists, v), append(ends, s.Pos())
		} else {
			scalars = append(scalars, key.Text())
		}
	}
	if s.End() != nil || len(lists) == 0 || o.Sheet == "" && Index(scalars, o.Expect...) != None {
		t.Sheets = nil
		return nil
	}
	i, err := t.pickSheet(o.Sheet, func(i int) (bool, error) { return Index(firstKeys(lists[i]), o.Expect...) != None, nil })
	if err == nil {
		t.text, t.start = t.text[:ends[i]], ends[i]-len(lists[i].Raw)
	}
	return err
}

func firstKeys(list jsonscan.Value) (keys []string) {
	for row := range list.Elements() {
		for key := range row.Members() {
			keys = append(keys, key.Text())
		}
		break
	}
	return keys
}

// readObject reads the next row of JSON.
func (r *Rows) readObject() bool {
	text := r.t.text
	r.offset = skipSpace(text, r.pos)
	if r.t.Format == JSON && !r.enterElement() || r.offset == len(text) {
		return false
	}
	return r.readAlike() || r.scanObject()
}

// scanObject reads any row, and learns its shape.
func (r *Rows) scanObject() bool {
	text, s := r.t.text, &r.scanner
	if s.Reset(text, r.offset); text[r.offset] != '{' {
		return r.refuseOtherValue()
	}
	r.stamp++
	before, start := r.shape, r.offset
	r.shape = r.shape[:0]
	s.Enter(Object)
	for key := s.NextKey(); key.Kind != Absent; key = s.NextKey() {
		likely := None
		if i := len(r.shape); i < len(before) {
			likely = before[i].column
		}
		column := r.columnOf(key, likely)
		if column == None {
			return r.fail(errTooWide)
		}
		f := &r.fields[column]
		if f.stamp == r.stamp {
			return r.fail(problem.Problem{Text: "the row has the key " + problem.Quote(key.Text()) + " twice", Hint: "keep one of them"})
		}
		r.shape = append(r.shape, joint{start, skipSpace(text, s.Pos()), column})
		r.readValue(f)
		start = s.Pos()
	}
	if r.pos = s.Pos(); s.Failed() {
		return r.fail(problem.From(s.Err())[0])
	}
	r.shape = append(r.shape, joint{start, r.pos, None})
	return true
}

func (r *Rows) readValue(f *field) {
	v := r.scanner.Value()
	end := r.scanner.Pos()
	*f = field{start: end - len(v.Raw), end: end, stamp: r.stamp, kind: v.Kind, escaped: v.Escaped}
	switch v.Kind {
	case Text:
		f.start, f.end = f.start+1, f.end-1
	case Null:
		f.start = f.end
	}
}

// enterElement steps over the comma before a list's next row, and reports whether there is one.
func (r *Rows) enterElement() bool {
	text := r.t.text
	rest := text[r.offset:]
	switch first := r.number <= 1; {
	case len(rest) > 0 && rest[0] == ']':
		if r.offset = skipSpace(text, r.offset+1); r.offset < len(text) {
			return r.fail(problem.Problem{Text: "invalid JSON: there is text after the list of rows", Hint: "give one list of objects, or one object a line"})
		}
		return false
	case len(rest) > 0 && rest[0] == ',' && !first:
		r.offset = skipSpace(text, r.offset+1)
	case len(rest) > 0 && !first:
		return r.fail(problem.Problem{Text: `invalid JSON: expected "," or "]" after the row before`})
	}
	if r.offset == len(text) {
		return r.fail(problem.Problem{Text: "invalid JSON: the list of rows is never closed, as if cut off", Hint: "save or copy the file again"})
	}
	return true
}

func (r *Rows) refuseOtherValue() bool {
	const hint = `a row is an object such as {"answer": "Paris"}`
	if c := r.t.text[r.offset]; c == ',' || c == ']' {
		return r.fail(problem.Problem{Text: "invalid JSON: a comma is out of place", Hint: "JSON Lines has no commas between rows, and a list has none after its last"})
	}
	v := r.scanner.Value()
	if r.scanner.Failed() {
		return r.fail(problem.Problem{Text: problem.From(r.scanner.Err())[0].Text, Hint: hint})
	}
	return r.fail(problem.Problem{Text: "the row is " + v.Kind.String() + ", not an object", Hint: hint})
}

// columnOf gives the column of a key, adding one if the key is new, or None past the limit.
func (r *Rows) columnOf(key jsonscan.Value, likely int) int {
	t := r.t
	name := key.Bytes(&r.unescaped)
	if likely != None && t.Columns[likely] == string(name) {
		return likely
	}
	column, known := t.keys[string(name)]
	if !known {
		if column = len(t.Columns); column == maxColumns {
			return None
		}
		t.Columns = append(t.Columns, string(name))
		t.keys[t.Columns[column]] = column
	}
	r.fields = append(r.fields, make([]field, len(t.Columns)-len(r.fields))...)
	return column
}
