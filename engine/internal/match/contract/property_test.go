package contract

import (
	"encoding/json"
	"flag"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"goldspan/engine/internal/match/lang"
)

// check runs a property on the same cases every time, unless -rapid.seed or -rapid.checks say otherwise.
func check(t *testing.T, property func(*rapid.T)) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "2000"} {
		if f := flag.Lookup(name); f.Value.String() == f.DefValue {
			if err := flag.Set(name, value); err != nil {
				t.Fatal(err)
			}
		}
	}
	rapid.Check(t, property)
}

func textOf(pieces []string, least, most int) *rapid.Generator[string] {
	return rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), least, most), func(p []string) string { return strings.Join(p, "") })
}

// reference is the plain matcher. It looks for each span in the answer once both are folded.
type reference struct {
	fold func(string) string
	// shared is how much of a folded span's end the next one may start on.
	shared int
}

func (r reference) grade(it Item, answer string) (v Verdict, missing, hits []string) {
	text, rest, inOrder := r.fold(answer), r.fold(answer), true
	for _, s := range it.Required {
		key := r.fold(s.Label())
		if !strings.Contains(text, key) {
			missing = append(missing, s.Label())
		}
		if i := strings.Index(rest, key); i < 0 {
			inOrder = false
		} else {
			rest = rest[i+len(key)-r.shared:]
		}
	}
	for _, s := range it.Forbidden {
		if strings.Contains(text, r.fold(s.Label())) {
			hits = append(hits, s.Label())
		}
	}
	return verdictOf(strings.TrimSpace(answer) != "" && missing == nil && hits == nil && (inOrder || !it.Ordered)), missing, hits
}

func agreesWith(r reference, mode Mode, span, answer *rapid.Generator[string]) func(*rapid.T) {
	return func(t *rapid.T) {
		it := Item{Match: mode, Ordered: rapid.Bool().Draw(t, "ordered"),
			Required:  spans(rapid.SliceOfN(span, 1, 4).Draw(t, "required")...),
			Forbidden: spans(rapid.SliceOfN(span, 0, 2).Draw(t, "forbidden")...)}
		c, err := Compile(it)
		if err != nil {
			t.Skip("a span is blank, or both required and forbidden")
		}
		text := answer.Draw(t, "answer")
		got := checkEvidence(t, c, text)
		if v, missing, hits := r.grade(it, text); got.Verdict != v || !slices.Equal(got.Missing, missing) || !slices.Equal(got.ForbiddenHits, hits) {
			t.Fatalf("got %s %q %q, and the reference %s %q %q", got.Verdict, got.Missing, got.ForbiddenHits, v, missing, hits)
		}
	}
}

func TestLiteralAgreesWithReference(t *testing.T) {
	pieces := []string{"a", "A", "b", "ab", "abababab", " ", "  ", "\n", "\u00a0", "-", "–", "É", "é", "Ⱥ", "ⱥ", "😀", "@", "["}
	plain := reference{fold: func(s string) string { return strings.Join(strings.Fields(strings.ToLower(s)), " ") }}
	check(t, agreesWith(plain, Literal, textOf(pieces, 1, 3), textOf(pieces, 0, 30)))
}

func TestWordsAgreesWithReference(t *testing.T) {
	words := []string{"red", "Red", "RÉD", "reed", "redder", "fox", "ｆｏｘ", "fo\u200bx", "**fox**"}
	respell := strings.NewReplacer("é", "e", "ｆｏｘ", "fox", "\u200b", "", "*", "", "-", " ", "–", " ", ".", " . ")
	plain := reference{shared: 1, fold: func(s string) string {
		return " " + strings.Join(strings.Fields(respell.Replace(strings.ToLower(s))), " ") + " "
	}}
	joined := func(gaps []string, most int) *rapid.Generator[string] {
		return rapid.Custom(func(t *rapid.T) string {
			text := rapid.SampledFrom(words).Draw(t, "word")
			for range rapid.IntRange(0, most-1).Draw(t, "more") {
				text += rapid.SampledFrom(gaps).Draw(t, "gap") + rapid.SampledFrom(words).Draw(t, "word")
			}
			return text
		})
	}
	check(t, agreesWith(plain, Words, joined([]string{" ", "-"}, 2), joined([]string{" ", "-", "–", "\u00a0", "\n", ". "}, 14)))
}

var awkward = []string{"red", "Fox", "foxes", "not ", "non-", " ", " ", ", ", ". ", "-", "–", "2", "two", "0.5", "1/2", "July", "1789", "x^2", "²", "(", ")",
	"*", "`", "_", "\u0301", "\u200b", "ﬁ", "ß", "光", "😀", "\\boxed{", "}", "####", "\n", "'s", "J.", "II", "m/s", "%"}

func TestEvidenceHoldsForEveryKindOfContract(t *testing.T) {
	text := textOf(awkward, 1, 4)
	span := rapid.Custom(func(t *rapid.T) Span {
		return rapid.SampledFrom([]Span{
			{Any: rapid.SliceOfN(text, 1, 3).Draw(t, "any"), Case: rapid.Bool().Draw(t, "case")},
			{Any: []string{text.Draw(t, "text")}, Except: []string{text.Draw(t, "except")}},
			{Number: "0.5", Tolerance: "1.5"}, {Number: "2", Unit: []string{"m/s"}}, {Formula: "x^2"}, {Regex: `fox\w*|光`},
		}).Draw(t, "span")
	})
	check(t, func(t *rapid.T) {
		c, err := Compile(Item{
			Match:    rapid.SampledFrom([]Mode{Literal, Words, Loose}).Draw(t, "match"),
			Required: rapid.SliceOfN(span, 1, 3).Draw(t, "required"), Forbidden: rapid.SliceOfN(span, 0, 1).Draw(t, "forbidden"),
			Ordered: rapid.Bool().Draw(t, "ordered"), Whole: rapid.Bool().Draw(t, "whole"), AtLeast: rapid.IntRange(0, 1).Draw(t, "at least"),
			Negation: rapid.SampledFrom([]string{"", Aware}).Draw(t, "negation"),
			Extract:  rapid.SampledFrom([]Extract{{}, {}, {}, {Kind: lastNumber}, {Kind: boxed}, {afterMarker, "####"}}).Draw(t, "extract"),
		})
		if err != nil {
			t.Skip("the item is refused")
		}
		checkEvidence(t, c, textOf(awkward, 0, 25).Draw(t, "answer"))
	})
}

func TestAnAnswerHoldsItself(t *testing.T) {
	check(t, func(t *rapid.T) {
		text, mode := textOf(awkward, 1, 8).Draw(t, "text"), rapid.SampledFrom([]Mode{Literal, Words, Loose}).Draw(t, "match")
		c, err := Compile(Item{Match: mode, Required: spans(text)})
		if err != nil {
			t.Skip("the span is blank")
		}
		if got := checkEvidence(t, c, text); got.Verdict != Pass {
			t.Fatalf("it fails: %+v", got)
		}
	})
}

func FuzzGrade(f *testing.F) {
	// One answer for each item is seed enough.
	cases := append(readCases(edgeCases), allCaseFiles()...)
	for _, c := range slices.CompactFunc(cases, func(x, y edgeCase) bool { return x.item == y.item }) {
		f.Add(c.item, c.answer)
	}
	f.Fuzz(func(t *testing.T, item, answer string) {
		var it Item
		if json.Unmarshal([]byte(item), &it) != nil {
			return
		}
		if c, err := Compile(it); err == nil {
			checkEvidence(t, c, answer)
		}
	})
}

func FuzzSpanInEachMode(f *testing.F) {
	for line := range strings.Lines(strings.TrimSpace(looseCases)) {
		text, answers, _ := strings.Cut(line, " + ")
		f.Add(text, answers, "Which one?")
	}
	tags := lang.Tags()
	f.Fuzz(func(t *testing.T, text, answer, question string) {
		if !utf8.ValidString(text) {
			return
		}
		for _, mode := range []Mode{Literal, Words, Loose} {
			it := Item{Match: mode, Question: question, Required: spans(text), Negation: Aware, Lang: tags[len(question)%len(tags)]}
			if len(answer)%2 == 0 {
				it.Only, it.Typos, it.Forms, it.Accents = true, 2, true, KeepAccents
			}
			if c, err := Compile(it); err == nil {
				checkEvidence(t, c, answer)
			}
		}
	})
}

// The sieves are only shortcuts: a set that is too large for them finds the same spans.
func TestSievesAgreeWithTheAutomaton(t *testing.T) {
	words := []string{"red", "Fox", "in", "order", "inorder", "quick", "sort", "quicksort", "non", "not", "isn't", "wrong", "extraordinarily", "k", "é", "2", "quicksrot", "sorts", "qüick"}
	pieces := append(slices.Repeat([]string{" "}, 8), "-", "-", ". ", ", ", "\n", "'s", "(", ")", "\"", "_", "*", "+", "^", "–", "\u200b", "\u212a", "光", "--", "!", "s")
	var padding []Span
	for i := range 20 {
		padding = append(padding, Span{Any: []string{"absent" + strings.Repeat("z", i)}})
	}
	span := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(words), 1, 2), func(w []string) string { return strings.Join(w, " ") })
	check(t, func(t *rapid.T) {
		it := Item{Match: rapid.SampledFrom([]Mode{Literal, Words}).Draw(t, "match"), AtLeast: 1,
			Negation: rapid.SampledFrom([]string{"", Aware}).Draw(t, "negation"), Required: spans(rapid.SliceOfN(span, 1, 3).Draw(t, "required")...)}
		it.Forbidden = padding[:1]
		small, _ := Compile(it)
		it.Forbidden = padding
		large, _ := Compile(it)
		answer := textOf(slices.Concat(pieces, words, slices.Repeat([]string{it.Required[0].Label()}, 5)), 0, 14).Draw(t, "answer")
		got, want := checkEvidence(t, small, answer), large.Grade(answer)
		if got.Verdict != want.Verdict || !slices.Equal(got.Marks, want.Marks) || got.Doubtful != want.Doubtful {
			t.Fatalf("sifted: %+v\nsearched: %+v", got, want)
		}
	})
}

// Whatever is forgiven on top, in any language, the evidence holds and an answer still holds itself.
func TestEverySwitchInEveryLanguage(t *testing.T) {
	pieces := append(slices.Clone(awkward), "kein ", "no ", "n'est pas ", "l'", "ä", "ñ", "é", "9,81", "1.500", "1 500", "不是", "和", " or ", " und ", "(", "1. ", "- ",
		"stacks", "Bäume", "mitochondria", "mitocondria", " fails", "W. ", "Na⁺", "einundzwanzig", ": ", "/", " too")
	check(t, func(t *rapid.T) {
		text := textOf(pieces, 1, 4).Draw(t, "span")
		it := Item{Required: spans(text), Lang: rapid.SampledFrom(append(lang.Tags(), "fi")).Draw(t, "lang"),
			Match: rapid.SampledFrom([]Mode{Literal, Words, Loose}).Draw(t, "match"), Typos: rapid.IntRange(0, 2).Draw(t, "typos"),
			Forms: rapid.Bool().Draw(t, "forms"), Accents: rapid.SampledFrom([]string{"", KeepAccents}).Draw(t, "accents")}
		c, err := Compile(it)
		if err != nil {
			t.Skip("the span is blank")
		}
		if got := checkEvidence(t, c, text); got.Verdict != Pass {
			t.Fatalf("it fails itself: %+v", got)
		}
		answer := textOf(append(pieces, text, text, " "+text+" "), 0, 16).Draw(t, "answer")
		passes := func(it Item) bool {
			got := checkEvidence(t, mustCompile(t, it), answer)
			if slices.ContainsFunc(got.Notes, func(n Note) bool { return n.Cause == "" }) {
				t.Fatalf("a note has no cause: %+v", got.Notes)
			}
			return got.Verdict == Pass
		}
		stricter, plain := it, it
		stricter.Only, stricter.Negation, plain.Typos, plain.Forms = true, Aware, 0, false
		if asIs := passes(it); passes(stricter) && !asIs || passes(plain) && !asIs {
			t.Fatalf("only and negation must never let more pass, nor typos and forms fewer")
		}
	})
}
