package fold

import "strings"

// wordList holds words of ASCII letters.
type wordList struct {
	words []string
	// starts has a bit for each word's length and first letter, which rules most other words out at once.
	starts [16]uint32
}

func listOf(words string) wordList {
	list := wordList{words: strings.Fields(words)}
	for _, word := range list.words {
		list.starts[len(word)&15] |= 1 << (word[0] & 31)
	}
	return list
}

// has reports whether word, in any case, is on the list.
func (list *wordList) has(word []byte) bool {
	if len(word) == 0 || list.starts[len(word)&15]>>(word[0]&31)&1 == 0 {
		return false
	}
	for _, listed := range list.words {
		n := 0
		for n < len(word) && n < len(listed) && word[n]|0x20 == listed[n] {
			n++
		}
		if n == len(word) && n == len(listed) {
			return true
		}
	}
	return false
}
