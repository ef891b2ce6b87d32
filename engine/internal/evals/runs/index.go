package runs

import "hash/maphash"

// index finds a task by its id, in far less memory than a map takes. It is a hash table
// with open addressing, whose slots hold a task's index plus one, or 0 if they are free.
type index struct {
	slots []int32
	seed  maphash.Seed
}

func newIndex() index { return index{make([]int32, 16), maphash.MakeSeed()} }

// find returns the task with that id and its slot, or else nil and the free slot that it would take.
func (x *index) find(tasks *Tasks, id []byte) (*int32, *Task) {
	for at := maphash.Bytes(x.seed, id); ; at++ {
		slot := &x.slots[at&uint64(len(x.slots)-1)]
		if *slot == 0 {
			return slot, nil
		}
		if task := tasks.At(int(*slot) - 1); task.ID == string(id) {
			return slot, task
		}
	}
}

// addLast enters the last of the tasks, in the free slot that find gave for its id.
func (x *index) addLast(tasks *Tasks, slot *int32) {
	*slot = int32(tasks.Len())
	x.makeRoom(tasks)
}

// makeRoom keeps half of the slots free, so that a search is short and always ends.
// It grows fourfold to leave little garbage, in steps that end at just the size for the most rows.
func (x *index) makeRoom(tasks *Tasks) {
	if 2*tasks.Len() <= len(x.slots) {
		return
	}
	x.slots = make([]int32, 4*len(x.slots))
	mask := uint64(len(x.slots) - 1)
	for i, task := range tasks.All() {
		at := maphash.String(x.seed, task.ID)
		for x.slots[at&mask] != 0 {
			at++
		}
		x.slots[at&mask] = int32(i + 1)
	}
}
