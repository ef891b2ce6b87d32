package table

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func savedColumn(t *testing.T, file, name string) []string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + file)
	if err != nil {
		t.Fatal(err)
	}
	cells, err := column(data, name)
	if err != nil {
		t.Fatal(err)
	}
	return cells
}

func TestTimesAndFractionsReadAsTheyShow(t *testing.T) {
	want := []string{"30:00", "1:30", "30:00:00", "1/2", "2024-01-02", "7%", "", "2:30"}
	if got := savedColumn(t, "formats.xlsx", "answer"); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAFormulaWithNoSavedResultIsMissing(t *testing.T) {
	table, err := Open(workbook(t, `<worksheet><sheetData><row><c t="s"><v>1</v></c></row>
		<row><c><f>1+1</f><v/></c></row><row><c t="str"><f>"?"</f><v>?</v></c></row></sheetData></worksheet>`), expectAnswer)
	if err != nil {
		t.Fatal(err)
	}
	rows := table.Rows()
	var kinds []Kind
	for rows.Next() {
		kinds = append(kinds, rows.Cell(0).Kind)
	}
	if notes := strings.Join(rows.Notes(), " "); !slices.Equal(kinds, []Kind{Null, Text}) || !strings.Contains(notes, "no saved result: 1") {
		t.Errorf("got %v, and the notes %s", kinds, notes)
	}
}

func TestAMergedCellFillsItsRows(t *testing.T) {
	if got := savedColumn(t, "merged.xlsx", "task"); len(got) != 4 || got[0] != got[1] || got[2] != got[3] || got[1] == got[2] {
		t.Errorf("got %q", got)
	}
	got, err := column(workbook(t, `<x:worksheet><x:sheetData><x:row><x:c t="s"><x:v>0</x:v></x:c><x:c t="s"><x:v>1</x:v></x:c></x:row>
		<x:row><x:c><x:v>1</x:v></x:c><x:c t="str"><x:v>a &amp; &#x62;</x:v></x:c></x:row><x:row><x:c><x:v>2</x:v></x:c></x:row>
		<x:row><x:c><x:v>3</x:v></x:c></x:row></x:sheetData><x:mergeCells><x:mergeCell ref="B2:C3"/></x:mergeCells></x:worksheet>`), "answer")
	if err != nil || !slices.Equal(got, []string{"a & b", "a & b", ""}) {
		t.Errorf("the last column: got %q, %v", got, err)
	}
}

func TestATitleAsWideAsTheHeaderIsPassedOver(t *testing.T) {
	if got := savedColumn(t, "wide_title.csv", "answer"); !slices.Equal(got, []string{"Paris", "Rome"}) {
		t.Errorf("got %q", got)
	}
	table, err := Open([]byte("who,said\nAda,answer\nBo,no\n"), expectAnswer)
	if err != nil || table.Columns[0] != "who" {
		t.Errorf("a value was taken for a column's name: %+v, %v", table, err)
	}
}
