package calibrate

import (
	"cmp"
	"slices"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/column"
	"goldspan/engine/internal/format/table"
	"goldspan/engine/internal/stats/agreement"
)

func open(data []byte, o Options) (t *table.Table, label, judge *side, err error) {
	names := []string{cmp.Or(o.Label, "label"), cmp.Or(o.Judge, "judge")}
	if t, err = table.Open(data, table.Options{Sheet: o.Sheet, Expect: names}); err != nil {
		return nil, nil, nil, err
	}
	if o.Judge == "" && t.Find("judge") == table.None {
		names[1] = "verdict"
	}
	var sides []*side
	for i, name := range names {
		field, err := t.Field(name)
		if given := []string{o.Label, o.Judge}[i]; err != nil && given == "" {
			err = unnamed(t, []string{"label", "judge"}[i])
		}
		if err != nil {
			return nil, nil, nil, err
		}
		sides = append(sides, &side{Field: field})
	}
	useWords(t, o.Words, sides...)
	return t, sides[0], sides[1], nil
}

func unnamed(t *table.Table, option string) error {
	known := "the columns are " + table.QuoteSome(t.Columns)
	if likely := verdictColumns(t); len(likely) > 1 {
		known = "these hold verdicts: " + table.QuoteSome(likely)
	}
	return problem.Problem{
		Code: "no_column", Option: option,
		Text: "it is not clear which two columns to compare; " + known, Hint: "name the column of the " + option,
	}
}

// Guess proposes two columns to compare: among those that hold verdicts, by their names and
// otherwise by their order. A name stays empty if there is no column for it.
func Guess(name string, data []byte, sheet string) (Options, error) {
	t, err := table.Open(data, table.Options{Sheet: sheet, Expect: slices.Concat(column.Truth, column.Judge)})
	if err != nil {
		return Options{}, problem.InFile(name, err)
	}
	left := verdictColumns(t)
	take := func(i int) (taken string) {
		if i != table.None && i < len(left) {
			taken = left[i]
			left = slices.Delete(left, i, i+1)
		}
		return taken
	}
	o := Options{Sheet: t.Sheet, RandomSample: holdsRandomSample(t), Judge: take(table.Index(left, column.Judge...))}
	if o.Label = take(max(table.Index(left, column.Truth...), 0)); o.Judge == "" {
		o.Judge = take(0)
	}
	return o, nil
}

// verdictColumns names the columns that mostly hold verdicts in the table's first rows.
func verdictColumns(t *table.Table) []string {
	const looked = 1000
	balance := map[int]int{}
	for rows := t.Rows(); rows.Number() < looked && rows.Next(); {
		for i := range t.Columns {
			if mark := agreement.Parse(rows.Cell(i).Bytes); mark.Decided() {
				balance[i]++
			} else if mark == agreement.Unrecognised {
				balance[i]--
			}
		}
	}
	names := []string{}
	for i, name := range t.Columns {
		// Labels for a sample may all stand further down.
		if n, seen := balance[i]; (n > 0 || !seen && table.Index([]string{name}, column.Truth...) == 0) && table.Key(name) != agreement.DrawnColumn {
			names = append(names, name)
		}
	}
	return names
}
