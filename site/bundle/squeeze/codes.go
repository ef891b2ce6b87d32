package squeeze

import (
	"cmp"
	"math/bits"
	"slices"
)

// The alphabets of RFC 1951.
const (
	endOfBlock, symbolCount, distanceCount = 256, 286, 30
	longestCode                            = 15
)

// spelling is a symbol, and the bits that follow its code.
type spelling struct{ symbol, extraBits, extra int }

// ranged spells n in an alphabet whose ranges double in width after every 1<<step symbols.
func ranged(n uint16, step int) spelling {
	extraBits := max(bits.Len16(n)-1-step, 0)
	return spelling{extraBits<<step + int(n>>extraBits), extraBits, int(n) & (1<<extraBits - 1)}
}

func distanceCode(distance uint16) spelling { return ranged(distance-1, 1) }

func lengthCode(length uint16) spelling {
	if length == longestMatch {
		return spelling{symbol: symbolCount - 1}
	}
	code := ranged(length-shortestMatch, 2)
	code.symbol += endOfBlock + 1
	return code
}

// codeLengths returns the lengths of the best prefix code within a limit, by package-merge. The code is
// complete, as decoders demand, so it has at least two symbols.
func codeLengths(counts []int, limit int) []int {
	type bundle struct {
		weight  int
		symbols []int
	}
	var leaves []bundle
	for symbol, n := range counts {
		if n > 0 {
			leaves = append(leaves, bundle{n, []int{symbol}})
		}
	}
	for symbol := 0; len(leaves) < 2; symbol++ {
		if counts[symbol] == 0 {
			leaves = append(leaves, bundle{0, []int{symbol}})
		}
	}
	var row []bundle
	for range limit {
		next := slices.Clone(leaves)
		for ; len(row) >= 2; row = row[2:] {
			next = append(next, bundle{row[0].weight + row[1].weight, slices.Concat(row[0].symbols, row[1].symbols)})
		}
		slices.SortStableFunc(next, func(a, b bundle) int { return cmp.Compare(a.weight, b.weight) })
		row = next
	}
	lengths := make([]int, len(counts))
	for _, b := range row[:2*len(leaves)-2] {
		for _, symbol := range b.symbols {
			lengths[symbol]++
		}
	}
	return lengths
}

// code is a canonical prefix code, with the bits of each word in the order that they are written.
type code struct{ lengths, words []int }

func newCode(counts []int, limit int) code {
	c := code{codeLengths(counts, limit), make([]int, len(counts))}
	next := uint16(0)
	for length := 1; length <= limit; length, next = length+1, next<<1 {
		for symbol, n := range c.lengths {
			if n == length {
				c.words[symbol] = int(bits.Reverse16(next) >> (16 - length))
				next++
			}
		}
	}
	return c
}
