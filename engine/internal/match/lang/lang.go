// Package lang holds all that the matcher knows about a language: the roles of its small words, its
// number words, its inflection and its way of writing. Each language is one file of data, and one line in [all].
//
// Words are looked up as [fold.Words] has them, so the text must have been read by the same language.
package lang

import (
	"slices"
	"strings"
	"sync"

	"goldspan/engine/internal/match/fold"
)

var all = []*source{
	{tag: "en", name: "English", data: english},
	{tag: "de", name: "German", data: german},
	{tag: "es", name: "Spanish", data: spanish},
	{tag: "fr", name: "French", data: french},
	{tag: "it", name: "Italian", data: italian},
	{tag: "pt", name: "Portuguese", data: portuguese},
	{tag: "zh", name: "Chinese", data: chinese},
}

// none is for a language that is not listed.
var none = &source{data: func() data { return data{writing: fold.Writing{Decimal: '.'}} }}

// source builds a language on first use, so that an engine starts no later for having many.
type source struct {
	tag, name string
	data      func() data

	once              sync.Once
	usual, byItsPoint *Language
}

// data is a language as its file gives it. Lists are in lower case and set apart by spaces, with _ inside a phrase.
type data struct {
	writing fold.Writing
	// pointRegions are the regions that write a decimal point although the language has a comma.
	pointRegions, pointGrouping string
	words                       map[Role]string
	numbers                     numberData
	forms                       formData
	meanings                    lexiconData
	choosing                    Choosing
	// denial is a sentence that denies what stands for its %.
	denial string
	// verbLast is true if a subordinate clause ends with its verb, and capitalNouns if every noun has a capital.
	verbLast, capitalNouns bool
	// denialFollows is true if a verb is denied by a word after it: funktioniert nicht.
	denialFollows bool
}

// Language is immutable, and safe for concurrent use.
type Language struct {
	// Tag is the language's own subtag, such as "de", or "" for one that is not known.
	Tag   string
	Rules *fold.Rules
	*tables
}

type tables struct {
	data
	entries map[string]entry
	// byShape has all the roles of the entries of each [shapeOf].
	byShape  [shapes]Role
	numerals numerals
	signs    denialSigns
	// The rest serve only forms, typos and loose matching, and wait for their first use.
	inflection func() *inflection
	lexicon    func() *lexicon
}

// For returns the language of a BCP 47 tag. No tag means English, and an unknown one no language's rules.
func For(tag string) *Language {
	s, rest := sourceOf(tag)
	s.once.Do(s.build)
	for subtag := range strings.FieldsFuncSeq(rest, isSeparator) {
		if slices.Contains(strings.Fields(s.usual.pointRegions), strings.ToLower(subtag)) {
			return s.byItsPoint
		}
	}
	return s.usual
}

// Known reports whether [For] has rules for the tag.
func Known(tag string) bool {
	s, _ := sourceOf(tag)
	return s != none
}

// Tags lists the languages that have rules.
func Tags() []string {
	tags := make([]string, len(all))
	for i, s := range all {
		tags[i] = s.tag
	}
	return tags
}

// Name is the English name of a tag's language, or "" if it is not known.
func Name(tag string) string {
	s, _ := sourceOf(tag)
	return s.name
}

func isSeparator(r rune) bool { return r == '-' || r == '_' }

func sourceOf(tag string) (s *source, rest string) {
	if tag = strings.TrimSpace(tag); tag == "" {
		return all[0], ""
	}
	if i := strings.IndexFunc(tag, isSeparator); i >= 0 {
		tag, rest = tag[:i], tag[i:]
	}
	for _, s := range all {
		if strings.EqualFold(s.tag, tag) {
			return s, rest
		}
	}
	return none, ""
}

func (s *source) build() {
	t := &tables{data: s.data()}
	l := &Language{s.tag, fold.NewRules(t.writing), t}
	l.addWords()
	l.addNumerals()
	t.inflection, t.lexicon = sync.OnceValue(l.newInflection), sync.OnceValue(l.newLexicon)
	pointed := t.writing
	pointed.Decimal, pointed.Grouping = '.', t.pointGrouping
	s.usual, s.byItsPoint = l, &Language{s.tag, fold.NewRules(pointed), t}
}

// Read folds a text that is kept, such as a span, in lower case.
func (l *Language) Read(text string) *fold.Words { return l.Rules.Read(text, false) }

// key folds a word or phrase of the data.
func (l *Language) key(listed string) string {
	if !strings.ContainsFunc(listed, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return listed
	}
	// What an elided word or a clitic leans on must be there for it to be read as one.
	lean := 0
	if listed[0] == '\'' {
		listed, lean = "x"+listed, 1
	}
	w := l.Read(strings.ReplaceAll(listed, "_", " "))
	return string(w.Run(lean, w.Len()-1))
}

// Decimal is the decimal sign, and Grouping the signs that may stand between thousands.
func (l *Language) Decimal() (sign byte, grouping string) { return l.Rules.Decimal() }

// Deny returns a sentence that denies the phrase, or "" in a language that is not known.
func (l *Language) Deny(phrase string) string { return strings.Replace(l.denial, "%", phrase, 1) }

// VerbLast reports whether a subordinate clause ends with its verb.
func (l *Language) VerbLast() bool { return l.verbLast }

// DenialFollows reports whether a verb is denied by a word after it.
func (l *Language) DenialFollows() bool { return l.denialFollows }

// CapitalNouns reports whether every noun has a capital, so that one is no sign of a name.
func (l *Language) CapitalNouns() bool { return l.capitalNouns }
