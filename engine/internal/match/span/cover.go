package span

import "sort"

// cover holds stretches of the answer for one span at a time. They are sorted by their start, and each has the farthest end so far.
type cover struct {
	of     *Span
	ranges []Range
}

// fill gathers the occurrences of some finders: all of them, or only those that are denied.
func (c *cover) fill(a *Answer, s *Span, finders []finder, onlyDenied bool) {
	c.of, c.ranges = s, c.ranges[:0]
	for _, f := range finders {
		for r, ok := f.next(a, 0); ok; r, ok = f.next(a, r.Start+1) {
			if !onlyDenied || s.isNegated(a, r) {
				c.ranges = append(c.ranges, r)
			}
		}
	}
	SortRanges(c.ranges)
	for i := 1; i < len(c.ranges); i++ {
		c.ranges[i].End = max(c.ranges[i].End, c.ranges[i-1].End)
	}
}

func (c *cover) holds(r Range) bool {
	i := sort.Search(len(c.ranges), func(i int) bool { return c.ranges[i].Start > r.Start })
	return i > 0 && c.ranges[i-1].End >= r.End
}

func (s *Span) isExcepted(a *Answer, r Range) bool {
	if len(s.except) == 0 {
		return false
	}
	if a.excepted.of != s {
		a.excepted.fill(a, s, s.except, false)
	}
	return a.excepted.holds(r)
}

// isDenied also holds for a short alternative inside a longer one that is denied.
func (s *Span) isDenied(a *Answer, r Range) bool {
	if len(s.alternatives) == 1 {
		return s.isNegated(a, r)
	}
	if a.denied.of != s {
		a.denied.fill(a, s, s.alternatives, true)
	}
	return a.denied.holds(r) || s.isNegated(a, r)
}
