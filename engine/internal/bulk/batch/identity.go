package batch

import (
	"hash/fnv"
	"strconv"
)

// Identity names the table by its first row, so that a file keeps its name here when it is renamed,
// saved in another format or given more rows.
func (j *Job) Identity() string {
	if j.Len() == 0 {
		return ""
	}
	return strconv.FormatUint(j.At(0).rowHash(), 36)
}

// Recognise tells which of some identities the table has had or could have: those of any of its rows,
// since the rows may have been sorted.
func (j *Job) Recognise(identities []string) map[string]bool {
	sought, found := map[uint64]string{}, map[string]bool{}
	for _, identity := range identities {
		if hash, err := strconv.ParseUint(identity, 36, 64); err == nil {
			sought[hash] = identity
		}
	}
	for i := 0; i < j.Len() && len(sought) > 0; {
		e := j.At(i)
		hash := e.rowHash()
		if identity, ok := sought[hash]; ok {
			found[identity] = true
			delete(sought, hash)
		}
		i += len(e.source.slots)
	}
	return found
}

func (e Entry) rowHash() uint64 {
	sum, end := fnv.New64a(), []byte{0}
	for column := range e.source.table.Columns {
		if cell := e.cell(column); !cell.Blank() {
			sum.Write(cell.Bytes)
			sum.Write(end)
		}
	}
	return sum.Sum64()
}

// HasItem reports whether the pack has an item with this id.
func (j *Job) HasItem(id string) bool { return j.items != nil && j.items.spelled[id] != nil }
