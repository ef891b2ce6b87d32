package loose

import (
	"slices"
	"strings"

	"goldspan/engine/internal/match/fold"
	"goldspan/engine/internal/match/lang"
)

// Pattern is a span prepared for loose matching. It is immutable.
type Pattern struct {
	words       *fold.Words
	terms       []term
	readings    []reading
	asked       *Question
	keepAccents bool
}

// reading is one way to give the span: all of it, one side of its "or", the name that it leads with,
// or the acronym that it adds in brackets. Its sets have one bit for each want.
type reading struct {
	wants []term
	// beside is wants, and after them the rest of a span that was shortened to its start. Another word may not stand in their place.
	beside    []term
	shortened bool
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
func (t *Text) Compile(span *fold.Words, l *lang.Language, asked *Question, keepAccents bool) *Pattern {
	t.Read(span, l)
	if len(t.terms) == 0 || len(t.terms) > mostTerms || !isProse(span) {
		return nil
	}
	p := &Pattern{words: span, terms: slices.Clone(t.terms), asked: asked, keepAccents: keepAccents}
	all := p.terms
	t.settleMinors(all)
	p.add(t, all, nil)
	isCut := func(l link) func(term) bool { return func(x term) bool { return x.link == l && !x.aside } }
	if cut := slices.IndexFunc(all, isCut(afterOr)); cut > 0 && !slices.ContainsFunc(all, isCut(afterComma)) {
		p.add(t, all[:cut], nil)
		p.add(t, all[cut:], nil)
	}
	if cut := p.glossAt(t); cut > 0 {
		p.add(t, all[:cut], all)
	}
	if last := all[len(all)-1]; t.cased && last.aside && last.upper && last.link == afterComma && len(last.text) > 1 &&
		strings.HasPrefix(all[0].text, last.text[:1]) {
		last.aside = false
		p.add(t, []term{last}, nil)
	}
	return p
}

// settleMinors keeps a title or a category as minor only beside a name, or before "of": the River Nile,
// a form of energy. In "nervous system" and "king cobra" each word counts.
func (t *Text) settleMinors(terms []term) {
	named := slices.ContainsFunc(terms, func(x term) bool { return !x.minor && (x.capital || x.kind != word) })
	for i := range terms {
		x := &terms[i]
		x.minor = x.minor && (named || t.lang.Is(lang.Of, t.words, x.last+1))
	}
}

// HasNumber reports whether the span holds a number.
func (p *Pattern) HasNumber() bool {
	return slices.ContainsFunc(p.terms, func(x term) bool { return x.kind == number })
}

func isProse(w *fold.Words) bool {
	for i := range w.Len() {
		switch t, text := w.Tokens[i], string(w.Text(i)); {
		case t.Kind == fold.Glyph, t.Gap&fold.Minus != 0 && (t.Kind != fold.Number || isVariable(w, i-1) || isVariable(w, i+1) && w.Tokens[i+1].Gap&fold.Joined != 0):
			return false
		case text == "^" && i > 1 && w.Tokens[i-1].Gap&fold.Joined != 0: // 3y^2
			return false
		case text == "/" && (isVariable(w, i-1) && isNumber(w, i+1) || isNumber(w, i-1) && isVariable(w, i+1)):
			return false
		case t.Kind != fold.Symbol || t.Gap&fold.Joined != 0:
		case text == "(" && i > 0 && t.Gap == 0, strings.Contains(`+ -> * = < ^ | \ { } ! ≤ ≥ ≠ √`, text):
			return false
		}
	}
	return true
}

func isVariable(w *fold.Words, i int) bool {
	return i >= 0 && w.Tokens[i].Kind == fold.Word && len(w.Text(i)) == 1
}

func isNumber(w *fold.Words, i int) bool { return i >= 0 && w.Tokens[i].Kind == fold.Number }

// glossAt finds where a span goes on to say more about the name that it leads with, as in
// "Emma by Jane Austen". It returns 0 if the span does not.
func (p *Pattern) glossAt(t *Text) int {
	for i, x := range p.terms {
		if i > 0 && !x.aside {
			placed := x.link == afterFiller && x.capital && t.lang.Is(lang.Gloss, p.words, x.first-1)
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
func (p *Pattern) add(t *Text, terms, whole []term) {
	r := reading{wants: terms, beside: terms, name: t.cased}
	if whole != nil {
		r.beside, r.shortened = whole, true
	}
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
			if x.kind != word || supplied || x.minor || t.lang.IsPolar(x.stem) {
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
