package lab

import (
	"slices"

	"goldspan/engine/internal/evals/calibrate"
	"goldspan/engine/internal/format/tree"
)

// Example returns the worked example of calibration. On each row that flipped numbers, a judge
// that passed the answer fails it, and any other passes it.
func (l *Lab) Example(flipped []int) []calibrate.Row {
	rows := slices.Clone(l.example)
	for i, row := range rows {
		switch {
		case !slices.Contains(flipped, row.Row):
		case row.Judge == pass:
			rows[i].Judge = fail
		default:
			rows[i].Judge = pass
		}
	}
	return rows
}

func (r reader) example(n *tree.Node) []calibrate.Row {
	const what = "a row of the calibration"
	var rows []calibrate.Row
	for i, row := range r.some(n, "calibration") {
		if r.Object(row, what, "id", "answer", "label", "judge") {
			rows = append(rows, calibrate.Row{
				Row: i + 1, ID: r.name(row, what, "id"), Answer: r.Text(row.Get("answer"), "answer"),
				Label: r.verdict(row, what, "label"), Judge: r.verdict(row, what, "judge"),
			})
		}
	}
	return rows
}
