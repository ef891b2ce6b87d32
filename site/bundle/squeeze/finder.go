package squeeze

const (
	shortestMatch, longestMatch = 3, 258
	window                      = 1 << 15
	// deepest bounds the search at each place.
	deepest = 64
	none    = -window
)

// finder keeps the places of the last window in binary trees, one for each hash of three bytes. A tree is
// ordered by the text that follows each place, and has the newest place at its root, as in LZMA.
type finder struct {
	data            []byte
	roots           [1 << 16]int
	smaller, larger [window]int
}

func newFinder(data []byte) *finder {
	f := &finder{data: data}
	for i := range f.roots {
		f.roots[i] = none
	}
	return f
}

// matchesIn lists the matches at each of the next places. Those at one place grow longer and further away.
func (f *finder) matchesIn(start, size int) [][]token {
	matches := make([][]token, size)
	var all []token
	for i := range matches {
		before := len(all)
		all = f.insert(start+i, all)
		matches[i] = all[before:]
	}
	return matches
}

// insert makes a place the root of its tree, and appends each match that it passes and that is the longest yet.
func (f *finder) insert(at int, found []token) []token {
	text := f.data[at:min(at+longestMatch, len(f.data))]
	if len(text) < shortestMatch {
		return found
	}
	root := &f.roots[(uint32(text[0])|uint32(text[1])<<8|uint32(text[2])<<16)*0x1e35a7bd>>16]
	other := *root
	*root = at
	// The next place that sorts below or above the text hangs here, and shares at least this much with it.
	below, above := &f.smaller[at%window], &f.larger[at%window]
	sharedBelow, sharedAbove, longest := 0, 0, shortestMatch-1
	for depth := 0; depth < deepest && at-other < window; depth++ {
		shared, earlier, slot := min(sharedBelow, sharedAbove), f.data[other:], other%window
		for shared < len(text) && earlier[shared] == text[shared] {
			shared++
		}
		if shared > longest {
			longest, found = shared, append(found, token{uint16(shared), uint16(at - other)})
		}
		switch {
		case shared == len(text):
			*below, *above = f.smaller[slot], f.larger[slot]
			return found
		case earlier[shared] < text[shared]:
			*below, below, sharedBelow = other, &f.larger[slot], shared
			other = *below
		default:
			*above, above, sharedAbove = other, &f.smaller[slot], shared
			other = *above
		}
	}
	*below, *above = none, none
	return found
}
