package contract

import (
	"encoding/json"
	"reflect"
	"unicode/utf16"

	"goldspan/engine/internal/match/span"
)

func spans(texts ...string) []Span {
	var all []Span
	for _, text := range texts {
		all = append(all, span.Text(text))
	}
	return all
}

func mustCompile(t failer, it Item) *Contract {
	c, err := Compile(it)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return c
}

type failer interface{ Fatalf(string, ...any) }

// checkEvidence holds for any contract and answer: the fast path agrees with the slow one, each
// highlight slices back to the text that it quotes, and the JSON is what encoding/json writes.
func checkEvidence(t failer, c *Contract, answer string) Result {
	got := c.Grade(answer)
	if fast := c.Verdict([]byte(answer)); fast != got.Verdict {
		t.Fatalf("%q: the fast path says %s, and the evidence %s", answer, fast, got.Verdict)
	}
	if j := new(Decider).Judge(c, []byte(answer)); j.Doubtful != got.Doubtful {
		t.Fatalf("%q: the fast path says doubtful is %v, and the evidence %v", answer, j.Doubtful, got.Doubtful)
	}
	units := utf16.Encode([]rune(answer))
	for _, m := range got.Marks {
		if m.Start < 0 || m.Start >= m.End || m.End > len(units) || string(utf16.Decode(units[m.Start:m.End])) != string([]rune(m.Text)) {
			t.Fatalf("%q: the mark %+v does not slice back", answer, m)
		}
	}
	for _, n := range got.Notes {
		if n.Start < 0 || n.Start > n.End || n.End > len(units) || n.Text == "" {
			t.Fatalf("%q: the note %+v has no place or no text", answer, n)
		}
	}
	if got.Verdict == Pass && len(got.Missing)+len(got.ForbiddenHits) > 0 {
		t.Fatalf("%q passes with faults: %+v", answer, got)
	}
	var own, standard any
	written, _ := json.Marshal(got)
	if json.Unmarshal(got.AppendJSON(nil), &own) != nil || json.Unmarshal(written, &standard) != nil || !reflect.DeepEqual(own, standard) {
		t.Fatalf("%q: the JSON is\n%s\nand not\n%s", answer, got.AppendJSON(nil), written)
	}
	return got
}
