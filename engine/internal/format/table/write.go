package table

// guard goes before a cell that a spreadsheet would run as a formula.
const guard = '\''

// needsGuard also holds for a cell that already looks guarded, which is what makes the guard reversible.
func needsGuard[T string | []byte](cell T) bool {
	for i := range len(cell) {
		switch cell[i] {
		case '=', '+', '-', '@', '\t', '\r':
			return true
		case guard, ' ':
		default:
			return false
		}
	}
	return false
}

// AppendHeader starts a CSV file. The byte-order mark tells Excel that it is UTF-8, and the quotes
// around the names tell [Open] to take the formula guards off again.
func AppendHeader(dst []byte, columns ...string) []byte {
	dst = append(dst, "\ufeff"...)
	for _, name := range columns {
		dst = append(appendQuoted(dst, name), ',')
	}
	return EndRow(dst)
}

// AppendRow writes one whole row.
func AppendRow(dst []byte, cells ...string) []byte {
	for _, cell := range cells {
		dst = AppendCell(dst, cell)
	}
	return EndRow(dst)
}

// AppendCell writes a cell and the separator after it. A spreadsheet shows the cell as text
// even if it starts like a formula, and [Open] reads it back as it was.
func AppendCell[T string | []byte](dst []byte, cell T) []byte {
	plain := !needsGuard(cell)
	for i := 0; plain && i < len(cell); i++ {
		// Semicolons and tabs are quoted for the spreadsheets that split at them.
		c := cell[i]
		plain = c >= ' ' && c != ',' && c != '"' && c != ';'
	}
	if plain {
		return append(append(dst, cell...), ',')
	}
	return append(appendQuoted(dst, cell), ',')
}

// EndRow ends the row whose last cell was just appended.
func EndRow(dst []byte) []byte { return append(dst[:len(dst)-1], '\r', '\n') }

func appendQuoted[T string | []byte](dst []byte, cell T) []byte {
	dst = append(dst, '"')
	if needsGuard(cell) {
		dst = append(dst, guard)
	}
	for i := range len(cell) {
		if dst = append(dst, cell[i]); cell[i] == '"' {
			dst = append(dst, '"')
		}
	}
	return append(dst, '"')
}
