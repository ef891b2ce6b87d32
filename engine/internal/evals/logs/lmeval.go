package logs

import (
	"slices"
	"strconv"
	"strings"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/evals/runs"
	"goldspan/engine/internal/format/jsonscan"
)

// lmEvalKeys are the keys that are not metrics, for files from before a line listed its own.
var lmEvalKeys = []string{
	"doc_id", "doc", "target", "arguments", "resps", "filtered_resps", "filter", "metrics", "doc_hash", "prompt_hash", "target_hash",
}

// lmEval reads a samples file, which has a line for each document and filter. Each filter and metric is a group.
type lmEval struct {
	groups
	// documents holds every document once, and counts its lines in Declared.
	documents *runs.Builder
	name      []byte
}

func readLMEval(d *document, _ Options) (*Log, error) {
	l := lmEval{documents: inferredTable()}
	if err := d.rows(l.readLine); err != nil {
		return nil, err
	}
	for _, g := range l.all {
		for _, doc := range l.documents.Tasks.All() {
			if err := g.Owe(g.Task(doc.ID), 1); err != nil {
				return nil, err
			}
		}
		metric, _, _ := strings.Cut(g.Name, ",")
		g.Inferred, g.Claim = true, g.mean.claim(metric)
	}
	return &Log{Format: LMEval, Groups: withVerdicts(l.tables())}, nil
}

func (l *lmEval) readLine(r *record) error {
	id, err := r.id("doc_id")
	if err != nil {
		return err
	}
	doc := l.documents.Named(id)
	if doc.Declared++; doc.Declared == 1 {
		targets := runs.Targets(r.get("target"))
		if len(targets) == 1 {
			targets = pythonList(targets[0])
		}
		doc.Describe(text(questionOf(r.get("doc"))), targets)
	}
	filter := text(r.get("filter"))
	if filter == "" {
		filter = "filter " + strconv.Itoa(doc.Declared)
	}
	metrics := metricsOf(r)
	if len(metrics) == 0 {
		return problem.Problem{Text: "the line has no metric"}
	}
	attempt := generation(r)
	for _, metric := range metrics {
		// The harness's own summary names a figure in this way.
		l.name = append(append(append(l.name[:0], metric...), ','), filter...)
		g, err := l.get(l.name)
		if err != nil {
			return err
		}
		task, row, v := g.Task(doc.ID), attempt, r.get(metric)
		if task.Seen() > 0 {
			return problem.Problem{
				Text: "duplicate row: document " + problem.Quote(doc.ID) + " already has a line for " + problem.Quote(g.Name),
				Hint: "give the samples of one task and one run at a time",
			}
		}
		task.Describe(doc.Question(), doc.Targets())
		metricScore(v).writeTo(&row)
		g.mean.add(v)
		if err := g.Put(task, 1, row); err != nil {
			return err
		}
	}
	return nil
}

func metricsOf(r *record) (names []string) {
	for name := range r.get("metrics").Elements() {
		names = append(names, name.Text())
	}
	if len(names) > 0 {
		return names
	}
	for _, key := range r.keys {
		if !slices.Contains(lmEvalKeys, string(key)) {
			names = append(names, string(key))
		}
	}
	return names
}

// metricScore takes a list for verdicts only if it holds booleans. Other lists are the inputs of a
// corpus metric, such as the label and the prediction for F1.
func metricScore(v value) score {
	if v.Kind == jsonscan.Array && first(v).Kind != jsonscan.Bool {
		return offScale
	}
	return scoreOf(v)
}

// generation is the attempt with its text. A multiple-choice task has likelihoods in place of one.
func generation(r *record) runs.Row {
	row := runs.Row{State: runs.Finished}
	answer := first(first(r.get("resps")))
	if answer.Kind != jsonscan.String {
		return row
	}
	row.SetAnswer(answer.Text())
	extracted := first(r.get("filtered_resps"))
	if extracted.Kind == jsonscan.Array {
		extracted = first(extracted)
	}
	if extracted.Kind == jsonscan.String {
		row.SetToolAnswer(extracted.Text())
	}
	return row
}

func questionOf(doc value) value {
	members := membersOf(doc)
	for _, key := range []string{"question", "problem", "query", "prompt", "input"} {
		if v := members.get(key); v.Kind == jsonscan.String {
			return v
		}
	}
	return value{}
}

// pythonList splits a target such as ['Paris', "l'Isle"], which is how the harness saves a list of
// right answers. Any other text is one target.
func pythonList(target string) []string {
	var list []string
	rest, more := strings.CutPrefix(target, "[")
	for more && rest != "" && (rest[0] == '\'' || rest[0] == '"') {
		quote := rest[0]
		var item []byte
		for rest = rest[1:]; rest != "" && rest[0] != quote; {
			r, _, tail, err := strconv.UnquoteChar(rest, quote)
			if err != nil {
				return []string{target}
			}
			item, rest = append(item, string(r)...), tail
		}
		if list = append(list, string(item)); rest == string(quote)+"]" {
			return list
		}
		rest, more = strings.CutPrefix(rest, string(quote)+", ")
	}
	return []string{target}
}
