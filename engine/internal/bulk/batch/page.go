package batch

import (
	"bytes"
	"maps"
	"slices"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/table"
	"goldspan/engine/internal/match/contract"
	"goldspan/engine/internal/match/fold"
	"goldspan/engine/internal/stats/agreement"
)

// Filter picks answers. The zero value picks them all.
type Filter struct {
	// Show is pass, fail, unknown, nothing_extracted, doubtful, unmet, false_accept or false_reject.
	Show string `json:"show"`
	Item string `json:"item"`
	// Search is text that the answer, its id, its learner, its item or its question must hold, in any case.
	Search string `json:"search"`
}

var shown = map[string]state{
	"": passed | failed | unknown, "pass": passed, "fail": failed, "unknown": unknown,
	"nothing_extracted": nothingExtracted, "doubtful": doubtful, "unmet": unmet, "false_accept": falseAccept, "false_reject": falseReject,
}

// selection keeps the answers under the last filter, which the next page nearly always shares.
type selection struct {
	filter  Filter
	of      int
	indexes []uint32
}

// Select returns the indexes of the answers that a filter picks. They are valid until the next call.
func (j *Job) Select(f Filter) ([]uint32, error) {
	mask, known := shown[f.Show]
	if !known {
		return nil, problem.Problem{Code: "unknown_filter", Text: "answers cannot be picked by " + problem.Quote(f.Show),
			Hint: "use one of " + table.QuoteSome(slices.Sorted(maps.Keys(shown))[1:])}
	}
	s := &j.selection
	if s.filter == f && s.of == j.Len() {
		return s.indexes, nil
	}
	*s = selection{f, j.Len(), s.indexes[:0]}
	matches := j.matcher(f)
	for i, answer := range j.states {
		if answer&mask != 0 && (matches == nil || matches(j.At(i))) {
			s.indexes = append(s.indexes, uint32(i))
		}
	}
	return s.indexes, nil
}

// matcher is the part of a filter that needs the row itself, or nil if there is none.
func (j *Job) matcher(f Filter) func(Entry) bool {
	sought := fold.LiteralKey(f.Search, false)
	if f.Item == "" && len(sought) == 0 {
		return nil
	}
	var text fold.Literal
	var topic []byte
	holds := func(cell []byte) bool {
		text.Read(cell)
		return bytes.Contains(text.Key, sought)
	}
	return func(e Entry) bool {
		if topic = e.AppendTopic(topic[:0]); f.Item != "" && string(topic) != f.Item {
			return false
		}
		c := &e.source.columns
		for _, column := range [...]int{e.slot.column, c.id, c.item, c.question, e.slot.question} {
			if holds(e.cell(column).Bytes) {
				return true
			}
		}
		return holds([]byte(e.Learner().Name))
	}
}

// Row is a graded answer with what stood beside it in the table.
type Row struct {
	// Index is the answer's place among all, from 0, and Row the number of its row, from 1.
	Index int `json:"index"`
	Row   int `json:"row"`
	// File is given where several were graded.
	File     string `json:"file,omitempty"`
	Learner  string `json:"learner,omitempty"`
	Question string `json:"question,omitempty"`
	// Earlier lists a hand-in's tries before the answer.
	Earlier []string `json:"earlier,omitempty"`
	// Answer is nil where the table has none. One that is not text is given as JSON.
	Answer *string `json:"answer"`
	// Cut is true for a long answer in a list, which is cut short and has no evidence.
	Cut    bool     `json:"cut,omitempty"`
	Gold   []string `json:"gold,omitempty"`
	Expect string   `json:"expect,omitempty"`
	Label  string   `json:"label,omitempty"`
	// Mark is a person's own verdict, which never changes the result.
	Mark   string          `json:"mark,omitempty"`
	Result contract.Result `json:"result"`
}

// Whole describes the answer in full.
func (e Entry) Whole() Row { return e.describe(e.Result(), func(text string) string { return text }) }

// Brief describes the answer for a list: its texts are cut short, and a long answer has no evidence.
func (e Entry) Brief() Row {
	const longestExplained = 4096
	if len(e.Answer().Bytes) <= longestExplained {
		return e.describe(e.Result(), func(text string) string { return table.Clip(text, longestExplained) })
	}
	r := contract.Ungraded(e.Item(), "")
	r.ID, r.Verdict, r.Score, r.Doubtful = e.ID(), e.Verdict(), e.Score(), e.Doubtful()
	row := e.describe(r, func(text string) string { return table.Clip(text, table.Glimpse) })
	row.Cut = true
	return row
}

func (e Entry) describe(result contract.Result, cut func(string) string) Row {
	row := Row{Index: e.index, Row: e.Row(), File: e.File(), Learner: e.Learner().Name, Question: cut(e.Question()), Expect: e.expect(), Result: result}
	if answer := e.Answer(); answer.Kind != table.Absent && answer.Kind != table.Null {
		row.Answer = new(cut(answer.String()))
	}
	if label := e.Label(); label != agreement.Blank {
		row.Label = label.String()
	}
	for _, gold := range e.Golds() {
		row.Gold = append(row.Gold, cut(gold))
	}
	for _, try := range e.Earlier() {
		row.Earlier = append(row.Earlier, cut(try))
	}
	return row
}

// Window is the part of a list that holds up to count entries from a place on.
func Window(list []uint32, from, count int) []uint32 {
	from = min(max(from, 0), len(list))
	return list[from : from+min(max(count, 0), len(list)-from)]
}
