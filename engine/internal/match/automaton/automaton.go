// Package automaton finds which of many byte strings occur in a text, in one pass (Aho and Corasick).
package automaton

import (
	"bytes"
	"slices"
)

// Automaton is immutable once built.
//
// States are numbered breadth first. The shallow ones, where a scan spends nearly all its time, have
// a full row of transitions. The rest keep only their children and a fallback, which bounds the
// memory that a very large contract takes.
type Automaton struct {
	class   [256]uint8
	classes int32
	// table holds the rows of the first dense states. An entry is the next state's row offset, or
	// the complement of the next state if that one is sparse or ends a pattern.
	table  []int32
	dense  int32
	states []state
	count  int
}

type state struct {
	// Children are the states firstChild up to the next state's firstChild.
	firstChild int32
	fallback   int32
	// output is the nearest state that ends a pattern, starting with this one and going by fallbacks; or 0.
	output  int32
	pattern int32
	label   uint8
}

const maxTableEntries = 1 << 20

// New builds the automaton for distinct, non-empty patterns.
func New(patterns [][]byte) *Automaton {
	a := &Automaton{classes: 1, count: len(patterns)}
	for _, p := range patterns {
		for _, c := range p {
			if a.class[c] == 0 {
				// Folded text is UTF-8, which leaves enough byte values unused.
				a.class[c] = uint8(a.classes)
				a.classes++
			}
		}
	}
	a.growTrie(patterns)
	a.link()
	return a
}

// growTrie adds the states level by level. Each state stands for a range of the sorted patterns.
func (a *Automaton) growTrie(patterns [][]byte) {
	order := make([]int32, len(patterns))
	for i := range order {
		order[i] = int32(i)
	}
	slices.SortFunc(order, func(x, y int32) int { return bytes.Compare(patterns[x], patterns[y]) })
	type extent struct{ from, to, depth int32 }
	extents := []extent{{0, int32(len(order)), 0}}
	a.states = []state{{pattern: -1}}
	for s := 0; s < len(a.states); s++ {
		e := extents[s]
		a.states[s].firstChild = int32(len(a.states))
		if e.from < e.to && len(patterns[order[e.from]]) == int(e.depth) {
			a.states[s].pattern = order[e.from]
			e.from++
		}
		for e.from < e.to {
			c, to := patterns[order[e.from]][e.depth], e.from
			for to < e.to && patterns[order[to]][e.depth] == c {
				to++
			}
			a.states = append(a.states, state{pattern: -1, label: a.class[c]})
			extents = append(extents, extent{e.from, to, e.depth + 1})
			e.from = to
		}
	}
	a.states = append(a.states, state{firstChild: int32(len(a.states))})
}

func (a *Automaton) link() {
	n := int32(len(a.states) - 1)
	a.dense = min(n, maxTableEntries/a.classes)
	a.table = make([]int32, a.dense*a.classes)
	for s := range n {
		parent := a.states[s]
		if s > 0 && s < a.dense {
			copy(a.table[s*a.classes:], a.table[parent.fallback*a.classes:][:a.classes])
		}
		for c := parent.firstChild; c < a.states[s+1].firstChild; c++ {
			child := &a.states[c]
			if s > 0 {
				child.fallback = a.step(parent.fallback, child.label)
			}
			if child.output = a.states[child.fallback].output; child.pattern >= 0 {
				child.output = c
			}
			if s < a.dense {
				entry := c * a.classes
				if c >= a.dense || child.output != 0 {
					entry = ^c
				}
				a.table[s*a.classes+int32(child.label)] = entry
			}
		}
	}
}

// step returns the state that follows s on a byte of the given class.
func (a *Automaton) step(s int32, class uint8) int32 {
	for ; s >= a.dense; s = a.states[s].fallback {
		for c := a.states[s].firstChild; c < a.states[s+1].firstChild; c++ {
			if a.states[c].label == class {
				return c
			}
		}
	}
	entry := a.table[s*a.classes+int32(class)]
	if entry < 0 {
		return ^entry
	}
	return entry / a.classes
}

// Match is the first occurrence of one pattern.
type Match struct {
	Pattern int32
	End     int32
}

// Scratch holds a scan's working memory and its result. It can serve any automaton, one scan at a time.
type Scratch struct {
	matches []Match
	seen    []bool
}

// Scan returns the first occurrence of each pattern that text holds, in the order of their ends.
// The result is valid until the scratch is used again.
func (a *Automaton) Scan(text []byte, scratch *Scratch) []Match {
	if len(scratch.seen) < a.count {
		scratch.seen = make([]bool, a.count)
	}
	scratch.matches = scratch.matches[:0]
	for i, s := 0, int32(0); i < len(text); {
		if s < a.dense {
			s, i = a.run(text, i, s*a.classes)
		} else {
			s, i = a.step(s, a.class[text[i]]), i+1
		}
		// A pattern seen before has reported all its suffixes too, so overlapping patterns stay linear.
		for o := a.states[s].output; o != 0 && !scratch.seen[a.states[o].pattern]; o = a.states[a.states[o].fallback].output {
			scratch.seen[a.states[o].pattern] = true
			scratch.matches = append(scratch.matches, Match{a.states[o].pattern, int32(i)})
		}
	}
	for _, m := range scratch.matches {
		scratch.seen[m.Pattern] = false
	}
	return scratch.matches
}

// run follows the table from a row to the first state that needs attention, and returns it with the
// offset reached.
func (a *Automaton) run(text []byte, i int, row int32) (int32, int) {
	table, class := a.table, &a.class
	for ; i < len(text); i++ {
		if row = table[row+int32(class[text[i]])]; row < 0 {
			return ^row, i + 1
		}
	}
	return 0, i
}
