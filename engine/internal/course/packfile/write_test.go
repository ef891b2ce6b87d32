package packfile

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"goldspan/engine/internal/course/pack"
	"goldspan/engine/internal/match/contract"
	"goldspan/fixtures"
)

func expectRoundTrip(t *testing.T, p *pack.Pack) {
	t.Helper()
	want, _ := JSON(p)
	for _, write := range []func(*pack.Pack) ([]byte, error){YAML, JSON} {
		file, err := write(p)
		if err != nil {
			t.Fatal(err)
		}
		again, err := Read(file)
		if err != nil {
			t.Fatalf("%v in\n%s", err, file)
		}
		if got, _ := JSON(again); !bytes.Equal(got, want) {
			t.Fatalf("written as\n%s\nit reads back as\n%s", file, got)
		}
	}
}

func TestLessonsReadBackTheSame(t *testing.T) {
	for _, source := range [][]byte{fixtures.GreenTest, fixtures.EvalLab} {
		p, err := Read(source)
		if err != nil {
			t.Fatal(err)
		}
		expectRoundTrip(t, p)
	}
}

func FuzzAnyTextReadsBackTheSame(f *testing.F) {
	for _, seed := range []string{
		"", " ", "yes", "null", "~", "1.10", "0x1F", "2001-01-01", "13 colonies", "a: b", "a #b", "- a", "? a", "a?", "[a, b]", "*a", "&a", "!a",
		"|", "it's \"so\"", `\d+`, "a\nb", "a\n", "a\n\n", "\na", " a\nb", "a\n b\n\n# c\n---\n", "a\n \nb", "a\r\nb", "a\tb", "a\u0085b\u2028c",
		"\ufeffa\u200b", "\x00\x7f", "</script>", "北京 🙂", "<<", "\U000e0001", strings.Repeat("long ", 300),
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, s string) {
		if !utf8.ValidString(s) {
			t.Skip()
		}
		expectRoundTrip(t, &pack.Pack{Format: 1, Title: s, Items: []contract.Item{{
			ID: "a" + s, Question: s, Exact: []string{s + "a", "a" + s}, Dismissed: []string{s},
			Forbidden: []contract.Span{{Any: []string{"b"}, Hint: s}},
			Examples:  []contract.Example{{Answer: &s, Expect: contract.Pass}, {Name: s, Expect: contract.Fail}},
		}}})
	})
}

func TestYAMLIsTidy(t *testing.T) {
	const source = `goldspan: 1
title: Graphs

items:
  - id: a
    question: |-
      Which one?

      Say why.
    required:
      - bellman-ford
      - {regex: '\bneg'}
    forbidden: [dijkstra, "no"]
    examples:
      - {answer: "Bellman-Ford, for negative edges", expect: pass}

  - id: b
    exact: ["yes"]
`
	p, err := Read([]byte(source))
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := YAML(p); string(got) != source {
		t.Errorf("got\n%s", got)
	}
}

func TestAPageGivesBackItsAuthorsText(t *testing.T) {
	const source = "# Week 3\ngoldspan: 1\nitems:\n- {id: a, required: </script>}\n"
	page := func(id string) []byte {
		carried, _ := json.Marshal([]any{map[string]any{
			"pack":   map[string]any{"goldspan": 1, "items": []any{map[string]any{"id": id, "required": "</script>"}}},
			"source": map[string]any{"name": "a.yaml", "text": source},
		}})
		return []byte(`<!doctype html><script id="goldspan-courses" type="application/json">` + string(carried) + "</script>")
	}
	if got, err := Open("", page("a")); err != nil || got[0].Text != source {
		t.Errorf("got %v, %v", got, err)
	}
	if got, err := Open("", page("edited")); err != nil || !strings.Contains(got[0].Text, "id: edited") {
		t.Errorf("a page whose pack was changed by hand: got %v, %v", got, err)
	}
	if got := itemsOf(t, string(page("a"))); !strings.Contains(got, `"id":"a"`) {
		t.Errorf("got %s", got)
	}
}
