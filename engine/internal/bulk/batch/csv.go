package batch

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"goldspan/engine/internal/format/table"
	"goldspan/engine/internal/match/contract"
	"goldspan/engine/internal/stats/agreement"
)

// CSV writes the tables again as one, with the results beside them. A form gets one row for each answer.
func (j *Job) CSV(marks Marks) *Export {
	var before []string
	if j.several() {
		before = []string{"file", "learner"}
	}
	after := []string{"verdict", "missing", "forbidden_hits", "notes"}
	forms := slices.ContainsFunc(j.sources, func(s *source) bool { return s.form })
	if forms {
		after = slices.Insert(after, 0, "item", "answer")
	}
	if marks != nil {
		after = append(after, "mark", "reviewed")
	}
	after = append(after, "score", "doubtful")
	names, kept := j.keptColumns(slices.Concat(before, after))
	return NewExport(table.AppendHeader(nil, slices.Concat(before, names, after)...), j.Len(), func(dst []byte, i int) []byte {
		e := j.At(i)
		if before != nil {
			dst = table.AppendCell(table.AppendCell(dst, e.File()), e.Learner().Name)
		}
		for _, column := range kept[e.source] {
			dst = table.AppendCell(dst, e.cell(column).Bytes)
		}
		r := e.Result()
		if forms {
			dst = table.AppendCell(table.AppendCell(dst, r.Item), e.Answer().Bytes)
		}
		for _, cell := range [...]string{string(r.Verdict), strings.Join(r.Missing, "; "), strings.Join(r.ForbiddenHits, "; "), remarks(r)} {
			dst = table.AppendCell(dst, cell)
		}
		if marks != nil {
			dst = table.AppendCell(table.AppendCell(dst, marks.Of(i)), string(e.Reviewed(marks)))
		}
		score := FormatScore(r.Score)
		if r.Verdict == contract.Unknown {
			score = ""
		}
		return table.AppendRow(dst, score, strconv.FormatBool(r.Doubtful))
	})
}

// keptColumns joins the tables' own columns by name, and says where each table has them.
// One that is named like an added column is told from it.
func (j *Job) keptColumns(added []string) (names []string, kept map[*source][]int) {
	places, kept := map[string]int{}, map[*source][]int{}
	for _, s := range j.sources {
		for _, column := range s.otherColumns() {
			name := s.table.Columns[column]
			if name == "learner" && j.several() {
				continue
			}
			if table.Index(added, name) != table.None {
				name += " (input)"
			}
			place, known := places[name]
			if !known {
				place, places[name], names = len(names), len(names), append(names, name)
			}
			kept[s] = padded(kept[s], place+1)
			kept[s][place] = column
		}
	}
	for _, s := range j.sources {
		kept[s] = padded(kept[s], len(names))
	}
	return names, kept
}

func padded(columns []int, length int) []int {
	for len(columns) < length {
		columns = append(columns, table.None)
	}
	return columns
}

// FormatScore writes a score to four places, and never rounds one that falls short up to 1.
func FormatScore(score float64) string {
	const places = 1e4
	rounded := math.Round(score*places) / places
	if score < 1 {
		rounded = min(rounded, 1-1/places)
	}
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

// remarks is the result's notes as one passage, or else the reason for its verdict.
func remarks(r contract.Result) string {
	var texts []string
	for _, n := range r.Notes {
		texts = append(texts, n.Text)
	}
	for i, part := range r.Parts {
		if part.Verdict != contract.Pass {
			texts = append(texts, strings.TrimSpace("Part "+strconv.Itoa(i+1)+" fails. "+remarks(part)))
		}
	}
	if len(texts) == 0 {
		return r.Reason
	}
	return strings.Join(texts, " ")
}

// Labels says what [Job.Labelled] writes.
type Labels struct {
	Marks Marks
	// Item keeps to the answers to one question.
	Item string
	// UseColumn lets the table's label column stand in for a missing mark, and adds the gold answer as reference.
	UseColumn bool
	// Drawn, if it is set, tells the answers of a random sample. The unmarked ones are then written too.
	Drawn func(index int) bool
}

// Labelled writes a CSV of the answers that a person has marked, with the mark as its label.
func (j *Job) Labelled(l Labels) *Export {
	head := []string{"id", "item", "question", "answer", "label", "verdict"}
	reference := l.UseColumn && j.items == nil
	if reference {
		head = append(head, "reference")
	}
	if l.Drawn != nil {
		head = append(head, agreement.DrawnColumn)
	}
	return NewExport(table.AppendHeader(nil, head...), j.Len(), func(dst []byte, i int) []byte {
		label := l.Marks.Of(i)
		if label == "" && !l.UseColumn && l.Drawn == nil {
			return dst
		}
		e := j.At(i)
		if label == "" && l.UseColumn && e.Label().Decided() {
			label = e.Label().String()
		}
		topic := string(e.AppendTopic(nil))
		if label == "" && l.Drawn == nil || !e.IsAnswer() || l.Item != "" && topic != l.Item {
			return dst
		}
		cells := []string{e.ID(), topic, e.Question(), e.Answer().String(), label, string(e.Verdict())}
		if reference {
			cells = append(cells, append(e.Golds(), "")[0])
		}
		switch {
		case l.Drawn == nil:
		case l.Drawn(i):
			cells = append(cells, agreement.AtRandom)
		case label != "":
			cells = append(cells, agreement.Chosen)
		default:
			cells = append(cells, "")
		}
		return table.AppendRow(dst, cells...)
	})
}
