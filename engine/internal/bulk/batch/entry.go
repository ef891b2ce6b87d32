package batch

import (
	"bytes"
	"hash/fnv"
	"strconv"

	"goldspan/engine/internal/format/table"
	"goldspan/engine/internal/match/contract"
	"goldspan/engine/internal/stats/agreement"
)

// Entry is one graded answer, read again from the file. It is valid until the job's next [Job.At].
type Entry struct {
	job   *Job
	index int
	slot  slot
}

// At returns to the answer with the given index, from 0 to [Job.Len].
func (j *Job) At(index int) Entry {
	j.again.Reread(int(j.offsets[index/len(j.slots)]))
	return Entry{j, index, j.slots[index%len(j.slots)]}
}

func (e Entry) cell(column int) table.Cell { return e.job.again.Cell(column) }

// Row counts the table's data rows from 1.
func (e Entry) Row() int { return e.index/len(e.job.slots) + 1 }

// ID is the row's own id, or else its number.
func (e Entry) ID() string {
	if id := e.cell(e.job.columns.id); !id.Blank() {
		return string(bytes.TrimSpace(id.Bytes))
	}
	return strconv.Itoa(e.Row())
}

// Verdict is the verdict that the answer got.
func (e Entry) Verdict() contract.Verdict { return e.job.states[e.index].verdict() }

// Answer is the answer's cell.
func (e Entry) Answer() table.Cell { return e.cell(e.slot.column) }

// Label is what the label column says of the answer.
func (e Entry) Label() agreement.Opinion { return agreement.Parse(e.cell(e.job.columns.label).Bytes) }

// Contract is what the answer was graded against, or nil if there was nothing.
func (e Entry) Contract() *contract.Contract {
	c, _ := e.job.contractOf(e.job.again, e.slot)
	return c
}

func (e Entry) item() *item {
	if e.job.items == nil {
		return nil
	}
	return e.job.itemOf(e.job.again, e.slot)
}

// Item is the id of the answer's item.
func (e Entry) Item() string {
	if it := e.item(); it != nil {
		return it.ID
	}
	return string(e.job.itemName(e.job.again))
}

// AppendTopic writes what tells the answer's question from others: its item, or failing that the
// question's text or the gold answer.
func (e Entry) AppendTopic(dst []byte) []byte {
	if it := e.item(); it != nil {
		return append(dst, it.ID...)
	}
	c := &e.job.columns
	for _, column := range [...]int{c.item, c.question, c.gold} {
		if text := bytes.TrimSpace(e.cell(column).Bytes); len(text) > 0 {
			return append(dst, text...)
		}
	}
	return dst
}

// Question is the row's own question, or else its item's.
func (e Entry) Question() string {
	question := e.cell(e.job.columns.question)
	if it := e.item(); it != nil && question.Blank() {
		return it.Question
	}
	return question.String()
}

func (e Entry) expect() string {
	if want := agreement.Parse(e.cell(e.job.columns.expect).Bytes); want != agreement.Blank {
		return want.String()
	}
	return ""
}

// Result grades the answer again, with its evidence.
func (e Entry) Result() contract.Result {
	var r contract.Result
	switch c, answer := e.Contract(), e.Answer(); {
	case c == nil && e.job.gold == nil:
		r = contract.Ungraded("", "the row's item is not in the pack")
	case c == nil:
		r = contract.Ungraded("", contract.NoGold)
	case answer.Kind != table.Text:
		r = contract.Ungraded("", contract.NotText(answer.Kind))
	default:
		r = c.Grade(answer.String())
	}
	r.ID, r.Item = e.ID(), e.Item()
	return r
}

// Identity names the table by its first row, so that a file keeps its name here when it is renamed,
// saved in another format or given more rows.
func (j *Job) Identity() string {
	sum := fnv.New64a()
	if j.Len() > 0 {
		first := j.At(0)
		for column := range j.table.Columns {
			if cell := first.cell(column); !cell.Blank() {
				sum.Write(cell.Bytes)
				sum.Write([]byte{0})
			}
		}
	}
	return strconv.FormatUint(sum.Sum64(), 36)
}
