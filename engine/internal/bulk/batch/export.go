package batch

import (
	"slices"
	"strings"
	"time"

	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/format/table"
	"goldspan/engine/internal/match/contract"
	"goldspan/engine/internal/stats/agreement"
)

// Marks gives a person's own verdict on the answer with an index. It may be nil.
type Marks func(index int) agreement.Opinion

// Of is "pass" or "fail", or empty for an answer without a mark.
func (m Marks) Of(index int) string {
	if m == nil || !m(index).Decided() {
		return ""
	}
	return m(index).String()
}

// Export is a file that is written piece by piece, since it can be far larger than the table.
type Export struct {
	// pending is what goes before the next answer, and tail what goes after the last.
	pending, tail []byte
	next, total   int
	write         func(dst []byte, index int) []byte
}

// Next returns the next piece, valid until the call after it. At the end it is empty.
func (x *Export) Next() []byte {
	const mostBytes, budget, answersBetweenClocks = 1 << 20, 100 * time.Millisecond, 64
	piece := x.pending
	for start := time.Now(); x.next < x.total && len(piece) < mostBytes; {
		piece = x.write(piece, x.next)
		if x.next++; x.next%answersBetweenClocks == 0 && len(piece) > 0 && time.Since(start) > budget {
			break
		}
	}
	if x.next == x.total {
		piece, x.tail = append(piece, x.tail...), nil
	}
	x.pending = piece[:0]
	return piece
}

// Progress is the share of the answers that have been written, from 0 to 1.
func (x *Export) Progress() float64 { return float64(x.next) / float64(max(x.total, 1)) }

// JSON writes the object summary with one more member, results, that has a line for each answer.
// With answers, each result also holds its row's number, its answer and its mark.
func (j *Job) JSON(summary []byte, answers bool, marks Marks) *Export {
	head := strings.TrimRight(strings.TrimSuffix(strings.TrimSpace(string(summary)), "}"), "\n") + ",\n  \"results\": ["
	return &Export{pending: []byte(head), tail: []byte("\n  ]\n}\n"), total: j.Len(), write: func(dst []byte, i int) []byte {
		if i > 0 {
			dst = append(dst, ',')
		}
		e := j.At(i)
		result := e.Result()
		dst = result.AppendJSON(append(dst, "\n    "...))
		dst = appendIfAny(dst[:len(dst)-1], "expect", e.expect())
		if answers {
			dst = appendValue(jsonscan.AppendKey(jsonscan.AppendInt(dst, "row", e.Row()), "answer"), e.Answer())
			dst = appendIfAny(dst, "mark", marks.Of(i))
		}
		return append(dst, '}')
	}}
}

func appendIfAny(dst []byte, key, text string) []byte {
	if text == "" {
		return dst
	}
	return jsonscan.AppendText(dst, key, text)
}

func appendValue(dst []byte, cell table.Cell) []byte {
	if cell.Kind == table.Text {
		return jsonscan.AppendString(dst, cell.String())
	}
	// The reader lets Python's NaN through, which is not JSON.
	if _, err := jsonscan.Parse(cell.Bytes, false); err != nil {
		return append(dst, "null"...)
	}
	return append(dst, cell.Bytes...)
}

// CSV writes the table again with the results beside it. A form gets one row for each answer.
func (j *Job) CSV(marks Marks) *Export {
	added := []string{"verdict", "missing", "forbidden_hits", "notes"}
	if j.form {
		added = slices.Insert(added, 0, "item", "answer")
	}
	if marks != nil {
		added = append(added, "mark")
	}
	kept := j.otherColumns()
	var names []string
	for _, column := range kept {
		name := j.table.Columns[column]
		if table.Index(added, name) != table.None {
			name += " (input)"
		}
		names = append(names, name)
	}
	return &Export{pending: table.AppendHeader(nil, append(names, added...)...), total: j.Len(), write: func(dst []byte, i int) []byte {
		e := j.At(i)
		for _, column := range kept {
			dst = table.AppendCell(dst, e.cell(column).Bytes)
		}
		r := e.Result()
		if j.form {
			dst = table.AppendCell(table.AppendCell(dst, r.Item), e.Answer().Bytes)
		}
		for _, cell := range [...]string{string(r.Verdict), strings.Join(r.Missing, "; "), strings.Join(r.ForbiddenHits, "; "), remarks(r)} {
			dst = table.AppendCell(dst, cell)
		}
		if marks != nil {
			dst = table.AppendCell(dst, marks.Of(i))
		}
		return table.EndRow(dst)
	}}
}

// remarks is the result's notes as one passage, or else the reason for its verdict.
func remarks(r contract.Result) string {
	if len(r.Notes) == 0 {
		return r.Reason
	}
	texts := make([]string, len(r.Notes))
	for i, n := range r.Notes {
		texts[i] = n.Text
	}
	return strings.Join(texts, " ")
}

// Labelled writes a CSV of the answers that a person has marked, with the mark as its label. With
// useColumn, the table's label column stands in for a missing mark.
func (j *Job) Labelled(marks Marks, useColumn bool) *Export {
	head := table.AppendHeader(nil, "id", "item", "question", "answer", "label", "verdict")
	return &Export{pending: head, total: j.Len(), write: func(dst []byte, i int) []byte {
		label := marks.Of(i)
		if label == "" && !useColumn {
			return dst
		}
		e := j.At(i)
		if label == "" && e.Label().Decided() && e.Answer().Kind == table.Text {
			label = e.Label().String()
		}
		if label == "" {
			return dst
		}
		return table.AppendRow(dst, e.ID(), string(e.AppendTopic(nil)), e.Question(), e.Answer().String(), label, string(e.Verdict()))
	}}
}
