package span

import (
	"bytes"
	"sync"
	"unicode"

	"goldspan/engine/internal/match/fold"
	"goldspan/engine/internal/match/lang"
)

// literalFinder finds text as a substring, after lower-casing and collapsing white space.
type literalFinder struct {
	text       string
	key, lower []byte
	keepCase   bool
	// heads holds the first letters of its words.
	heads [][]byte

	lang   *lang.Language
	asked  *fold.Words
	once   sync.Once
	phrase *phrase
}

func newLiteral(text string, keepCase bool, o Options) *literalFinder {
	f := &literalFinder{text: text, lower: fold.LiteralKey(text, false), keepCase: keepCase, lang: o.Lang, asked: o.Asked}
	if f.key = f.lower; keepCase {
		f.key = fold.LiteralKey(text, true)
	}
	for word := range bytes.FieldsFuncSeq(f.lower, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if !o.Forbidden && len(word) >= headLetters && !o.Lang.Has(lang.Filler, word) {
			f.heads = append(f.heads, word[:headLetters])
		}
	}
	return f
}

// words is the text as a phrase, which tells what comes close to it. It is nil for punctuation alone.
func (f *literalFinder) words() *phrase {
	f.once.Do(func() {
		if f.phrase, _ = readPhrase(f.text, false, f.lang); f.phrase != nil {
			f.phrase.setTelling(f.lang, f.asked)
		}
	})
	return f.phrase
}

func (f *literalFinder) identity(keepCase bool) string {
	return "text " + string(fold.LiteralKey(f.text, keepCase))
}

func (f *literalFinder) occurs(a *Answer) bool {
	return bytes.Contains(a.literalOf(f.keepCase).Key, f.key)
}

func (f *literalFinder) next(a *Answer, from int) (Range, bool) {
	l := a.literalOf(f.keepCase)
	at := l.From(from)
	i := bytes.Index(l.Key[at:], f.key)
	if i < 0 {
		return Range{}, false
	}
	start, end := l.Place(at+i, at+i+len(f.key))
	return Range{start, end}, true
}

func (f *literalFinder) remarks(a *Answer, at Range) []Note {
	first, last := a.tokensOf(at)
	if first > last {
		return nil
	}
	unit := a.place(a.Words().Unit(first, last))
	if unit.Start >= at.Start && unit.End <= at.End {
		return nil
	}
	unit = Range{min(unit.Start, at.Start), max(unit.End, at.End)}
	return []Note{{Code: InsideWord, Cause: Counted, Range: unit,
		Text: a.quote(at) + " counts although it is only part of " + a.quote(unit) + ": literal matching does not look at word edges."}}
}

func (f *literalFinder) nearMiss(a *Answer) (Note, bool) {
	p := f.words()
	if p == nil {
		return Note{}, false
	}
	at, ok := p.next(a, 0)
	if !ok {
		return p.typo(a)
	}
	causes := p.differences(a, at, f.keepCase)
	if len(causes) == 0 {
		causes = []string{"the punctuation around it differs from the contract's"}
	}
	cause := p.causeAt(a, at)
	if string(a.text[at.Start:at.End]) == string(p.typed()) {
		cause = Punctuation
	}
	return missedBy(a, at, causes).because(cause), true
}
