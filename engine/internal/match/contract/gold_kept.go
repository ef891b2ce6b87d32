package contract

import (
	"bytes"
	"hash/maphash"
)

// keptContracts spares the rows of one question from compiling its gold again. It keeps the last contract, and
// any that is asked for a second time: to keep those that meet one row each would only burden the collector.
type keptContracts struct {
	lastKey  []byte
	last     *Contract
	repeated map[string]*Contract
	// met holds the hashes of recent keys.
	met [2 * mostKept]uint32
}

const mostKept, mostKeptBytes = 4096, 1024

var keySeed = maphash.MakeSeed()

// get takes a key that is not empty.
func (k *keptContracts) get(key []byte, compile func() *Contract) *Contract {
	if bytes.Equal(key, k.lastKey) {
		return k.last
	}
	c, known := k.repeated[string(key)]
	if !known {
		if c = compile(); len(key) <= mostKeptBytes && k.meet(key) {
			if k.repeated == nil || len(k.repeated) == mostKept {
				k.repeated = map[string]*Contract{}
			}
			k.repeated[string(key)] = c
		}
	}
	k.lastKey, k.last = append(k.lastKey[:0], key...), c
	return c
}

// meet reports whether a key seems to have come before. Each has two places, so that two keys seldom keep each other out.
func (k *keptContracts) meet(key []byte) bool {
	hash := maphash.Bytes(keySeed, key)
	at, mark := hash%mostKept*2, uint32(hash>>32)
	met := k.met[at] == mark || k.met[at+1] == mark
	k.met[at], k.met[at+1] = mark, k.met[at]
	return met
}
