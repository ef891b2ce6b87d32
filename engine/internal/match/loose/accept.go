package loose

import (
	"goldspan/engine/internal/match/fold"
	"goldspan/engine/internal/match/lang"
)

// refusal is why a pairing does not give the span.
type refusal uint8

const (
	accepted refusal = iota
	tooLittle
	// replaced means that another word or number stands where the span has one of its own.
	replaced
	opposed
	denied
	otherSign
)

// judge decides whether t's pairing gives the reading. With a refusal other than tooLittle comes the term at fault.
//
// Half of the counted terms must be there, with every essential one and something of each member of a
// list. One term out of two is enough only if the answer offers nothing else, as "Curie" does for "Marie Curie".
func (p *Pattern) judge(t *Text, r *reading, scattered bool) (refusal, *term) {
	paired := t.paired()
	found, total := count(paired&r.counted), count(r.counted)
	if paired == 0 {
		return tooLittle, nil
	}
	if why, x := t.contradiction(r, paired); why != accepted {
		return why, x
	}
	for _, h := range t.pairing {
		if x := p.rivalOf(t, r, h, paired); x != nil {
			return replaced, x
		}
	}
	if x := p.otherSign(t, r); x != nil {
		return otherSign, x
	}
	switch {
	case total == 1 && t.isBareOrdinal(r), t.isInOtherSense(r):
	case found == total && (!r.shortened || found > 1 || t.isName(t.pairing[0].first) || p.saysNothingElse(t)):
		return accepted, nil
	case found*2 < total, r.essential&^paired != 0, r.dropsMember(paired):
	case found > 1, !scattered && p.saysNothingElse(t):
		return accepted, nil
	}
	return tooLittle, nil
}

// otherSign finds a number that the answer adds where the span subtracts, or the other way round.
func (p *Pattern) otherSign(t *Text, r *reading) *term {
	for _, h := range t.pairing {
		have, want := &t.terms[h.first], &r.wants[h.wantFirst]
		if want.kind == number && p.words.Tokens[want.first].Gap&fold.Minus != 0 && have.first > 0 && t.isOperator(have.first-1) {
			return have
		}
	}
	return nil
}

func (t *Text) isOperator(i int) bool {
	return t.words.Is(i, "+") || t.words.Is(i, "*") || t.lang.Is(lang.Plus, t.words, i)
}

// isName reports whether term j may be a name: it has a capital, or capitals tell nothing.
func (t *Text) isName(j int) bool { return t.terms[j].capital || !t.cased }

// isInOtherSense finds one word of a longer term that is said of somebody: "I am nervous", for "nervous system".
func (t *Text) isInOtherSense(r *reading) bool {
	h := t.pairing[0]
	have := &t.terms[h.first]
	if len(t.pairing) > 1 || h.wantLast+1 == len(r.wants) || r.wants[h.wantLast+1].link != tight || have.kind != word || have.capital && t.cased || r.name && !t.cased {
		return false
	}
	i := have.first - 1
	for i >= 0 && i > have.first-reach && !t.lang.Is(lang.Verb|lang.Article|lang.Preposition|lang.Person, t.words, i) {
		i--
	}
	// After "it is", the word may still name the thing.
	return t.lang.Is(lang.Person, t.words, i) || t.lang.Is(lang.Verb, t.words, i) &&
		(t.lang.Is(lang.Person, t.words, i-1) || r.wants[h.wantLast+1].category && h.first == 0)
}

// isBareOrdinal tells "the second time" from an answer of 2. Beside another of the span's words, as in
// "season two" and "second season", or as the whole answer, an ordinal and a count are one.
func (t *Text) isBareOrdinal(r *reading) bool {
	h := t.pairing[0]
	have, want := &t.terms[h.first], &r.wants[h.wantFirst]
	return len(t.pairing) == 1 && len(t.terms) > 2 && have.kind == number && (have.form == ordinal) != (want.form == ordinal)
}

func (t *Text) paired() (wants uint64) {
	for _, h := range t.pairing {
		wants |= h.wants()
	}
	return wants
}

func (t *Text) isPaired(j int) bool {
	for _, h := range t.pairing {
		if h.first <= j && j <= h.last {
			return true
		}
	}
	return false
}

func (r *reading) dropsMember(paired uint64) bool {
	for _, member := range r.members {
		if paired&member == 0 {
			return true
		}
	}
	return false
}

// saysNothingElse reports whether every term of a short answer is the span's or the question's.
func (p *Pattern) saysNothingElse(t *Text) bool {
	if len(t.terms) > mostTerms {
		return false
	}
	for j := range t.terms {
		if !t.terms[j].minor && p.isForeign(t, j) {
			return false
		}
	}
	return true
}

// contradiction finds a denial of a paired word, or the opposite of one that the answer lacks.
func (t *Text) contradiction(r *reading, paired uint64) (refusal, *term) {
	from := t.pairing[0].first
	for _, h := range t.pairing {
		if j := h.first - 1; j > from && t.terms[j].kind == negation && !t.isPaired(j) {
			return denied, &t.terms[j]
		}
		if j := h.last + 1; t.lang.DenialFollows() && h.first > from && j < len(t.terms) && t.terms[j].kind == negation && t.terms[j].link == tight && !t.isPaired(j) {
			return denied, &t.terms[j]
		}
		for j := max(h.first-reach, 0); j <= min(h.last+reach, len(t.terms)-1); j++ {
			if have := &t.terms[j]; have.kind == word && t.isOppositeIn(r, have, paired) && !t.isPaired(j) {
				return opposed, have
			}
		}
	}
	return accepted, nil
}

// isOppositeIn reports whether a word is the opposite of one that the pairing lacks.
func (t *Text) isOppositeIn(r *reading, have *term, paired uint64) bool {
	for i := range r.wants {
		if want := &r.wants[i]; paired>>i&1 == 0 && want.kind == word && !want.aside && t.lang.AreOpposed(have.stem, want.stem) {
			return true
		}
	}
	return false
}
