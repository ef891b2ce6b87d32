package suggest

// sample is a list of answers with a verdict each, held both by answer and by phrase.
type sample struct {
	// held lists the phrases of all the answers, and ends says where those of each end.
	held []uint16
	ends []int32
	// holders has the answers that hold each phrase.
	holders []set
	passes  set
}

// newSample has room for that many answers.
func newSample(v *vocabulary, room int) *sample {
	s := &sample{held: make([]uint16, 0, 8*room), ends: make([]int32, 1, room+1), holders: make([]set, len(v.phrases)), passes: newSet(room)}
	all := make(set, len(s.passes)*len(s.holders))
	for i := range s.holders {
		s.holders[i], all = all[:len(s.passes)], all[len(s.passes):]
	}
	return s
}

func (s *sample) add(v *vocabulary, words []word, pass bool) {
	answer := s.size()
	hold := func(p int16) {
		if p >= 0 && !s.holders[p].has(answer) {
			s.holders[p].add(answer)
			s.held = append(s.held, uint16(p))
		}
	}
	for i, w := range words {
		if hold(v.alone[w]); i+1 < len(words) && v.alone[w] >= 0 {
			hold(v.together(w, words[i+1]))
		}
	}
	if s.ends = append(s.ends, int32(len(s.held))); pass {
		s.passes.add(answer)
	}
}

func (s *sample) size() int { return len(s.ends) - 1 }

// phrases lists those of one answer.
func (s *sample) phrases(answer int) []uint16 { return s.held[s.ends[answer]:s.ends[answer+1]] }
