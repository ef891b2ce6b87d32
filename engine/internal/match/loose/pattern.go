package loose

import (
	"slices"
	"strings"

	"goldspan/engine/internal/match/fold"
)

// Pattern is a span prepared for loose matching. It is immutable.
type Pattern struct {
	words    *fold.Words
	terms    []term
	readings []reading
	asked    *Question
	// repaired is true if the span was stored in the wrong encoding.
	repaired bool
}

// reading is one way to give the span: all of it, one side of its "or", the name that it leads with,
// or the acronym that it adds in brackets. Its sets have one bit for each want.
type reading struct {
	wants []term
	// counted leaves out what earns no credit: titles, initials, asides and what the question supplied.
	counted uint64
	// essential cannot be left out: numbers, labels, denials and words with a plain opposite.
	essential uint64
	// members has the counted wants of each member of a list.
	members []uint64
	// name is true if every counted word has a capital, in a span that has small letters too.
	name bool
}

// mostTerms keeps the work for one answer linear. A longer span is matched as words.
const mostTerms = 63

// Compile prepares a span, using t as working memory. It returns nil for a span that allows nothing
// beyond whole words: a formula, a script without spaces, or fillers alone.
func (t *Text) Compile(span *fold.Words, asked *Question) *Pattern {
	text, repaired := repair(span.Source())
	if repaired {
		span = fold.NewWords(text, false)
	}
	t.Read(span)
	if len(t.terms) == 0 || len(t.terms) > mostTerms || !isProse(span) {
		return nil
	}
	p := &Pattern{words: span, terms: slices.Clone(t.terms), asked: asked, repaired: repaired}
	all := p.terms
	p.add(t, all)
	isCut := func(l link) func(term) bool { return func(x term) bool { return x.link == l && !x.aside } }
	if cut := slices.IndexFunc(all, isCut(afterOr)); cut > 0 && !slices.ContainsFunc(all, isCut(afterComma)) {
		p.add(t, all[:cut])
		p.add(t, all[cut:])
	}
	if cut := p.glossAt(t); cut > 0 {
		p.add(t, all[:cut])
	}
	if last := all[len(all)-1]; t.cased && last.aside && last.upper && last.link == afterComma && len(last.text) > 1 &&
		strings.HasPrefix(all[0].text, last.text[:1]) {
		last.aside = false
		p.add(t, []term{last})
	}
	return p
}

// HasNumber reports whether the span holds a number.
func (p *Pattern) HasNumber() bool {
	return slices.ContainsFunc(p.terms, func(x term) bool { return x.kind == number })
}

func isProse(w *fold.Words) bool {
	for i := range w.Len() {
		switch t, text := w.Tokens[i], string(w.Text(i)); {
		case t.Kind == fold.Glyph, t.Gap&fold.Minus != 0 && t.Kind != fold.Number:
			return false
		case t.Kind != fold.Symbol || t.Gap&fold.Joined != 0:
		case text == "(" && i > 0 && t.Gap == 0, strings.Contains(`+ -> * = < ^ | \ { } ! ≤ ≥ ≠ √`, text):
			return false
		}
	}
	return true
}

// glossAt finds where a span goes on to say more about the name that it leads with, as in
// "Emma by Jane Austen". It returns 0 if the span does not.
func (p *Pattern) glossAt(t *Text) int {
	for i, x := range p.terms {
		if i > 0 && !x.aside {
			placed := x.link == afterFiller && x.capital && (p.words.Is(x.first-1, "by") || p.words.Is(x.first-1, "in"))
			remarked := x.link == afterComma && x.first > p.terms[i-1].last+1 && !p.terms[i-1].aside
			if placed || remarked || x.link == afterStop {
				return i
			}
		}
		if x.kind == word && !(x.capital && t.cased) || x.link == afterAnd || x.link == afterComma {
			break
		}
	}
	return 0
}

// add keeps a reading. Where nothing would count, the first reading takes back titles, then the
// question's words, then asides; a later one is dropped.
func (p *Pattern) add(t *Text, terms []term) {
	r := reading{wants: terms, name: t.cased}
	for round := 0; r.counted == 0; round++ {
		if round > 0 && len(p.readings) > 0 {
			return
		}
		for i := range terms {
			x := &terms[i]
			supplied := p.asked.supplies(x)
			if round < 1 && (x.minor || x.kind == initial) || round < 2 && supplied || round < 3 && x.aside {
				continue
			}
			r.counted, r.name = r.counted|1<<i, r.name && (x.capital || x.kind != word)
			if x.kind != word || supplied || x.minor || t.lexicon.polar[x.stem] {
				r.essential |= 1 << i
			}
		}
	}
	r.findMembers()
	p.readings = append(p.readings, r)
}

// findMembers splits "red, green and blue". Two parts with only a comma, as in "Lyon, France", are no list.
func (r *reading) findMembers() {
	var member uint64
	joined := false
	for i, x := range r.wants {
		if member != 0 && !x.aside && (x.link == afterComma || x.link == afterAnd) {
			r.members, member, joined = append(r.members, member), 0, joined || x.link == afterAnd
		}
		member |= r.counted & (1 << i)
	}
	if member != 0 {
		r.members = append(r.members, member)
	}
	if len(r.members) < 3 && !joined {
		r.members = nil
	}
}
