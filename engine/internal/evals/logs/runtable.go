package logs

import "goldspan/engine/internal/evals/runs"

var runTable = format{Name: runs.Format, is: isRunTable, read: readRunTable}

// isRunTable also knows one that lacks a part. A row of answers may have a "protocol" too, and any table may be wrapped in "rows".
func isRunTable(d *document) bool {
	has := d.first.has
	switch {
	case d.isList:
		return false
	case has("protocol"):
		return has("rows") || !has("task", "answer")
	}
	row := firstOf(d.first.get("rows"))
	return has("rows") && (len(row.keys) == 0 && d.fault == nil || row.has("recorded", "state"))
}

func readRunTable(d *document, o Options) (*Log, error) {
	t, err := runs.Read(d.text, o.Limits)
	return &Log{Groups: []*runs.Table{t}}, err
}
