package table

import (
	"bytes"

	"goldspan/engine/internal/format/jsonscan"
)

// Kind is the type of a cell. Only JSON has any but Text and Absent: in a CSV all is text,
// and in a workbook all but a formula with no saved result, which is Null.
type Kind = jsonscan.Kind

// The kinds of cell. Absent is a key that the row lacks, or a cell past the end of a short row.
const (
	Absent = jsonscan.None
	Null   = jsonscan.Null
	Bool   = jsonscan.Bool
	Number = jsonscan.Number
	Text   = jsonscan.String
	List   = jsonscan.Array
	Object = jsonscan.Object
)

// Cell is one value of the current row.
type Cell struct {
	Kind Kind
	// Bytes is the text, or for another kind the JSON as written. It is empty for Absent and Null,
	// and valid until the cursor moves.
	Bytes []byte
}

// String copies the cell's bytes.
func (c Cell) String() string { return string(c.Bytes) }

// Blank reports whether the cell is absent, null or white space.
func (c Cell) Blank() bool { return len(bytes.TrimSpace(c.Bytes)) == 0 }
