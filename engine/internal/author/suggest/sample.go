package suggest

// sample is a list of answers with a verdict each, held both by answer and by phrase.
type sample struct {
	// phrases lists those of each answer, and holders the answers that hold each phrase.
	phrases [][]int
	holders []set
	passes  set
}

// labelled is an answer as the phrases that it holds.
type labelled struct {
	phrases []int
	pass    bool
}

func newSample(v *vocabulary, answers []labelled) *sample {
	s := &sample{holders: make([]set, len(v.phrases)), passes: newSet(len(answers))}
	for i := range s.holders {
		s.holders[i] = newSet(len(answers))
	}
	for i, a := range answers {
		s.phrases = append(s.phrases, a.phrases)
		for _, p := range a.phrases {
			s.holders[p].add(i)
		}
		if a.pass {
			s.passes.add(i)
		}
	}
	return s
}

func (s *sample) size() int { return len(s.phrases) }
