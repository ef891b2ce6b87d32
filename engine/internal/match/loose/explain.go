package loose

import (
	"bytes"
	"strconv"
	"strings"
)

// Stretch is a run of the answer's tokens.
type Stretch struct{ First, Last int }

// Remark says what was forgiven in a stretch, or why it does not count.
type Remark struct {
	Stretch
	Cause string
}

var forgiven = [...]string{
	otherForm:    "another form of ",
	otherNumeral: "another way to write the number ",
	sameDate:     "another way to write the date ",
	lessExact:    "a less exact date than ",
	typo:         "a likely typo for ",
	otherSpacing: "other spacing than in ",
	shortName:    "a short or long form of the name ",
	acronym:      "an acronym or its words in place of ",
}

// Explain returns the stretches of a mention that stand for the span, and all that was forgiven in it.
func (p *Pattern) Explain(t *Text, m Mention) (parts []Stretch, remarks []Remark) {
	if t.findHits(m.reading); m.start < 0 {
		p.pairAnywhere(t, m.reading)
	} else {
		t.pairNear(m.reading, m.start)
	}
	all, wants := m.Stretch, m.reading.wants
	reordered, between := false, false
	for i, h := range t.pairing {
		at := Stretch{t.terms[h.first].first, t.terms[h.last].last}
		want := Stretch{wants[h.wantFirst].first, wants[h.wantLast].last}
		if !bytes.Equal(t.words.Run(at.First, at.Last), p.words.Run(want.First, want.Last)) {
			remarks = append(remarks, Remark{at, forgiven[max(h.like, otherForm)] + p.quote(want)})
		}
		adjacent := i > 0 && h.first == t.pairing[i-1].last+1
		if adjacent {
			parts[len(parts)-1].Last = at.Last
		} else {
			parts = append(parts, at)
		}
		reordered, between = reordered || i > 0 && h.wantFirst < t.pairing[i-1].wantFirst, between || i > 0 && !adjacent
	}
	add := func(applies bool, cause string) {
		if applies {
			remarks = append(remarks, Remark{all, cause})
		}
	}
	left := p.leftOut(t, m.reading)
	add(left != "", "it leaves out "+left)
	add(reordered, "the words are in another order")
	add(between, "other words stand between the span's")
	add(p.repaired, "the span was saved in the wrong encoding, and is read as "+p.quote(Stretch{0, p.words.Len() - 1}))
	add(len(remarks) == 0, "articles, small words or punctuation differ from "+p.quote(Stretch{0, p.words.Len() - 1}))
	return parts, remarks
}

func (p *Pattern) quote(s Stretch) string {
	return "“" + string(p.words.Source()[p.words.Start(s.First):p.words.End(s.Last)]) + "”"
}

// leftOut quotes the span's terms that the pairing lacks.
func (p *Pattern) leftOut(t *Text, r *reading) string {
	given := map[int]bool{}
	for i, paired := 0, t.paired(); i < len(r.wants); i++ {
		given[r.wants[i].first] = paired>>i&1 == 1
	}
	var runs []string
	for i := 0; i < len(p.terms); i++ {
		if first := p.terms[i].first; !given[first] {
			for i+1 < len(p.terms) && !given[p.terms[i+1].first] {
				i++
			}
			runs = append(runs, p.quote(Stretch{first, p.terms[i].last}))
		}
	}
	return strings.Join(runs, " and ")
}

// NearMiss explains the fullest pairing, for a span that has no mention. It gives none of the span's words away.
func (p *Pattern) NearMiss(t *Text) (best Remark, found bool) {
	r, most := &p.readings[0], 0
	t.findHits(r)
	for start := range t.hits {
		t.pairNear(r, start)
		why, fault := p.judge(t, r, false)
		have := count(t.paired() & r.counted)
		if fault != nil {
			have += mostTerms
		}
		if have <= most {
			continue
		}
		most, found, best.Stretch = have, true, t.mention(r, start).Stretch
		if fault == nil {
			best.Cause = "it has " + strconv.Itoa(have) + " of the span's " + strconv.Itoa(count(r.counted)) + " key words, and lacks one that matters"
			continue
		}
		best.Stretch = Stretch{min(best.First, fault.first), max(best.Last, fault.last)}
		best.Cause = "“" + string(t.words.Source()[t.words.Start(fault.first):t.words.End(fault.last)]) + "” " + faultText(why, fault)
	}
	if !found {
		return t.contrary(r)
	}
	return best, true
}

func faultText(why refusal, fault *term) string {
	switch {
	case why == denied:
		return "denies it"
	case why == opposed:
		return "is the opposite of a word in the span"
	case isNumeric(fault):
		return "is not the span's number"
	}
	return "stands where the span has another word"
}

// contrary finds an opposite of one of the span's words, or a date that shares only a part with the span's.
func (t *Text) contrary(r *reading) (Remark, bool) {
	for j := range t.terms {
		have := &t.terms[j]
		if have.kind == word && r.lacksOppositeOf(have, 0) {
			return Remark{Stretch{have.first, have.last}, "it is the opposite of a word in the span"}, true
		}
		for i := range r.wants {
			if w := &r.wants[i]; w.kind == date && have.kind == date && (w.date.month == have.date.month || w.date.year == have.date.year) {
				return Remark{Stretch{have.first, have.last}, "it is not the span's date"}, true
			}
		}
	}
	return Remark{}, false
}
