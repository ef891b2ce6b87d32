package choice

import "slices"

// heads reads the letter that opens a line of a list of options, as in "B." and "- (B)", or the "Option B" that opens a sentence.
func (s *scan) heads(i int) (m mention, ok bool) {
	if i > 0 && !s.is(i-1, "\n") && !(s.is(i-1, ".") && s.has(i, s.words.option) > i) || s.is(i, "\n") {
		return m, false
	}
	if opens(s.at(i)) || s.is(i, "-") {
		i++
	}
	m, ok = s.label(i)
	return m, ok && (m.marked || s.is(m.end, ".:"))
}

// surveyed reads an answer that gives options a line each: the one that it calls right, or the only one.
func (s *scan) surveyed() (p Pick) {
	var only Pick
	lines := 0
	for i := range s.tokens {
		m, ok := s.heads(i)
		if !ok {
			continue
		}
		lines++
		text := s.afterLabel(m)
		if text.option == m.option && text.end > m.end && (s.is(text.end, "\n") || s.is(text.end, ".") && s.is(text.end+1, "\n")) {
			only = Pick{Options: []int{m.option}, Start: s.at(m.from).start, End: s.at(text.end - 1).end, Inferred: true}
		}
		if s.isCalledRight(text.end) || s.is(i, "✓") {
			if p.add(m.option); p.End == 0 {
				p.Start = s.at(m.from).start
			}
			p.End = s.at(text.end - 1).end
		}
	}
	switch {
	case lines > 1:
		return p
	case only.found() && !s.opening().found() && !s.closing().found():
		at, _ := slices.BinarySearchFunc(s.tokens, only.Start, func(t token, start int) int { return t.start - start })
		if from, _ := s.sentence(s.skipBack(at)); !s.isTakenBack(at) && !s.within(from, at, s.words.wrong) && !s.within(from, at, s.words.not) {
			return only
		}
	}
	return Pick{}
}

// isCalledRight reports whether the first verdict in the rest of the line is for its option.
func (s *scan) isCalledRight(from int) bool {
	w := s.words
	for i := from; i < len(s.tokens) && !s.is(i, "\n"); i++ {
		if _, next := s.heads(i); next || s.has(i, w.wrong) > i {
			return false
		}
		led := i == from || s.at(i-1).kind == sign || s.within(i-1, i, w.links)
		praise := s.has(i, w.articles)
		if after := s.has(praise, w.right); s.is(i, "✓") || led && after > praise && (s.is(after, ".,)!:-—\n") || after == len(s.tokens) || s.has(after, w.noun) > after) {
			_, to := s.sentence(i)
			return !s.within(max(from, i-3), i, w.not) && !s.within(i, min(to, after+3), w.goesOn) && !s.is(to, "?")
		}
	}
	return false
}

// withoutListing leaves out a bare copy of all the options, with which an answer repeats its question.
func (s *scan) withoutListing() (tokens []token, ok bool) {
	for from := 0; from < len(s.tokens) && !s.Several; from++ {
		i, option := from, 0
		for ; option < len(s.options); option++ {
			m, ok := s.label(i)
			if !ok || m.option != option {
				break
			}
			text := s.afterLabel(m)
			if text.end == m.end || text.option != option {
				break
			}
			if i = text.end; option < len(s.options)-1 {
				i = s.skip(i, isMark)
			}
		}
		if option == len(s.options) && s.endsSentence(i) {
			return slices.Concat(s.tokens[:from], s.tokens[i:]), true
		}
	}
	return nil, false
}
