// Package label lets a person mark a graded table quickly, to test its contract against them.
//
// Answers to one question that are the same after folding form a group, and a mark is on the group.
// Marks never change a verdict.
package label

import (
	"cmp"
	"hash/maphash"
	"slices"
	"time"

	"goldspan/engine/internal/bulk/batch"
	"goldspan/engine/internal/format/table"
	"goldspan/engine/internal/match/contract"
	"goldspan/engine/internal/match/fold"
	"goldspan/engine/internal/stats/agreement"
)

type group struct {
	// first and last are the indexes of answers; [Sample.after] leads from one to the other.
	first, last          uint32
	count, passes, fails uint32
	doubt                doubt
	mark                 agreement.Opinion
}

// Sample is the answers of a finished job, in groups. It is not safe for concurrent use.
type Sample struct {
	job    *batch.Job
	groups []group
	// byKey finds a group by a hash of its question and folded answer, so that no text is kept.
	byKey map[uint64]uint32
	seed  maphash.Seed
	// groupOf has an entry for each answer grouped so far, and after gives the next answer of its group.
	groupOf, after []uint32
	// commonest and leastSure hold the groups in each order, once all are known.
	commonest, leastSure []uint32
	weighed              int
	// loose holds the loose form of recent contracts.
	loose map[*contract.Contract]*contract.Contract

	words fold.Words
	key   []byte
}

// noGroup is the group of an answer that is not text.
const noGroup = ^uint32(0)

// New prepares to group a job's answers. Call [Sample.Step] until it is done.
func New(job *batch.Job) *Sample {
	return &Sample{job: job, byKey: map[uint64]uint32{}, seed: maphash.MakeSeed(), loose: map[*contract.Contract]*contract.Contract{},
		groupOf: make([]uint32, 0, job.Len()), after: make([]uint32, job.Len())}
}

// Step works for about the given time, and reports whether the groups are ready.
func (s *Sample) Step(budget time.Duration) bool {
	const turnsBetweenClocks = 64
	for turn, start := 1, time.Now(); !s.Ready(); turn++ {
		switch {
		case len(s.groupOf) < s.job.Len():
			s.groupOf = append(s.groupOf, s.place(uint32(len(s.groupOf))))
		case s.commonest == nil:
			s.sortCommonest()
		case s.weighed < s.toWeigh():
			s.weigh(&s.groups[s.commonest[s.weighed]])
			s.weighed++
		default:
			s.sortByDoubt()
		}
		if turn%turnsBetweenClocks == 0 && time.Since(start) >= budget {
			break
		}
	}
	return s.Ready()
}

// Ready reports whether the groups are made and ordered.
func (s *Sample) Ready() bool { return s.leastSure != nil }

// Progress is the share of the work that is done, from 0 to 1.
func (s *Sample) Progress() float64 {
	return (float64(len(s.groupOf))/float64(max(s.job.Len(), 1)) + float64(s.weighed)/float64(max(s.toWeigh(), 1))) / 2
}

func (s *Sample) place(index uint32) uint32 {
	e := s.job.At(int(index))
	answer := e.Answer()
	if answer.Kind != table.Text {
		return noGroup
	}
	s.key = e.AppendTopic(s.key[:0])
	key := s.hash(answer.Bytes)
	n, known := s.byKey[key]
	if !known {
		n = uint32(len(s.groups))
		s.groups, s.byKey[key] = append(s.groups, group{first: index, last: index}), n
	}
	g := &s.groups[n]
	s.after[g.last], g.last = index, index
	switch g.count++; e.Verdict() {
	case contract.Pass:
		g.passes++
	case contract.Fail:
		g.fails++
	}
	return n
}

// hash joins the topic that s.key holds with a folded answer.
func (s *Sample) hash(answer []byte) uint64 {
	s.words.Read(answer)
	s.key = append(append(s.key, 0), s.words.Key...)
	return maphash.Bytes(s.seed, s.key)
}

func (s *Sample) sortCommonest() {
	s.commonest = make([]uint32, len(s.groups))
	for i := range s.commonest {
		s.commonest[i] = uint32(i)
	}
	slices.SortFunc(s.commonest, func(a, b uint32) int {
		return cmp.Or(cmp.Compare(s.groups[b].count, s.groups[a].count), cmp.Compare(a, b))
	})
}

// sortByDoubt lets doubt decide among groups of one size, and size among groups of one doubt.
func (s *Sample) sortByDoubt() {
	byDoubt := func(a, b uint32) int { return cmp.Compare(s.groups[b].doubt, s.groups[a].doubt) }
	s.leastSure = slices.Clone(s.commonest)
	slices.SortStableFunc(s.leastSure[:s.weighed], byDoubt)
	slices.SortStableFunc(s.commonest[:s.weighed], func(a, b uint32) int {
		return cmp.Or(cmp.Compare(s.groups[b].count, s.groups[a].count), byDoubt(a, b))
	})
}
