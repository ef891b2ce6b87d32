package table

import "unicode/utf8"

// Preview is the top of a table as it was read, for a person to check.
type Preview struct {
	Format   Format   `json:"format"`
	Encoding string   `json:"encoding"`
	Sheet    string   `json:"sheet,omitempty"`
	Sheets   []string `json:"sheets,omitempty"`
	Columns  []string `json:"columns"`
	// Rows holds the first rows, with long cells cut short and nil for a missing one.
	Rows  [][]*string `json:"rows"`
	Notes []string    `json:"notes"`
}

// Glimpse is how many bytes of a long text are shown in a list.
const Glimpse = 300

// Preview reads the first rows. It stops before a faulty one, which whoever reads them all is told of.
func (t *Table) Preview() Preview {
	const mostRows, mostColumns = 5, 200
	p := Preview{Format: t.Format, Encoding: t.Encoding, Sheet: t.Sheet, Sheets: t.Sheets, Columns: append([]string{}, t.Columns...), Rows: [][]*string{}}
	rows := t.Rows()
	for len(p.Rows) < mostRows && rows.Next() {
		cells := make([]*string, min(len(p.Columns), mostColumns))
		for i := range cells {
			if cell := rows.Cell(i); cell.Kind != Absent && cell.Kind != Null {
				cells[i] = new(Clip(cell.Bytes, Glimpse))
			}
		}
		p.Rows = append(p.Rows, cells)
	}
	p.Notes = rows.Notes()
	return p
}

// Clip cuts text that is longer than most bytes between two characters, and ends it with an ellipsis.
func Clip[T string | []byte](text T, most int) string {
	if len(text) <= most {
		return string(text)
	}
	for most > 0 && !utf8.RuneStart(text[most]) {
		most--
	}
	return string(text[:most]) + "…"
}
