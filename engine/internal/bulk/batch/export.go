package batch

import (
	"strings"
	"time"

	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/format/table"
)

// Export is a file that is written piece by piece, since it can be far larger than the table.
type Export struct {
	// pending is what goes before the next answer, and tail what goes after the last.
	pending, tail []byte
	next, total   int
	write         func(dst []byte, index int) []byte
}

// NewExport starts a file that has a head, and then so many rows.
func NewExport(head []byte, rows int, write func(dst []byte, index int) []byte) *Export {
	return &Export{pending: head, total: rows, write: write}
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
// With answers, each result also holds its row's number, its answer, its mark and its verdict after review.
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
		dst = appendIfAny(appendIfAny(dst, "file", e.File()), "learner", e.Learner().Name)
		if answers {
			dst = appendValue(jsonscan.AppendKey(jsonscan.AppendInt(dst, "row", e.Row()), "answer"), e.Answer())
			if dst = appendIfAny(dst, "mark", marks.Of(i)); marks != nil {
				dst = jsonscan.AppendText(dst, "reviewed", string(e.Reviewed(marks)))
			}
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
