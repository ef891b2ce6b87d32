package span

import (
	"bytes"
	"unicode"

	"goldspan/engine/internal/match/fold"
	"goldspan/engine/internal/match/lang"
)

// The causes of the notes on text. Those of loose matching are in its own package.
const (
	Spelling    = "spelling"
	Plural      = "plural"
	Case        = "case"
	Accent      = "accent"
	Punctuation = "punctuation"
	Spacing     = "spacing"
	Invisible   = "invisible"
	Lookalike   = "lookalike"
	Markdown    = "markdown"
	Sign        = "sign"
	Sentence    = "sentence"
	Extra       = "extra"
	Order       = "order"
	NoPart      = "no_part"
	// LongerWord, LongerNumber, Excepted and Void say why a mention does not count, and Counted that it does all the same.
	LongerWord   = "longer_word"
	LongerNumber = "longer_number"
	Excepted     = "excepted"
	Void         = "void"
	Counted      = "counted"
)

func (n Note) because(cause string) Note {
	n.Cause = cause
	return n
}

// CauseOf names the gravest way in which the answer differs from a text that it is close to.
func (a *Answer) CauseOf(want string) string { return causeOf(a.lang, a.text, []byte(want)) }

func causeOf(l *lang.Language, haveText, wantText []byte) string {
	have, want := l.Read(string(haveText)), l.Read(string(wantText))
	differ := func(test func(rune) bool) bool {
		return bytes.ContainsFunc(haveText, test) != bytes.ContainsFunc(wantText, test)
	}
	bare := func(text []byte) []byte { return fold.NewWords(string(text), false).Solid() }
	skeleton := func(w *fold.Words) string { return string(appendSkeleton(nil, w.Key, len(w.Key))) }
	same := bytes.Equal(have.Solid(), want.Solid())
	switch {
	case same && have.Accents() != want.Accents(), same != bytes.Equal(bare(haveText), bare(wantText)) && differ(isMarkedLetter):
		return Accent
	case !same && skeleton(have) == skeleton(want):
		return Lookalike
	case !same && l.Inflects(have.Solid(), want.Solid()):
		return Plural
	case !same:
		return Spelling
	case differ(fold.IsInvisible):
		return Invisible
	case differ(func(r rune) bool { return r == '*' || r == '_' || r == '`' }):
		return Markdown
	case bytes.EqualFold(haveText, wantText):
		return Case
	case have.Len() != want.Len(), bytes.EqualFold(bytes.Join(bytes.Fields(haveText), nil), bytes.Join(bytes.Fields(wantText), nil)):
		return Spacing
	case differ(isMarkedLetter):
		return Lookalike
	}
	return Punctuation
}

func isMarkedLetter(r rune) bool {
	return r > unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsMark(r))
}
