package automaton

import (
	"bytes"
	"maps"
	"math/rand/v2"
	"testing"
)

func TestScanFindsWhatIndexFinds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	text := func(n, letters int) []byte {
		b := make([]byte, n)
		for i := range b {
			b[i] = byte(' ' + random.IntN(letters))
		}
		return b
	}
	var scratch Scratch
	// The last size outgrows the table of transitions.
	for _, c := range []struct{ rounds, patterns, letters, length int }{{500, 5, 2, 4}, {500, 16, 3, 6}, {100, 60, 3, 7}, {1, 8000, 90, 9}} {
		for range c.rounds {
			var patterns [][]byte
			for seen := map[string]bool{}; len(patterns) < c.patterns; {
				if p := text(1+random.IntN(c.length), c.letters); !seen[string(p)] {
					seen[string(p)], patterns = true, append(patterns, p)
				}
			}
			haystack := text(random.IntN(20), c.letters+1)
			for range c.patterns / 4 {
				haystack = append(haystack, patterns[random.IntN(len(patterns))]...)
			}
			want, got := map[int]int{}, map[int]int{}
			for i, p := range patterns {
				if at := bytes.Index(haystack, p); at >= 0 {
					want[i] = at + len(p)
				}
			}
			for _, m := range New(patterns).Scan(haystack, &scratch) {
				got[int(m.Pattern)] += int(m.End)
			}
			if !maps.Equal(got, want) {
				t.Fatalf("%d patterns in %.60q: %d found, want %d, or at other places", len(patterns), haystack, len(got), len(want))
			}
		}
	}
}

func TestBitsFindEveryStartOfAPattern(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	text := func(n int, letters string) (b []byte) {
		for range n {
			b = append(b, letters[random.IntN(len(letters))])
		}
		return b
	}
	for range 500 {
		var b Bits
		haystack, want := text(random.IntN(40), "aAbB-"), uint64(0)
		for {
			pattern := text(1+random.IntN(6), "ab-")
			first := b.Add(pattern)
			if first == 0 {
				break
			}
			for n := range pattern {
				if bytes.Contains(bytes.ToLower(haystack), pattern[:n+1]) {
					want |= first << n
				}
			}
		}
		if got := b.Scan(haystack); got != want {
			t.Fatalf("%q: %064b, want %064b", haystack, got, want)
		}
	}
}
