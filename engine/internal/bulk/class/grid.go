package class

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"goldspan/engine/internal/bulk/batch"
)

// Row is a learner with a cell for each of [Class.Questions], which is nil where they gave no answer.
type Row struct {
	Learner
	Cells []*Cell `json:"cells"`
}

// Grid returns some learners' rows, by name or with the highest score first, with cells for the first so many questions.
func (c *Class) Grid(marks batch.Marks, byScore bool, from, count, questions int) []Row {
	learners, order := c.Learners(marks), make([]uint32, len(c.learners))
	keys := make([]string, len(order))
	for i := range order {
		order[i], keys[i] = uint32(i), sortKey(learners[i].Learner)
	}
	slices.SortStableFunc(order, func(a, b uint32) int {
		if byScore {
			return cmp.Compare(learners[b].Score, learners[a].Score)
		}
		return cmp.Compare(keys[a], keys[b])
	})
	rows := []Row{}
	for _, i := range batch.Window(order, from, count) {
		row := Row{learners[i], make([]*Cell, max(0, min(len(c.questions), questions)))}
		for _, own := range c.learners[i].cells {
			if own.question.place < len(row.Cells) {
				row.Cells[own.question.place] = new(own.reviewed(marks))
			}
		}
		rows = append(rows, row)
	}
	return rows
}

// sortKey puts Émile beside Emil, and "learner 9" before "learner 10".
func sortKey(name string) string {
	const width = 12
	var key, digits string
	for _, r := range norm.NFD.String(foldName(name)) + " " {
		switch {
		case '0' <= r && r <= '9':
			digits += string(r)
		case digits != "":
			key, digits = key+strings.Repeat("0", max(width-len(digits), 0))+digits+string(r), ""
		case !unicode.Is(unicode.Mn, r):
			key += string(r)
		}
	}
	return key
}
