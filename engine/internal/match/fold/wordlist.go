package fold

import (
	"slices"
	"strings"
)

// wordList holds lower-case words of at most eight letters, each packed into a number.
type wordList struct {
	words []uint64
	// starts has a bit for each word's length and first letter, which rules most other words out at once.
	starts [8]uint32
}

func listOf(words string) *wordList {
	list := new(wordList)
	for _, word := range strings.Fields(words) {
		list.words = append(list.words, packed([]byte(word)))
		list.starts[len(word)-1] |= 1 << (word[0] & 31)
	}
	return list
}

// has reports whether word, in any case, is on the list.
func (list *wordList) has(word []byte) bool {
	return uint(len(word)-1) < 8 && list.starts[len(word)-1]>>(word[0]&31)&1 != 0 && slices.Contains(list.words, packed(word))
}

func packed(word []byte) (key uint64) {
	for _, c := range word {
		key = key<<8 | uint64(c|0x20)
	}
	return key
}
