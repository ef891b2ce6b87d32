package calibrate

import (
	"cmp"
	"slices"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/table"
	"goldspan/engine/internal/stats/agreement"
)

// side is one of the two columns under comparison.
type side struct {
	name  string
	index int
	// decided is true once a cell has held a pass or a fail.
	decided bool
	// stray is the first cell outside the vocabulary.
	stray *problem.Problem
}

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
		index, err := t.Column(name)
		if given := []string{o.Label, o.Judge}[i]; err != nil && given == "" {
			err = unnamed(t)
		}
		if err != nil {
			return nil, nil, nil, err
		}
		sides = append(sides, &side{name: t.Columns[index], index: index})
	}
	return t, sides[0], sides[1], nil
}

func unnamed(t *table.Table) error {
	hint := "the columns are " + table.QuoteSome(t.Columns)
	if likely := verdictColumns(t); len(likely) > 1 {
		hint = "these hold verdicts: " + table.QuoteSome(likely)
	}
	return problem.Problem{Text: "name the two columns to compare, with --label and --judge", Hint: hint}
}

func (s *side) read(rows *table.Rows) agreement.Opinion {
	cell := rows.Cell(s.index)
	mark := agreement.Parse(cell.Bytes)
	s.decided = s.decided || mark.Decided()
	if mark == agreement.Unrecognised && s.stray == nil {
		text := "the column " + problem.Quote(s.name) + " holds " + problem.Quote(cell.String()) + ", which is no verdict"
		s.stray = new(rows.Problem(text, "verdicts are "+agreement.Vocabulary))
	}
	return mark
}

// show gives the current cell's mark in words, or the cell itself if it holds none.
func (s *side) show(rows *table.Rows) string {
	cell := rows.Cell(s.index)
	if mark := agreement.Parse(cell.Bytes); mark != agreement.Unrecognised {
		return mark.String()
	}
	return problem.Quote(cell.String())
}

// Guess proposes two columns to compare: among those that hold verdicts, by their names and
// otherwise by their order. A name stays empty if there is no column for it.
func Guess(name string, data []byte, sheet string) (Options, error) {
	labels, judges := []string{"label", "human", "reference", "truth", "expected"}, []string{"judge", "verdict", "model", "predicted"}
	t, err := table.Open(data, table.Options{Sheet: sheet, Expect: slices.Concat(labels, judges)})
	if err != nil {
		return Options{}, problem.InFile(name, err)
	}
	left := verdictColumns(t)
	take := func(i int) (column string) {
		if i != table.None && i < len(left) {
			column = left[i]
			left = slices.Delete(left, i, i+1)
		}
		return column
	}
	o := Options{Sheet: t.Sheet, Judge: take(table.Index(left, judges...))}
	if o.Label = take(max(table.Index(left, labels...), 0)); o.Judge == "" {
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
		if balance[i] > 0 {
			names = append(names, name)
		}
	}
	return names
}
