package span

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"goldspan/engine/internal/match/charname"
	"goldspan/engine/internal/match/fold"
)

func (p *phrase) remarks(a *Answer, at Range) []Note {
	causes := p.differences(a, at, false)
	around, cause := p.wrapping(a, at)
	if cause != "" {
		causes = appendNew(causes, cause)
	}
	if len(causes) > 0 {
		return []Note{forgaveIn(a, around, causes)}
	}
	if len(p.differences(a, at, true)) > 0 {
		note := forgaveIn(a, at, []string{"upper and lower case differ from the contract's"})
		note.Minor = true
		return []Note{note}
	}
	return nil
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

// differences compares an occurrence with the span, token by token and gap by gap.
func (p *phrase) differences(a *Answer, at Range, keepCase bool) []string {
	w, want := a.Words(), p.words
	first := w.From(at.Start)
	var causes []string
	compare := func(haveFrom, haveTo, wantFrom, wantTo int) {
		if haveFrom <= haveTo && wantFrom <= wantTo && len(causes) < mostCauses {
			causes = appendNew(causes, difference(a.text[haveFrom:haveTo], want.Source()[wantFrom:wantTo], keepCase))
		}
	}
	for i := 0; i < want.Len() && first+i < w.Len(); i++ {
		if i > 0 {
			compare(w.End(first+i-1), w.Start(first+i), want.End(i-1), want.Start(i))
		}
		compare(w.Start(first+i), w.End(first+i), want.Start(i), want.End(i))
	}
	return causes
}

func (p *phrase) nearMiss(a *Answer) (Note, bool) {
	if first := p.candidate(a, 0); first >= 0 {
		return p.explainFault(a, first)
	}
	// A longer word that holds a short span is a coincidence more often than a typo is.
	if note, ok := p.typo(a); ok {
		return note, true
	}
	return p.insideLongerWord(a)
}

func (p *phrase) explainFault(a *Answer, first int) (Note, bool) {
	last := first + p.words.Len() - 1
	at := a.place(first, last)
	switch p.fault(a, first) {
	case insideUnit:
		return partOf(a, at, a.place(a.Words().Unit(first, last))), true
	case acrossStop:
		return missedBy(a, at, []string{"it crosses the end of a sentence"}), true
	case otherCase:
		return missedBy(a, at, append(p.differences(a, at, true), "case counts here")), true
	case otherSeparator:
		return missedBy(a, at, append(p.differences(a, at, false), "its punctuation changes the meaning")), true
	}
	return Note{}, false
}

// insideLongerWord finds the span's text inside a longer word or number: 20 in 200, 7 in -7.
func (p *phrase) insideLongerWord(a *Answer) (Note, bool) {
	w, text := a.Words(), p.words.Run(0, p.words.Len()-1)
	if p.words.Tokens[0].Kind == fold.Word && len(text) < 2 {
		return Note{}, false
	}
	if i := bytes.Index(w.Key, text); i >= 0 {
		unit := a.place(w.AtKey(i), w.AtKey(i+len(text)-1))
		return Note{Code: InsideWord, Range: unit,
			Text: a.quote(unit) + " holds a span only as part of a longer word or number, which does not count."}, !a.isClaimed(unit)
	}
	if unsigned, signed := bytes.CutPrefix(text, []byte("-")); signed {
		if bare, err := readPhrase(string(unsigned), false, a.lang); err == nil {
			at, ok := bare.next(a, 0)
			return missedBy(a, at, []string{"the contract has a minus sign"}), ok
		}
	}
	return Note{}, false
}

func partOf(a *Answer, at, unit Range) Note {
	return Note{Code: InsideWord, Range: unit, Text: a.quote(at) + " does not count here: it is only part of " + a.quote(unit) + "."}
}
