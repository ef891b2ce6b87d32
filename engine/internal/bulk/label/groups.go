// Package label lets a person mark a graded table quickly, to test its contract against them.
//
// Answers to one question that are the same after folding form a group, and a mark is on the group.
// Marks never change a verdict.
package label

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"hash/crc32"
	"hash/maphash"
	"slices"
	"time"

	"goldspan/engine/internal/bulk/batch"
	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/match/contract"
	"goldspan/engine/internal/match/fold"
	"goldspan/engine/internal/stats/agreement"
)

type group struct {
	// first and last are the indexes of answers; [Sample.after] leads from one to the other.
	first, last                    uint32
	count, passes, fails, doubtful uint32
	topic                          uint32
	// lot places the group's answers in the random order. It depends on no row's place in the table.
	lot   uint32
	doubt doubt
	mark  agreement.Opinion
	// drawn is true if the mark was given in the random order, with the verdict hidden.
	drawn bool
}

// topic is one question. Its names are read from its first answer when they are needed.
type topic struct{ first, lot uint32 }

// Sample is the answers of a finished job, in groups. It is not safe for concurrent use.
type Sample struct {
	job    *batch.Job
	groups []group
	// byKey finds a group by a hash of its question and folded answer, so that no text is kept.
	byKey, byTopic map[uint64]uint32
	topics         []topic
	seed           maphash.Seed
	// groupOf has an entry for each answer grouped so far, and after gives the next answer of its group.
	groupOf, after []uint32
	// commonest and leastSure hold the groups in each order, once all are known.
	commonest, leastSure []uint32
	weighed              int
	// listed holds the groups of the last view that was asked for.
	view   View
	listed []uint32
	// marked counts the groups that have a mark.
	marked int
	// loose holds the loose form of recent contracts.
	loose map[*contract.Contract]*contract.Contract

	words fold.Words
	key   []byte
}

// noGroup is the group of an answer that is not text.
const noGroup = ^uint32(0)

// New prepares to group a job's answers. Call [Sample.Step] until it is done.
func New(job *batch.Job) *Sample {
	return &Sample{job: job, byKey: map[uint64]uint32{}, byTopic: map[uint64]uint32{}, seed: maphash.MakeSeed(), loose: map[*contract.Contract]*contract.Contract{},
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
	if !e.IsAnswer() {
		return noGroup
	}
	topic := s.topicOf(e, index)
	key := s.hash(topic, e.Answer().Bytes)
	n, known := s.byKey[key]
	if !known {
		n = uint32(len(s.groups))
		lot := crc32.Update(s.topics[topic].lot, crc32.IEEETable, s.key[topicBytes:])
		s.groups, s.byKey[key] = append(s.groups, group{first: index, last: index, topic: topic, lot: lot}), n
	}
	if e.Doubtful() {
		s.groups[n].doubtful++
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

func (s *Sample) topicOf(e batch.Entry, index uint32) uint32 {
	s.key = e.AppendTopic(s.key[:0])
	hash := maphash.Bytes(s.seed, s.key)
	n, known := s.byTopic[hash]
	if !known {
		n = uint32(len(s.topics))
		lot := crc32.ChecksumIEEE([]byte(cmp.Or(e.Question(), string(s.key))))
		s.topics, s.byTopic[hash] = append(s.topics, topic{index, lot}), n
	}
	return n
}

const topicBytes = 4

// hash joins a topic with a folded answer, and leaves both in s.key. The texts of a list are folded
// one by one, since it matters which part each is for.
func (s *Sample) hash(topic uint32, answer []byte) uint64 {
	s.key = binary.LittleEndian.AppendUint32(s.key[:0], topic)
	if bytes.HasPrefix(answer, []byte("[")) && bytes.IndexByte(answer, '"') > 0 {
		if list, err := jsonscan.Parse(answer, false); err == nil {
			var unescaped []byte
			for part := range list.Elements() {
				s.words.Read(part.Bytes(&unescaped))
				s.key = append(append(s.key, 0), s.words.Key...)
			}
			return maphash.Bytes(s.seed, s.key)
		}
	}
	s.words.Read(answer)
	s.key = append(s.key, s.words.Key...)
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
