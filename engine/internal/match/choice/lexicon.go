package choice

import (
	"strings"
	"sync"

	"goldspan/engine/internal/match/lang"
)

// phrases is a set of words and short phrases, by their first token.
type phrases map[string][][]token

// add takes a list that spaces divide, with _ inside a phrase.
func (p *phrases) add(lists ...string) {
	if *p == nil {
		*p = phrases{}
	}
	for text := range strings.FieldsSeq(strings.Join(lists, " ")) {
		if tokens := tokenize(text); len(tokens) > 0 {
			(*p)[tokens[0].text] = append((*p)[tokens[0].text], tokens)
		}
	}
}

// lexicon holds the words of [lang.Choosing], and those for and, or, not and the articles.
type lexicon struct {
	answer, noun, option, picks, links, might, final, revises, right, wrong phrases
	supposes, concludes, fills, goesOn, scales, question                    phrases
	reasons, remarks, possible, retracts, also, noDenial                    phrases
	// language is the answer's own.
	language               *lang.Language
	and, or, not, articles phrases
}

func (x *lexicon) add(l *lang.Language) {
	w := l.Choosing()
	role := func(r lang.Role) string {
		return strings.ReplaceAll(strings.ReplaceAll(strings.Join(l.List(r), "\n"), " ", "_"), "\n", " ")
	}
	x.answer.add(w.Answer)
	x.noun.add(w.Answer, w.Noun)
	x.option.add(w.Option)
	x.picks.add(w.Picks, "boxed fbox")
	x.links.add(w.Links, ": = > →")
	x.might.add(w.Might)
	x.final.add(w.Final, "boxed fbox")
	x.revises.add(w.Revises)
	x.right.add(w.Right)
	x.wrong.add(w.Wrong, "✗")
	x.possible.add(w.Right, w.Possible)
	x.retracts.add(w.Retracts)
	x.reasons.add(w.Reasons)
	x.remarks.add(role(lang.Remark))
	x.also.add(role(lang.Also), w.Equally)
	x.noDenial.add(role(lang.NoDenial))
	x.supposes.add(w.Supposes)
	x.concludes.add(w.Concludes)
	x.fills.add(w.Fills, role(lang.Maybe))
	x.goesOn.add(w.GoesOn)
	x.scales.add(w.Scales, "cdot pi sqrt frac")
	x.question.add(w.Question)
	x.and.add(role(lang.And), "& +")
	x.or.add(role(lang.Or), role(lang.Maybe), "and/or /")
	x.not.add(w.Not, role(lang.Denial), role(lang.Denier))
	x.articles.add(role(lang.Article))
}

var lexicons sync.Map

// lexiconOf has the English words beside a language's own, since models say "Answer:" in any language.
func lexiconOf(tag string) *lexicon {
	l := lang.For(tag)
	if known, ok := lexicons.Load(l); ok {
		return known.(*lexicon)
	}
	x := &lexicon{language: l}
	if x.add(l); l != lang.For("en") {
		x.add(lang.For("en"))
	}
	lexicons.Store(l, x)
	return x
}

// has returns the index after the longest of the phrases that starts at i, or i.
func (s *scan) has(i int, p phrases) (end int) {
	end = i
	for _, phrase := range p[s.at(i).text] {
		if i+len(phrase) > end && s.holds(i, phrase) {
			end = i + len(phrase)
		}
	}
	return end
}

func (s *scan) holds(i int, tokens []token) bool {
	for n, t := range tokens {
		if s.at(i+n).text != t.text {
			return false
		}
	}
	return true
}

// within reports whether one of the phrases starts in from..to.
func (s *scan) within(from, to int, p phrases) bool {
	for i := max(from, 0); i < to; i++ {
		if s.has(i, p) > i {
			return true
		}
	}
	return false
}

// past returns the index after any run of the phrases. A capital that could name an option is none of them.
func (s *scan) past(i int, sets ...phrases) int {
	for {
		end := i
		for _, p := range sets {
			end = max(end, s.has(i, p))
		}
		if end == i || end == i+1 && s.isLetterAt(i) {
			return i
		}
		i = end
	}
}
