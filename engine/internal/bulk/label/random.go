package label

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

// Each answer holds a ticket, and the random order takes the answers by their tickets, lowest first.
// A group stands where its lowest ticket does, since one mark serves all its answers. The sample is then
// every answer whose ticket is below those of the groups that are still open: a simple random sample of
// answers, not of groups, which no skipping can bend.

// tickets yields one for each answer of the group, in their order.
func (g *group) tickets(yield func(uint64) bool) {
	var source rand.PCG
	source.Seed(uint64(g.lot)*0x9e3779b97f4a7c15, uint64(g.lot))
	for i := uint32(0); i < g.count && yield(source.Uint64()>>1); i++ {
	}
}

func (g *group) lowestTicket() uint64 {
	lowest := uint64(math.MaxUint64)
	for ticket := range g.tickets {
		lowest = min(lowest, ticket)
	}
	return lowest
}

func (s *Sample) sortByLot(groups []uint32) {
	lowest := make([]uint64, len(s.groups))
	for _, n := range groups {
		lowest[n] = s.groups[n].lowestTicket()
	}
	slices.SortFunc(groups, func(a, b uint32) int { return cmp.Or(cmp.Compare(lowest[a], lowest[b]), cmp.Compare(a, b)) })
}

// Drawn gives the indexes of the answers in the random sample of one question, or of all for "".
func (s *Sample) Drawn(item string) map[int]bool {
	within, drawn := s.within(item), map[int]bool{}
	if !slices.ContainsFunc(s.groups, func(g group) bool { return g.drawn }) {
		return drawn
	}
	open := uint64(math.MaxUint64)
	for i := range s.groups {
		if g := &s.groups[i]; within(g) && !g.drawn {
			open = min(open, g.lowestTicket())
		}
	}
	for i := range s.groups {
		if g := &s.groups[i]; within(g) && g.drawn {
			index := g.first
			for ticket := range g.tickets {
				if ticket < open {
					drawn[int(index)] = true
				}
				index = s.after[index]
			}
		}
	}
	return drawn
}
