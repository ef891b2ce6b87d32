package pack

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/problem"
)

const head = "goldspan: 1\nitems:\n"

func TestEveryProblemIsReportedByLine(t *testing.T) {
	_, err := Read([]byte(head + `  - id: a
    requried: [heap]
  - id: a
    required: [heap]
    forbidden: [HEAP]
  - id: c
    match: word
    required: [" "]
  - id: d
  - required: [{regex: "(?=x)"}, {number: lots}]
    ordered: maybe
`))
	var got []string
	for _, p := range problem.From(err) {
		got = append(got, fmt.Sprint(p.Line, " ", p.Text, " / ", p.Hint))
	}
	want := []string{"4 .*required", "5 duplicate id", "7 the span .*both required and forbidden", "9 match .*words", "10 a span is blank",
		"11 the item has nothing to check", "12 the regex .*look-around", "12 number must be", "13 ordered"}
	if !slices.EqualFunc(got, want, func(got, want string) bool {
		start, end, _ := strings.Cut(want, ".*")
		return strings.HasPrefix(got, start) && strings.Contains(got, end)
	}) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestScalarsStayAsTyped(t *testing.T) {
	for _, typed := range []string{"yes", "No", "1.10", "007", "0x1F", "1e3", "true", "null", "~", "2024-01-02", "1:30"} {
		p, err := Read([]byte(head + "  - exact: " + typed + "\n    id: " + typed))
		if err != nil || p.Items[0].Exact[0] != typed {
			t.Errorf("%s became %+v, %v", typed, p, err)
		}
	}
}

func TestJSONAndYAMLGiveOnePack(t *testing.T) {
	var written []string
	for _, source := range []string{
		head + "  - &base {id: a, required: [x, {number: 1.10}]}\n  - {<<: *base, id: b}\n",
		"\ufeff" + `{"goldspan": 1, "items": [{"id": "a", "required": ["x", {"number": 1.10}]}, {"id": "b", "required": ["x", {"number": "1.10"}]}]}`,
	} {
		p, err := Read([]byte(source))
		if err != nil {
			t.Fatal(err)
		}
		text, _ := json.Marshal(p)
		written = append(written, string(text))
	}
	if written[0] != written[1] || !strings.Contains(written[0], `"1.10"`) {
		t.Errorf("they differ, or lost a digit:\n%s", strings.Join(written, "\n"))
	}
}

func aliasBomb() string {
	text := "a0: &a0 [xxxxxxxx]\n"
	for i := 1; i < 30; i++ {
		text += fmt.Sprintf("a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 9))
	}
	return text
}

func TestLimits(t *testing.T) {
	sized := func(bytes int) string {
		text := head + "  - exact: x\n#"
		return text + strings.Repeat("x", bytes-len(text))
	}
	items := func(n int) string { return head + strings.Repeat("  - exact: x\n", n) }
	nested := func(start string, n int) string { return start + strings.Repeat("[", n-1) + strings.Repeat("]", n-1) }
	for name, c := range map[string]struct{ source, refusal string }{
		"8 MB":                 {sized(limit.PackBytes), ""},
		"a byte more":          {sized(limit.PackBytes + 1), "limit of 8 MB"},
		"20,000 items":         {items(limit.PackItems), ""},
		"an item more":         {items(limit.PackItems + 1), "limit of 20,000"},
		"64 levels of YAML":    {nested("goldspan: 1\ntitle: ", 64), "title must be text"},
		"65 levels of YAML":    {nested("goldspan: 1\ntitle: ", 65), "limit of 64"},
		"64 levels of JSON":    {nested(`{"goldspan": 1, "title": `, 64) + "}", "title must be text"},
		"65 levels of JSON":    {nested(`{"goldspan": 1, "title": `, 65) + "}", "limit of 64"},
		"a million levels":     {strings.Repeat("[", 1_000_000), "limit of 64"},
		"aliases that explode": {aliasBomb(), "limit of 8 MB"},
		"an alias of itself":   {"a: &a [*a]", "limit of 64"},
	} {
		_, err := Read([]byte(c.source))
		if (err == nil) != (c.refusal == "") || err != nil && !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("%s: got %.200v, want %q", name, err, c.refusal)
		}
	}
}

var refusals = map[string]string{
	"":                                             "empty",
	"- a\n- b":                                     "this is not a pack",
	"goldspan: 2\nnovel: x":                        "newer Goldspan",
	"items: [{exact: x}]":                          "format version",
	head + "\t- exact: x":                          "not tabs",
	head + "  - question: Note: this\n":            "holds a colon",
	head + "  - exact: x\n---\ngoldspan: 1":        "second YAML document",
	head + "  - exact: x\n    exact: y":            "twice",
	head + "  - required: [[a, b]]":                "any:",
	head + "  - required: [a]\n    at_least: 2":    "at_least is 2",
	head + "  - exact: x\nlesson: [{predict: q2}]": `no item "q2"`,
	`{"goldspan": 1, "items": [`:                   "JSON",
}

func TestRefusalsNameTheCause(t *testing.T) {
	for source, want := range refusals {
		if _, err := Read([]byte(source)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", source, err, want)
		}
	}
}

func TestAnExampleWithTheWrongVerdictIsFoundByLine(t *testing.T) {
	p, err := Read([]byte(head + "  - required: [heap]\n    examples:\n      - {answer: a heap, expect: pass}\n      - {answer: heaps, expect: pass}"))
	if err != nil {
		t.Fatal(err)
	}
	if wrong := problem.From(p.CheckExamples()); len(wrong) != 1 || wrong[0].Line != 6 {
		t.Errorf("got %v, want the example on line 6", wrong)
	}
}

// Whatever is read as a pack reads back the same from its JSON.
func FuzzRead(f *testing.F) {
	for source := range refusals {
		f.Add([]byte(source))
	}
	f.Add([]byte(head + "  - &a {required: [x, {number: 1.10, unit: m}], extract: {after: '#'}, examples: [{answer: x, expect: pass}]}\n  - {<<: *a, id: b}\n" +
		"lesson:\n  - {try: {graders: [{label: x, item: b, want: pass}]}}"))
	f.Fuzz(func(t *testing.T, source []byte) {
		p, err := Read(source)
		if err != nil {
			return
		}
		first, _ := json.Marshal(p)
		again, err := Read(first)
		if err != nil {
			t.Fatalf("%s: %v", first, err)
		}
		if second, _ := json.Marshal(again); string(first) != string(second) {
			t.Fatalf("the pack changed:\n%s\n%s", first, second)
		}
	})
}
