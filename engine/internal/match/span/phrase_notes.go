package span

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"goldspan/engine/internal/match/charname"
	"goldspan/engine/internal/match/fold"
)

func (p *phrase) remarks(a *Answer, at Range) []Note {
	switch r := p.readAt(a, a.Words().From(at.Start), nil); {
	case r.slips > 0:
		return []Note{forgaveIn(a, at, []string{"it is a likely typo for " + Quote(p.typed())}).because(Spelling)}
	case r.inflected:
		return []Note{forgaveIn(a, at, []string{"it is another form of " + Quote(p.typed())}).because(Plural)}
	}
	causes := p.differences(a, at, false)
	around, cause := p.wrapping(a, at)
	if cause == markdownCause && len(causes) == 0 {
		return []Note{forgaveIn(a, around, []string{cause}).because(Markdown)}
	}
	if causes = appendNew(causes, cause); len(causes) > 0 {
		return []Note{forgaveIn(a, around, causes).because(p.causeAt(a, around))}
	}
	if len(p.differences(a, at, true)) > 0 {
		note := forgaveIn(a, at, []string{"upper and lower case differ from the contract's"}).because(Case)
		note.Minor = true
		return []Note{note}
	}
	return nil
}

// typed is the phrase as its author wrote it, from its first token to its last.
func (p *phrase) typed() []byte {
	return p.words.Source()[p.words.Start(0):p.words.End(p.words.Len()-1)]
}

func (p *phrase) causeAt(a *Answer, at Range) string {
	return causeOf(a.lang, a.text[at.Start:at.End], p.typed())
}

// wrapping finds Markdown marks or an invisible character that touch an occurrence from outside.
func (p *phrase) wrapping(a *Answer, at Range) (Range, string) {
	before, beforeSize := utf8.DecodeLastRune(a.text[:at.Start])
	after, afterSize := utf8.DecodeRune(a.text[at.End:])
	switch {
	case fold.IsInvisible(after):
		return Range{at.Start, at.End + afterSize}, "an extra " + charname.Describe(after)
	case fold.IsInvisible(before):
		return Range{at.Start - beforeSize, at.End}, "an extra " + charname.Describe(before)
	case before == after && strings.ContainsRune(markdownMarks, after) && !p.underscored:
		return at, markdownCause
	}
	return at, ""
}

// differences compares an occurrence with the span, word by word and gap by gap.
func (p *phrase) differences(a *Answer, at Range, keepCase bool) []string {
	w, want := a.Words(), p.words
	var causes []string
	compare := func(haveFrom, haveTo, wantFrom, wantTo int) {
		if haveFrom <= haveTo && wantFrom <= wantTo && len(causes) < mostCauses {
			causes = appendNew(causes, difference(a.text[haveFrom:haveTo], want.Source()[wantFrom:wantTo], keepCase))
		}
	}
	var pairs []pair
	p.pairFrom(a, w.From(at.Start), &pairs)
	for i, x := range pairs {
		if i > 0 {
			compare(w.End(x.have.First-1), w.Start(x.have.First), want.End(x.want.First-1), want.Start(x.want.First))
		}
		compare(w.Start(x.have.First), w.End(x.have.Last), want.Start(x.want.First), want.End(x.want.Last))
	}
	return causes
}

func (p *phrase) nearMiss(a *Answer) (Note, bool) {
	if r, ok := p.find(a, 0, insideUnit); ok {
		return p.explainFault(a, r)
	}
	inflected := *p
	inflected.slack = &slack{forms: true}
	if at, ok := inflected.next(a, 0); ok && !a.isClaimed(at) {
		return missedBy(a, at, []string{"it is another form of the word"}).because(Plural), true
	}
	// A longer word that holds a short span is a coincidence more often than a typo is.
	if note, ok := p.typo(a); ok {
		return note, true
	}
	return p.insideLongerWord(a)
}

func (p *phrase) explainFault(a *Answer, r reading) (Note, bool) {
	at := a.place(r.First, r.Last)
	switch r.fault {
	case insideUnit:
		return partOf(a, at, a.place(a.Words().Unit(r.First, r.Last))).because(p.partCause()), true
	case acrossStop:
		return missedBy(a, at, []string{"it crosses the end of a sentence"}).because(Sentence), true
	case otherCase:
		return missedBy(a, at, append(p.differences(a, at, true), "case counts here")).because(Case), true
	case otherAccent:
		return missedBy(a, at, append(p.differences(a, at, false), "accents count here")).because(Accent), true
	case otherSeparator:
		return missedBy(a, at, append(p.differences(a, at, false), "its punctuation changes the meaning")).because(Punctuation), true
	}
	return Note{}, false
}

func (p *phrase) partCause() string {
	if p.words.Len() == 1 && p.words.Tokens[0].Kind == fold.Number {
		return LongerNumber
	}
	return LongerWord
}

// insideLongerWord finds the span's text inside a longer word or number: 20 in 200, 7 in -7.
func (p *phrase) insideLongerWord(a *Answer) (Note, bool) {
	w, text := a.Words(), p.words.Run(0, p.words.Len()-1)
	if p.words.Tokens[0].Kind == fold.Word && len(text) < 2 {
		return Note{}, false
	}
	if i := bytes.Index(w.Key, text); i >= 0 {
		unit := a.place(w.AtKey(i), w.AtKey(i+len(text)-1))
		return Note{Code: InsideWord, Cause: p.partCause(), Range: unit,
			Text: a.quote(unit) + " holds a span only as part of a longer word or number, which does not count."}, !a.isClaimed(unit)
	}
	if unsigned, signed := bytes.CutPrefix(bytes.Replace(p.typed(), []byte("−"), []byte("-"), 1), []byte("-")); signed {
		if bare, err := readPhrase(string(unsigned), false, a.lang); err == nil {
			at, ok := bare.next(a, 0)
			return missedBy(a, at, []string{"the contract has a minus sign"}).because(Sign), ok
		}
	}
	return Note{}, false
}

func partOf(a *Answer, at, unit Range) Note {
	return Note{Code: InsideWord, Range: unit, Text: a.quote(at) + " does not count here: it is only part of " + a.quote(unit) + "."}
}
