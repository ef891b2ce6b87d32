package label

import (
	"slices"

	"goldspan/engine/internal/bulk/batch"
	"goldspan/engine/internal/format/table"
)

// Group is the answers to one question that are the same after folding.
type Group struct {
	// First is the first of them, and its index stands for the group.
	First batch.Row `json:"first"`
	Count int       `json:"count"`
	Pass  int       `json:"pass"`
	Fail  int       `json:"fail"`
	// Spellings lists a few other ways in which the answer was written.
	Spellings []string `json:"spellings"`
	// Doubt says why the verdict might be wrong.
	Doubt string `json:"doubt,omitempty"`
}

func (s *Sample) order(leastSure bool) []uint32 {
	if leastSure {
		return s.leastSure
	}
	return s.commonest
}

// List returns up to count groups from a place on, commonest first or least sure first.
func (s *Sample) List(leastSure bool, from, count int) []Group {
	groups := []Group{}
	for _, n := range batch.Window(s.order(leastSure), from, count) {
		g := &s.groups[n]
		first := s.job.At(int(g.first)).Brief()
		first.Mark = s.Marks().Of(int(g.first))
		groups = append(groups, Group{first, int(g.count), int(g.passes), int(g.fails), s.spellings(g), doubtTexts[g.doubt]})
	}
	return groups
}

func (s *Sample) spellings(g *group) []string {
	const mostLooked, mostListed = 200, 4
	var seen []string
	for i, looked := g.first, uint32(0); looked < min(g.count, mostLooked) && len(seen) <= mostListed; i, looked = s.after[i], looked+1 {
		if text := table.Clip(s.job.At(int(i)).Answer().Bytes, table.Glimpse); !slices.Contains(seen, text) {
			seen = append(seen, text)
		}
	}
	return seen[1:]
}

// NextUnmarked is the place of the first group without a mark from a place on, going round at the end.
// It is -1 if every group has one.
func (s *Sample) NextUnmarked(leastSure bool, from int) int {
	order := s.order(leastSure)
	for i := range order {
		if place := (max(from, 0) + i) % len(order); !s.groups[order[place]].mark.Decided() {
			return place
		}
	}
	return -1
}
