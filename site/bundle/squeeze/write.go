package squeeze

import "slices"

type bitWriter struct {
	out           []byte
	pending, size int
}

func (w *bitWriter) put(value, size int) {
	w.pending |= value << w.size
	for w.size += size; w.size >= 8; w.size -= 8 {
		w.out = append(w.out, byte(w.pending))
		w.pending >>= 8
	}
}

func (w *bitWriter) spell(c code, s spelling) {
	w.put(c.words[s.symbol], c.lengths[s.symbol])
	w.put(s.extra, s.extraBits)
}

// block writes a block with a code of its own.
func (w *bitWriter) block(block []byte, tokens []token, c *counts, final bool) {
	const dynamic = 2 << 1
	if final {
		w.put(dynamic|1, 3)
	} else {
		w.put(dynamic, 3)
	}
	symbols, distances := newCode(c.symbols[:], longestCode), newCode(c.distances[:], longestCode)
	w.lengths(slices.Concat(symbols.lengths, distances.lengths))
	for _, t := range tokens {
		if t.distance == 0 {
			w.spell(symbols, spelling{symbol: int(block[0])})
		} else {
			w.spell(symbols, lengthCode(t.length))
			w.spell(distances, distanceCode(t.distance))
		}
		block = block[t.length:]
	}
	w.spell(symbols, spelling{symbol: endOfBlock})
}

// lengthOrder is the order in which a block lists the code for its codes' lengths.
var lengthOrder = []int{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15}

// lengths writes the lengths of both of a block's codes, with their runs shortened.
func (w *bitWriter) lengths(lengths []int) {
	var runs []spelling
	counts := make([]int, len(lengthOrder))
	for at := 0; at < len(lengths); {
		run := 1
		for at+run < len(lengths) && lengths[at+run] == lengths[at] && run < 138 {
			run++
		}
		s := spelling{symbol: lengths[at]}
		switch {
		case s.symbol == 0 && run >= 11:
			s = spelling{18, 7, run - 11}
		case s.symbol == 0 && run >= 3:
			s = spelling{17, 3, run - 3}
		case run >= 3 && at > 0 && lengths[at-1] == s.symbol:
			run = min(run, 6)
			s = spelling{16, 2, run - 3}
		default:
			run = 1
		}
		runs, at = append(runs, s), at+run
		counts[s.symbol]++
	}
	c := newCode(counts, 7)
	w.put(symbolCount-257, 5)
	w.put(distanceCount-1, 5)
	w.put(len(lengthOrder)-4, 4)
	for _, symbol := range lengthOrder {
		w.put(c.lengths[symbol], 3)
	}
	for _, s := range runs {
		w.spell(c, s)
	}
}
