// Package squeeze writes gzip that is several percent smaller than compress/gzip's best, at about a megabyte a second.
//
// The standard library takes the longest match at each place, or waits one byte for a longer one. This package
// finds the cheapest way through a whole block, under the code that the last such way would get, as Zopfli does.
package squeeze

import (
	"encoding/binary"
	"hash/crc32"
	"math"
	"slices"
)

const (
	// blockSize is how many bytes share one code, and rounds how often a block's parse is improved.
	blockSize = 48 << 10
	rounds    = 3
)

// token is a literal byte, where distance is 0 and length 1, or a match.
type token struct{ length, distance uint16 }

// Gzip compresses data. The same data gives the same bytes on every machine.
func Gzip(data []byte) []byte {
	w := &bitWriter{out: []byte("\x1f\x8b\x08\x00\x00\x00\x00\x00\x02\xff")}
	finder, last := newFinder(data), firstGuess()
	for start := 0; start == 0 || start < len(data); start += blockSize {
		block := data[start:min(start+blockSize, len(data))]
		matches := finder.matchesIn(start, len(block))
		var tokens []token
		for range rounds {
			tokens = cheapest(block, matches, last)
			last = count(block, tokens)
		}
		w.block(block, tokens, last, start+blockSize >= len(data))
	}
	w.put(0, 7) // This fills the last byte.
	return binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(w.out, crc32.ChecksumIEEE(data)), uint32(len(data)))
}

// counts says how often each symbol is used.
type counts struct {
	symbols   [symbolCount]int
	distances [distanceCount]int
}

func firstGuess() *counts {
	c := new(counts)
	for i := range c.symbols {
		c.symbols[i] = 1
	}
	return c
}

func count(block []byte, tokens []token) *counts {
	c := new(counts)
	c.symbols[endOfBlock]++
	for _, t := range tokens {
		if t.distance == 0 {
			c.symbols[block[0]]++
		} else {
			c.symbols[lengthCode(t.length).symbol]++
			c.distances[distanceCode(t.distance).symbol]++
		}
		block = block[t.length:]
	}
	return c
}

// prices gives each symbol's length in bits. One that is unused gets a price that lets it back in.
func prices(counts []int) []int {
	const unused = 12
	lengths := codeLengths(counts, longestCode)
	for i, n := range lengths {
		if n == 0 {
			lengths[i] = unused
		}
	}
	return lengths
}

// cheapest finds the tokens that spell a block in the fewest bits, if symbols are as common as counted.
func cheapest(block []byte, matches [][]token, c *counts) []token {
	symbolPrice, distancePrice := prices(c.symbols[:]), prices(c.distances[:])
	var lengthPrice [longestMatch + 1]int
	for length := shortestMatch; length <= longestMatch; length++ {
		code := lengthCode(uint16(length))
		lengthPrice[length] = symbolPrice[code.symbol] + code.extraBits
	}
	// rest is the least that the block costs from each place on, and first the token that it then starts with.
	rest, first := make([]int, len(block)+1), make([]token, len(block))
	for at, literal := range slices.Backward(block) {
		best, chosen := symbolPrice[literal]+rest[at+1], token{length: 1}
		from := shortestMatch
		for _, match := range matches[at] {
			code, to := distanceCode(match.distance), min(int(match.length), len(block)-at)
			least, length := math.MaxInt32, 0
			for ; from <= to; from++ {
				if price := lengthPrice[from] + rest[at+from]; price < least {
					least, length = price, from
				}
			}
			if price := least + distancePrice[code.symbol] + code.extraBits; price < best {
				best, chosen = price, token{uint16(length), match.distance}
			}
		}
		rest[at], first[at] = best, chosen
	}
	var tokens []token
	for at := 0; at < len(block); at += int(first[at].length) {
		tokens = append(tokens, first[at])
	}
	return tokens
}
