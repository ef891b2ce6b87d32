package table

import (
	"slices"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/charset"
	"goldspan/engine/internal/format/xlsx"
)

// pickSheet chooses among t.Sheets: the one that is named, else the first that suits, else the first.
func (t *Table) pickSheet(name string, suits func(sheet int) (bool, error)) (int, error) {
	if name != "" {
		i := Index(t.Sheets, name)
		if i == None {
			return None, problem.Problem{
				Code: "no_sheet",
				Text: "there is no sheet " + problem.Quote(name) + "; the sheets are " + QuoteSome(t.Sheets),
				Hint: problem.DidYouMean(name, t.Sheets),
			}
		}
		t.Sheet = t.Sheets[i]
		return i, nil
	}
	if len(t.Sheets) == 1 {
		t.Sheet = t.Sheets[0]
		return 0, nil
	}
	picked := 0
	for i := range t.Sheets {
		ok, err := suits(i)
		if err != nil {
			return None, err
		}
		if ok {
			picked = i
			break
		}
	}
	t.Sheet = t.Sheets[picked]
	t.note("Of the sheets %s, only %s was read.", QuoteSome(t.Sheets), problem.Quote(t.Sheet))
	return picked, nil
}

// openWorkbook reads one sheet as CSV text, so that its rows have offsets like any others.
func openWorkbook(data []byte, o Options) (*Table, error) {
	book, err := newSheetSource(data)
	if err != nil {
		return nil, err
	}
	t := &Table{Format: XLSX, Encoding: charset.UTF8, Sheets: slices.Clone(book.sheets)}
	var l layout
	var cells xlsx.Sheet
	loaded := None
	load := func(sheet int) (err error) {
		if sheet != loaded {
			d := dialect{separator: ',', bareIsNull: true}
			cells, err = book.read(sheet)
			t.text = cells.CSV
			l, loaded = findHeader(d, t.sample(d), keysOf(o.Expect...)), sheet
		}
		return err
	}
	sheet, err := t.pickSheet(o.Sheet, func(sheet int) (bool, error) {
		err := load(sheet)
		return l.named || len(o.Expect) == 0 && len(l.records) > 1 && l.width() > 1, err
	})
	if err == nil {
		err = load(sheet)
	}
	if err != nil {
		return nil, err
	}
	if len(l.records) == 0 {
		return nil, problem.Problem{Text: "the sheet " + problem.Quote(t.Sheet) + " is empty", Hint: errEmpty.Hint}
	}
	if cells.Unsaved > 0 {
		t.note("Formulas with no saved result: %d. Their cells count as missing; open the workbook in a spreadsheet and save it to work them out.", cells.Unsaved)
	}
	// A cell that stands right of the header is a remark, not a sign of a lost quote, so it gets a column.
	header := &l.records[l.header]
	header.cells = slices.Concat(header.cells, make([]string, max(0, cells.Width-len(header.cells))))
	return t, t.adopt(l, len(header.cells))
}
