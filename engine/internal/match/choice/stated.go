package choice

import "slices"

// statement is a place where the answer says what it picks.
type statement struct {
	Pick
	from, end int
	final     bool
	// judged is true of "B is correct", which leaves room for other options to be correct too.
	judged bool
}

// stated gives the pick that the answer states outright. A later statement replaces an earlier one
// only if it is called final or follows a change of mind. Otherwise the two are a hedge.
func (s *scan) stated() Pick {
	if first, ok := s.firstOfSeries(); ok {
		return first
	}
	const nearby = 12
	held := s.firstLine()
	for i := held.end; i < len(s.tokens); i++ {
		if after := s.has(i, s.words.might); after > i && held.found() && i < held.end+nearby {
			if p, _ := s.list(after, false); p.found() {
				held.Pick = held.against(p)
			}
		}
		next, ok := s.statementAt(i)
		if !ok {
			continue
		}
		switch {
		case held.found() && !held.judged && next.judged && next.from > held.end+nearby:
			// Far from a stated pick, "H is true" is a step of the reasoning.
		case !held.found() || held.judged && !next.judged || next.final && !held.final || s.within(held.end, next.from, s.words.revises) && (next.final || !held.final):
			held = next
		case held.final && !next.final || slices.Equal(held.Options, next.Options):
			held.end = next.end
		case s.Several && held.judged && next.judged && !next.Hedged:
			hedged := held.Hedged
			held.Pick, held.end = held.against(next.Pick), next.end
			held.Hedged = hedged
		default:
			held.Pick, held.end = held.against(next.Pick), next.end
		}
		i = next.end - 1
	}
	return held.Pick
}

// firstOfSeries reads an answer that opens with three or more lines, each only a statement of a pick.
// A model that does so is answering the other questions of its prompt as well, the asked one first.
func (s *scan) firstOfSeries() (first Pick, ok bool) {
	const least = 3
	for n, i := 0, 0; n < least; n++ {
		st, ok := s.statementAt(s.past(s.skip(i, opens), s.words.articles))
		if i = s.skip(st.end, isMark); !ok || st.final || st.judged || !s.is(i-1, "\n") && i < len(s.tokens) {
			return first, false
		}
		if n == 0 {
			first = st.Pick
		}
		first.Inferred = first.Inferred || !slices.Equal(first.Options, st.Options)
	}
	return first, true
}

// firstLine is a pick that has the answer's first line to itself.
func (s *scan) firstLine() statement {
	p, end := s.list(s.skip(0, opens), false)
	if s.is(end, ".") {
		end++
	}
	if !p.found() || !s.is(end, "\n") || s.startsSurvey(p, end) {
		return statement{}
	}
	return statement{Pick: p, end: end}
}

// startsSurvey reports whether the pick that opens the answer is only the first of the options, gone through in turn.
func (s *scan) startsSurvey(p Pick, from int) bool {
	for i := from; i < len(s.tokens); i++ {
		if m, ok := s.label(s.skip(i, opens)); ok && s.endsSentence(i-1) && (m.marked || s.is(m.end, ".:\n") || s.at(m.end).kind == edge) {
			return m.option == p.Options[len(p.Options)-1]+1 && p.Options[0] == 0
		}
		i = max(i, s.skip(i, opens)-1)
	}
	return false
}

func (s *scan) statementAt(i int) (st statement, ok bool) {
	w := s.words
	if after := s.has(i, w.picks); after > i {
		st = s.pickAfter(i, after)
	} else if after := s.has(i, w.noun); after > i {
		st = s.afterNoun(i, after)
	}
	if !st.found() {
		st = s.judgedRight(i)
	}
	if !st.found() {
		return st, false
	}
	from, to := s.sentence(i)
	clause := i
	for clause > from && !s.is(clause-1, ",;:") {
		clause--
	}
	st.from, st.final = i, s.within(max(from, i-2), i+1, w.final)
	doubted := s.within(clause, i, w.supposes) || s.within(max(clause, i-4), i, w.not) || s.within(max(clause, i-2), i, w.wrong)
	return st, !doubted && !(s.is(to, "?") && to <= st.end+1 && to+1 < len(s.tokens))
}

// afterNoun reads "answer is B", and "option that best describes a heap is B".
func (s *scan) afterNoun(noun, after int) statement {
	const farthest = 24
	w := s.words
	plain := s.has(noun, w.answer) > noun
	praised := s.within(noun-3, noun, w.right) || s.within(noun-2, noun, w.final)
	if _, isLabel := s.label(noun); isLabel && !plain {
		return statement{}
	}
	for i := after; i < after+farthest; i++ {
		if link := s.has(i, w.links); link > i && (plain || praised) {
			if st := s.pickAfter(noun, link); st.found() || i == after && s.at(i).kind == word {
				return st
			}
		}
		if i == after && plain && s.is(i, "\n-") && s.endsSentence(noun-1) || i == after && praised && s.is(i, "\n") {
			return s.pickAfter(noun, i+1)
		}
		if s.endsSentence(i) || s.within(i, i+1, w.not) || s.within(i, i+1, w.wrong) || s.within(i, i+1, w.supposes) {
			break
		}
		praised = praised || s.within(i, i+1, w.right)
	}
	return statement{}
}

// pickAfter reads the list that follows a marker. A list of all the options on lines of their own picks nothing.
func (s *scan) pickAfter(marker, i int) statement {
	w := s.words
	for n := 0; n < 8; n++ {
		onOwnLine := s.is(i-1, "\n") || s.is(i-2, "\n") && s.is(i-1, "-•")
		p, end := s.list(i, false)
		if onOwnLine && p.found() {
			if all, allEnd := s.list(i, true); len(all.Options) > len(p.Options) && s.endsSentence(allEnd) && !s.is(end+1, "\n") {
				p, end = all, allEnd
			}
			if !s.Several && s.startsSurvey(p, end) || len(p.Options) == len(s.options) && !s.Several {
				break
			}
		}
		if p.found() {
			return statement{Pick: p, from: marker, end: end}
		}
		after := s.past(i, w.fills)
		if s.has(i, w.final) > i || s.is(i, ":\n>•'") || s.is(i, "-") && s.at(i+1).kind != number {
			after = s.skip(i+1, opens)
		}
		if after == i {
			return s.laterInSentence(marker, i)
		}
		i = after
	}
	return statement{}
}

// laterInSentence reads "the answer is about 12 m, option (C)".
func (s *scan) laterInSentence(marker, i int) statement {
	_, to := s.sentence(i)
	for ; i < to && !s.within(i, i+1, s.words.not) && !s.within(i, i+1, s.words.goesOn); i++ {
		if m, ok := s.label(i); ok && m.marked && s.isLetterAt(m.end-1) != s.is(m.end-1, ")]") && !s.touches(i) {
			if p, end := s.list(i, false); s.endsSentence(s.skip(end, func(t token) bool { return t.text == ")" })) {
				return statement{Pick: p, from: marker, end: end}
			}
		}
	}
	return statement{}
}

// judgedRight reads "B is the correct answer".
func (s *scan) judgedRight(i int) statement {
	w := s.words
	if before := s.at(i - 1); !s.endsSentence(i-1) && !isMark(before) && !s.within(i-1, i, w.concludes) && !s.within(i-1, i, w.fills) {
		return statement{}
	}
	p, end := s.subject(i)
	link := s.has(end, w.links)
	if !p.found() || link == end || s.at(end).kind != word {
		return statement{}
	}
	praise := s.past(link, w.articles, w.fills)
	if after := s.has(praise, w.right); after > praise && (s.stops(after) || s.has(after, w.noun) > after || s.endsSentence(after+1)) {
		return statement{Pick: p, from: i, end: after, judged: true}
	}
	return statement{}
}

// subject reads the picks that a verb follows.
func (s *scan) subject(i int) (p Pick, end int) {
	p.Start = s.at(i).start
	for {
		m, _, ok := s.item(i)
		if !ok {
			if m, ok = s.textAt(i); !ok {
				return Pick{}, i
			}
		}
		p.add(m.option)
		p.End, end = s.at(m.end-1).end, m.end
		if i = end; s.is(i, ",") {
			i++
		}
		p.Hedged = p.Hedged || s.has(i, s.words.or) > i
		if i = s.past(i, s.words.and, s.words.or); i == end || s.has(i, s.words.links) > i || len(p.Options) == len(s.options) || end > 0 && p.End-p.Start > 2000 {
			return p, i
		}
	}
}

// dropNextQuestion cuts the answer where, having picked, it goes on to a question of its own making.
func (s *scan) dropNextQuestion() {
	all := s.tokens
	for i, tries := 1, 0; i < len(all) && tries < 3; i++ {
		after := s.has(i, s.words.question)
		if s.at(after).kind == number {
			after++
		}
		if after == i || !s.endsSentence(i-1) || !s.is(after, ":") || s.at(i).kind != word {
			continue
		}
		if s.tokens, tries = all[:i], tries+1; s.stated().found() || s.opening().found() {
			return
		}
		s.tokens = all
	}
}
