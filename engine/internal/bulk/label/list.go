package label

import (
	"hash/maphash"
	"slices"

	"goldspan/engine/internal/bulk/batch"
	"goldspan/engine/internal/format/table"
	"goldspan/engine/internal/match/contract"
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
	// Hidden is true while the verdict is held back, with all that would give it away.
	Hidden bool `json:"hidden,omitempty"`
}

// Order is an order in which to mark.
type Order string

// The orders.
const (
	Commonest Order = "commonest"
	LeastSure Order = "least_sure"
	// Doubtful lists only the groups with a doubtful verdict.
	Doubtful Order = "doubtful"
	// Random draws answers by lot, and hides each verdict until its mark is given.
	Random Order = "random"
)

// View is which groups are listed, and how. The zero value lists them all, the commonest first.
type View struct {
	Order Order `json:"order,omitempty"`
	// Item keeps to one question.
	Item string `json:"item,omitempty"`
}

func (s *Sample) order(v View) []uint32 {
	if s.listed != nil && s.view == v {
		return s.listed
	}
	all := s.commonest
	if v.Order == LeastSure {
		all = s.leastSure
	}
	within := s.within(v.Item)
	s.view, s.listed = v, []uint32{}
	for _, n := range all {
		if g := &s.groups[n]; within(g) && (v.Order != Doubtful || g.doubtful > 0) {
			s.listed = append(s.listed, n)
		}
	}
	if v.Order == Random {
		s.sortByLot(s.listed)
	}
	return s.listed
}

// within tells the groups of one question, or of all for "".
func (s *Sample) within(item string) func(*group) bool {
	topic, known := s.byTopic[maphash.String(s.seed, item)]
	return func(g *group) bool { return item == "" || known && g.topic == topic }
}

// isOpen tells a group that is yet to be marked. For the random order, a mark that was given in sight of the verdict is none.
func (v View) isOpen(g *group) bool { return !g.mark.Decided() || v.Order == Random && !g.drawn }

// List returns up to count of a view's groups from a place on.
func (s *Sample) List(v View, from, count int) []Group {
	groups := []Group{}
	for _, n := range batch.Window(s.order(v), from, count) {
		g := &s.groups[n]
		first := s.job.At(int(g.first)).Brief()
		listed := Group{First: first, Count: int(g.count), Spellings: s.spellings(g)}
		if listed.Hidden = v.Order == Random && v.isOpen(g); listed.Hidden {
			blank := contract.Ungraded(first.Result.Item, "")
			listed.First.Result, listed.First.Label, listed.First.Expect = blank, "", ""
		} else {
			listed.First.Mark = s.Marks().Of(int(g.first))
			listed.Pass, listed.Fail, listed.Doubt = int(g.passes), int(g.fails), doubtTexts[g.doubt]
		}
		groups = append(groups, listed)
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
func (s *Sample) NextUnmarked(v View, from int) int {
	order := s.order(v)
	for i := range order {
		if place := (max(from, 0) + i) % len(order); v.isOpen(&s.groups[order[place]]) {
			return place
		}
	}
	return -1
}

// Items names the questions that have answers to mark, in the order of the table, unless there are more than most.
func (s *Sample) Items(most int) []string {
	items := []string{}
	if len(s.topics) <= most {
		for _, t := range s.topics {
			items = append(items, string(s.job.At(int(t.first)).AppendTopic(nil)))
		}
	}
	return items
}
