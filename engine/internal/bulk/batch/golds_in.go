package batch

import "goldspan/engine/internal/format/table"

// GoldsIn gives the right answers that one cell holds, as grading reads them.
func GoldsIn(cell table.Cell) (golds []string) {
	for _, gold := range new(goldReader).read(cell) {
		golds = append(golds, string(gold))
	}
	return golds
}
