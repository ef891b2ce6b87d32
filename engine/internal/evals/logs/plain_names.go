package logs

import (
	"bytes"
	"hash/maphash"
	"iter"
	"slices"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/evals/runs"
	"goldspan/engine/internal/format/table"
)

// isTotal knows the row under a spreadsheet's data by its name, and by its having no plain verdict.
func isTotal(task string, row runs.Row) bool {
	return row.State == runs.Finished && (row.Recorded == runs.NoVerdict || row.Has(runs.Partial)) &&
		slices.Contains([]string{"total", "totals", "grandtotal", "overall", "average"}, string(looseName(make([]byte, 0, 64), task)))
}

// looseName writes over buf.
func looseName(buf []byte, task string) []byte {
	return bytes.TrimRight(table.AppendKey(buf[:0], task), ".:")
}

// noteLookalikes warns of names that may be one task typed in two ways. Such a slip leaves a task
// short of attempts, so a table without any shortfall is spared the search.
func noteLookalikes(t *runs.Table) {
	if fewest, most := t.Attempts(); fewest == most && t.Counts()[runs.Missing] == 0 {
		return
	}
	seen := map[string]string{}
	for id := range sharingAHash(t) {
		key := string(looseName(nil, id))
		if other, ok := seen[key]; ok {
			t.Note("lookalike_tasks", "The tasks "+problem.Quote(other)+" and "+problem.Quote(id)+
				" differ only in case, spacing or typography, and were counted apart. If they are one task, spell them alike.")
			return
		}
		seen[key] = id
	}
}

// sharingAHash yields, in order, the ids whose loose name may be another's too. It takes four bytes
// a task, where a map of every name would outweigh the table.
func sharingAHash(t *runs.Table) iter.Seq[string] {
	seed, name := maphash.MakeSeed(), []byte(nil)
	hash := func(task *runs.Task) uint32 {
		name = looseName(name, task.ID)
		return uint32(maphash.Bytes(seed, name))
	}
	hashes := make([]uint32, t.Tasks.Len())
	for i, task := range t.Tasks.All() {
		hashes[i] = hash(task)
	}
	slices.Sort(hashes)
	shared := map[uint32]bool{}
	for i := 1; i < len(hashes); i++ {
		if hashes[i] == hashes[i-1] {
			shared[hashes[i]] = true
		}
	}
	return func(yield func(string) bool) {
		for _, task := range t.Tasks.All() {
			if shared[hash(task)] && !yield(task.ID) {
				return
			}
		}
	}
}
