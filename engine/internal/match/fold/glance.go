package fold

import (
	"encoding/binary"
	"math/bits"

	"goldspan/engine/internal/base/swar"
)

// Glance goes through the runs of ASCII letters in a text without cutting it into tokens. It notes the
// runs that start with certain letters, and whether any is on a list. That settles most answers.
type Glance struct {
	// Text is the plain text that is gone through.
	Text []byte
	// Listed is true if a run may have been on the list.
	Listed bool
	runs   [32]Run
	at     int
}

// Run is a run of letters. Head holds the first eight in lower case, the first lowest, and zeros after the last.
type Run struct {
	Head       uint64
	Start, End int32
}

// RunList is a set of runs that may seem to hold a few more than it does.
type RunList [256]uint64

const spread = 0x9e3779b97f4a7c15

// HeadOf is the head of a run in lower case.
func HeadOf(letters []byte) (head uint64) {
	for i, c := range letters[:min(len(letters), 8)] {
		head |= uint64(c) << (8 * i)
	}
	return head
}

// Add puts a run on the list.
func (l *RunList) Add(letters []byte) {
	h := HeadOf(letters) * spread
	l[h>>56] |= 1 << (h >> 50 & 63)
}

// Start turns to a plain text.
func (g *Glance) Start(text []byte) { g.Text, g.Listed, g.at = text, false, 0 }

// Done reports whether the whole text has been gone through.
func (g *Glance) Done() bool { return g.at >= len(g.Text) }

// Next returns some more of the runs whose first letter has its bit in firsts, counting a as 1.
// It calls nothing and decides little, so that as wasm it is one tight loop.
func (g *Glance) Next(firsts uint32, list *RunList) []Run {
	text, i, n := g.Text, g.at, uint64(0)
	var padded [8]byte
	end := len(text)
	if end < 8 {
		copy(padded[:], text)
		text = padded[:]
	}
	last, listed := len(text)-8, uint64(0)
	for i < end && n < uint64(len(g.runs)) {
		var eight uint64
		if i <= last {
			eight = binary.LittleEndian.Uint64(text[i:])
		} else {
			eight = binary.LittleEndian.Uint64(text[last:]) >> (8 * uint(i-last) & 63)
		}
		small := eight&^swar.Highs | 0x20*swar.Ones
		others := (eight | ^(small + (0x80-'a')*swar.Ones) | (small + (0x7f-'z')*swar.Ones)) & swar.Highs
		head, next := small&((others&-others)>>7-1), i+bits.TrailingZeros64(others)>>3
		if others == 0 {
			for next < end && text[next]|0x20-'a' <= 'z'-'a' {
				next++
			}
		}
		run := &g.runs[n&31]
		run.Head, run.Start, run.End = head, int32(i), int32(next)
		h := head * spread
		n, listed, i = n+uint64(firsts)>>(head&31)&1, listed|list[h>>56]>>(h>>50&63), next+1
	}
	g.at, g.Listed = i, g.Listed || listed&1 != 0
	return g.runs[:n]
}

// StandsAlone reports whether letters of the plain text from start to end are sure to be whole tokens,
// with nothing joined to either end.
func (r *Rules) StandsAlone(text []byte, start, end int) bool {
	after := byteAt(text, end)
	if after != ' ' && after != '.' && after != ',' && after != '\n' && after != ')' && after != '"' && after != ';' && after != ':' && after != '!' && after != '?' {
		return false
	}
	switch before := byteAt(text, start-1); {
	case start == 0 || before == '(' || before == '"':
		return true
	case before != ' ' && before != '\n':
		return false
	}
	previous := byteAt(text, start-2)
	return previous > ' ' && previous != '-' && (start < 4 || !r.isOpenPrefix(text[start-4:]))
}
