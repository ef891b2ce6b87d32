package logs

import (
	"path"
	"strings"
	"time"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/evals/runs"
	"goldspan/engine/internal/format/table"
)

func isLMEvalSummary(d *document) bool {
	return d.first.has("results") && d.first.has("n-shot", "configs", "versions")
}

// nameLMEval reads samples_TASK_TIME.jsonl.
func nameLMEval(file string, o *origin) {
	name := strings.TrimPrefix(stem(file), "samples_")
	if i := strings.LastIndexByte(name, '_'); i > 0 && isTime(name[i+1:]) {
		name = name[:i]
	}
	o.subtask, o.unique = name, true
}

func isTime(text string) bool {
	date, _, _ := strings.Cut(text, "T")
	_, err := time.Parse(time.DateOnly, date)
	return err == nil
}

// stem is a file's name with no folder and no ending.
func stem(file string) string {
	name := path.Base(strings.ReplaceAll(file, `\`, "/"))
	return strings.TrimSuffix(name, path.Ext(name))
}

// declareLMEval owes the documents that a results_*.json counts for each subtask, and warns of subtasks that have no file.
func declareLMEval(d *document, parts []part) bool {
	if !isLMEvalSummary(d) {
		return false
	}
	var absent []string
	places := map[string]int{}
	for i, p := range parts {
		places[p.origin.subtask] = i
	}
	for key, counts := range d.first.get("n-samples").Members() {
		documents, known := runs.Whole(counts.Get("effective"))
		i, here := places[key.Text()]
		if !here {
			absent = append(absent, key.Text())
			continue
		}
		for _, t := range parts[i].Groups {
			if _, each := t.Attempts(); known && documents <= limit.Rows/max(each, 1) {
				t.RaiseTotal(documents * each)
				t.Inferred = false
			}
		}
	}
	for _, p := range parts {
		for _, t := range p.Groups {
			if len(absent) > 0 {
				t.Note("absent_subtasks", "The summary names subtasks that have no file of samples here, and are not counted: "+table.QuoteSome(absent)+".")
			}
		}
	}
	return true
}
