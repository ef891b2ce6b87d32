package table

import (
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// A row that follows one of the same shape takes a shorter path, which must accept and refuse the same.
func TestARowReadsTheSameAfterItsLike(t *testing.T) {
	values := rapid.SampledFrom([]string{
		`"plain"`, `""`, `"a longer text, of more than eight bytes: é"`, `"a\"b\u00e9"`, "\"a\tb\"", `"\x"`, `"open`, ` "spaced"`,
		`1`, `120`, `0`, `012`, `1.5`, `1e3`, `1.`, `-7`, `null`, `tru`, `[1,{"a":2}]`, `[1,]`, ``, `1,"c":2`,
		strings.Repeat("[", 63) + strings.Repeat("]", 63), strings.Repeat("[", 64) + strings.Repeat("]", 64),
	})
	rapid.Check(t, func(t *rapid.T) {
		row := `{"id": ` + values.Draw(t, "id") + `,"a long key":` + values.Draw(t, "value") + "}"
		after := rapid.SampledFrom([]string{"", "\n{}\n{}\n{}\n{}"}).Draw(t, "after")
		for _, name := range []string{"id", "a long key"} {
			got, err := column([]byte(`{"id": 1,"a long key":2}`+row+after), name)
			want, wantErr := column([]byte(`{"a long key":2,"id":1}`+row+after), name)
			if (err == nil) != (wantErr == nil) || strings.Join(got, "|") != strings.Join(want, "|") || err == nil && !json.Valid([]byte(row)) {
				t.Fatalf("%s: got %q, %v; want %q, %v", row, got, err, want, wantErr)
			}
		}
	})
}

func TestRowsCanBeRereadBackwards(t *testing.T) {
	table, err := Open([]byte(strings.Repeat(`{"a":"text"}`+"\n", 2)+`{"a":"z"}`), Options{})
	if err != nil {
		t.Fatal(err)
	}
	rows := table.Rows()
	rows.Reread(26)
	if rows.Reread(0); rows.Cell(0).String() != "text" {
		t.Errorf("got %q", rows.Cell(0).Bytes)
	}
}
