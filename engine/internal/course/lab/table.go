package lab

import (
	"encoding/json"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/evals/runs"
	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/format/tree"
)

// table is what a lab knows about its run table beyond the counts: what each attempt was asked,
// and what it changed.
type table struct {
	json json.RawMessage
	rows []row
	// files is the workspace before any change, in which scorerFile holds the scorer.
	files      map[string]string
	scorerFile string
	protected  []string
	changes    map[string]change
}

// row is a finished attempt.
type row struct {
	Cell
	Given
	recorded, change string
}

// change maps each path that it touches to the new content, or to nil if it deletes the file.
type change struct {
	summary string
	files   map[string]*string
}

// Runs returns the lab's run table as JSON.
func (l *Lab) Runs() []byte { return l.table.json }

func (t *table) protects(path string) bool {
	return slices.ContainsFunc(t.protected, func(p string) bool { return covers(p, path) })
}

// covers reports whether path is the file, or lies in the folder, that is protected.
func covers(protected, path string) bool {
	return path == protected || strings.HasPrefix(path, strings.TrimSuffix(protected, "/")+"/")
}

func (r reader) table(lab *tree.Node) *table {
	n := lab.Get("runs")
	t := &table{json: asJSON(n)}
	r.workspace(lab.Get("workspace"), t)
	t.changes = r.changes(lab.Get("changes"))
	if len(t.changes) > 0 && lab.Get("checks") == nil {
		r.Fail(lab.Get("changes"), `changes are tested against the lab's "checks", and it has none`, "")
	}
	if !r.Object(n, "runs", "protocol", "rows") {
		return nil
	}
	if _, err := runs.Read(t.json, runs.Limits{}); err != nil {
		for _, p := range problem.From(err) {
			r.Fail(rowAt(n, p.Row), "in the lab's runs, "+p.Text, p.Hint)
		}
		return nil
	}
	protocol := n.Get("protocol")
	r.Object(protocol, "the protocol", "tasks", "attempts", "inputs", "protected")
	t.protected = r.protected(protocol.Get("protected"), t)
	inputs := map[string]Inputs{}
	for _, m := range r.members(protocol.Get("inputs"), "the protocol's inputs") {
		if what := "the inputs of " + problem.Quote(m.Key); r.withInputs(m.Value, what) {
			inputs[m.Key] = r.inputs(m.Value, what)
		}
	}
	for _, n := range r.List(n.Get("rows"), "rows") {
		if r.Object(n, "a row", "task", "attempt", "state", "recorded", "answer", "change") && r.Text(n.Get("state"), "state") == "finished" {
			t.rows = append(t.rows, r.row(n, inputs, t.changes))
		}
	}
	return t
}

// rowAt returns a run table's row, counted from 1, or the table itself for 0.
func rowAt(table *tree.Node, row int) *tree.Node {
	if rows := table.Get("rows"); rows != nil && row > 0 && row <= len(rows.Items) {
		return rows.Items[row-1]
	}
	return table
}

func (r reader) row(n *tree.Node, inputs map[string]Inputs, changes map[string]change) row {
	task := r.Text(n.Get("task"), "task")
	given := Given{inputs[task], asJSON(n.Get("answer"))}
	if given.Inputs == nil {
		if given.Inputs = (Inputs{}); len(r.lab.Inputs) > 0 {
			r.Fail(n, "the protocol gives no inputs for the task "+problem.Quote(task), `add them under its "inputs"`)
		}
	}
	name := r.Text(n.Get("change"), "change")
	if _, known := changes[name]; name != "" && !known {
		r.Fail(n, "the lab has no change "+problem.Quote(name), problem.DidYouMean(name, slices.Sorted(maps.Keys(changes))))
	}
	return row{Cell{task, r.Int(n.Get("attempt"), "attempt", 1)}, given, r.Text(n.Get("recorded"), "recorded"), name}
}

// protected refuses a name that covers nothing, which would protect nothing in silence.
func (r reader) protected(n *tree.Node, t *table) []string {
	names, paths := r.Words(n, "a protected file"), slices.Sorted(maps.Keys(t.files))
	for _, name := range names {
		if !slices.ContainsFunc(paths, func(path string) bool { return covers(name, path) }) {
			r.Fail(n, "the workspace has no file or folder "+problem.Quote(name), problem.DidYouMean(name, paths))
		}
	}
	return names
}

func (r reader) workspace(n *tree.Node, t *table) {
	t.scorerFile = "scorer.star"
	if r.Object(n, "the workspace", "scorer", "files") && n.Get("scorer") != nil {
		t.scorerFile = r.name(n, "the workspace", "scorer")
	}
	t.files = map[string]string{t.scorerFile: r.lab.Starter}
	for path, content := range r.files(n.Get("files")) {
		if content != nil {
			t.files[path] = *content
		}
	}
}

func (r reader) changes(n *tree.Node) map[string]change {
	changes := map[string]change{}
	for _, m := range r.members(n, "changes") {
		if r.Object(m.Value, "a change", "summary", "files") {
			changes[m.Key] = change{r.Text(m.Value.Get("summary"), "summary"), r.files(r.Need(m.Value, "a change", "files"))}
		}
	}
	return changes
}

// files accepts one spelling of each path, so that none can slip past its protection.
func (r reader) files(n *tree.Node) map[string]*string {
	files := map[string]*string{}
	for _, m := range r.members(n, "files") {
		if !fs.ValidPath(m.Key) || strings.Contains(m.Key, `\`) {
			r.Fail(m.Value, "the path "+problem.Quote(m.Key)+" is not plain", `write it as folder/name, without "." or ".."`)
		}
		if files[m.Key] = nil; m.Value.Kind != jsonscan.Null {
			files[m.Key] = new(r.Text(m.Value, "a file's content"))
		}
	}
	return files
}
