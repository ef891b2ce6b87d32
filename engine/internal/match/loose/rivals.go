package loose

import "sort"

// isForeign reports whether term j of the answer comes from neither the span nor the question.
func (p *Pattern) isForeign(t *Text, j int) bool {
	if p.asked.supplies(&t.terms[j]) {
		return false
	}
	after := sort.Search(len(t.hits), func(k int) bool { return t.hits[k].first > j })
	for k := after - 1; k >= 0 && t.hits[k].first > j-longestAcronym; k-- {
		if h := t.hits[k]; h.last >= j && (h.like != shortName || t.isPaired(j)) {
			return false
		}
	}
	return true
}

// rivalOf returns the term that stands beside a hit where the span has one of its own that is not
// paired: the "monoxide" of "carbon monoxide", for the span "carbon dioxide".
func (p *Pattern) rivalOf(t *Text, r *reading, h hit, paired uint64) *term {
	for _, step := range [...]int{-1, 1} {
		i, j := h.wantFirst-1, h.first-1
		if step > 0 {
			i, j = h.wantLast+1, h.last+1
		}
		if i < 0 || i >= len(r.beside) || j < 0 || j >= len(t.terms) || paired>>i&1 == 1 {
			continue
		}
		want, have := &r.beside[i], &t.terms[j]
		wantLink, haveLink := r.beside[max(i, i-step)].link, t.terms[max(j, j-step)].link
		name := r.name && t.isName(h.first)
		if want.aside || want.minor && (name && t.terms[h.first].capital || !want.category) || haveLink > min(wantLink, afterFiller) || isNumeric(want) != isNumeric(have) {
			continue
		}
		// Beside a name, neither a title nor a word in small letters is a rival: "Dr Curie discovered".
		if (have.capital || !t.cased || !name || have.kind != word) && (step > 0 || !have.minor) && p.isForeign(t, j) {
			return have
		}
	}
	if x := p.rivalKind(t, r, h, paired); x != nil {
		return x
	}
	return p.rivalNumber(t, r, h)
}

// rivalKind returns the word that makes a name another thing's, where the span's own title or category is left out:
// "Queen Victoria" and "Victoria Island", for the span "Lake Victoria".
func (p *Pattern) rivalKind(t *Text, r *reading, h hit, paired uint64) *term {
	for _, i := range [...]int{h.wantFirst - 1, h.wantLast + 1} {
		if i < 0 || i >= len(r.wants) || paired>>i&1 == 1 || !t.cased {
			continue
		}
		want := &r.wants[i]
		for _, j := range [...]int{h.first - 1, h.last + 1} {
			if !want.minor || !want.capital || want.aside || j < 0 || j >= len(t.terms) || t.terms[max(j, h.first)].link != tight {
				continue
			}
			// One title is as good as another.
			if have := &t.terms[j]; have.capital && (j > h.last || have.minor) && !(have.title && want.title) && p.isForeign(t, j) && !p.asked.supplies(want) {
				return have
			}
		}
	}
	return nil
}

// rivalNumber returns the number that the answer ties to a word which the span ties to another, on
// whichever side: the "fifth" of "the fifth season", for the span "season four".
func (p *Pattern) rivalNumber(t *Text, r *reading, h hit) (rival *term) {
	if isNumeric(&r.wants[h.wantFirst]) || numberBeside(r.wants, h.wantFirst, -1) < 0 && numberBeside(r.wants, h.wantLast, 1) < 0 {
		return nil
	}
	for _, j := range [...]int{numberBeside(t.terms, h.first, -1), numberBeside(t.terms, h.last, 1)} {
		if j >= 0 && !p.isForeign(t, j) {
			return nil
		} else if j >= 0 {
			rival = &t.terms[j]
		}
	}
	return rival
}

// numberBeside is i+step if that term is a number with nothing between it and term i, and otherwise -1.
func numberBeside(terms []term, i, step int) int {
	if j := i + step; j >= 0 && j < len(terms) && terms[j].kind == number && terms[max(i, j)].link == tight {
		return j
	}
	return -1
}

func isNumeric(x *term) bool { return x.kind == number || x.kind == date }
