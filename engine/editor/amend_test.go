package editor

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"goldspan/engine/internal/course/pack"
	"goldspan/engine/internal/match/contract"
)

// item reads the keys of one item, in YAML's flow style.
func item(t *testing.T, keys string) contract.Item {
	t.Helper()
	p, err := pack.Read([]byte("{goldspan: 1, items: [{" + keys + "}]}"))
	if err != nil {
		t.Fatalf("%s: %v", keys, err)
	}
	return p.Items[0]
}

func amended(t *testing.T, keys string, a Amendment) *contract.Contract {
	t.Helper()
	it := item(t, keys)
	before, _ := json.Marshal(it)
	next, err := Amend(it, a)
	if err != nil {
		t.Fatalf("%s with %+v: %v", keys, a, err)
	}
	if after, _ := json.Marshal(it); string(after) != string(before) {
		t.Errorf("%s: the caller's item became %s", keys, after)
	}
	c, err := contract.Compile(next)
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range next.Examples {
		if got := c.GradeExample(e).Verdict; got != e.Expect {
			t.Errorf("%s: the example %q gets %s", keys, *e.Answer, got)
		}
	}
	return c
}

const (
	heap   = `choices: [{text: heap, correct: true}, stack, queue]`
	blanks = `parts: [{required: [LIFO]}, {choices: [LIFO, {text: FIFO, correct: true}]}]`
)

func TestAnAcceptedAnswerPassesAndLittleElse(t *testing.T) {
	for _, c := range []struct{ keys, answer, passes, fails string }{
		{`required: [Bellman-Ford]`, "BF", "Use BF.|Bellman-Ford", "Dijkstra"},
		{`required: [Bellman-Ford]`, "Bellman", "bellman.|Bellman-Ford", "the Bellman equation"},
		{`required: [hydrogen, oxygen]`, "H2O", "hydrogen and oxygen", "hydrogen|H2O2"},
		{`required: [hydrogen, oxygen]`, "hydrogen", "oxygen, hydrogen", "hydrogen and carbon"},
		{`required: [heap]`, "A pile. It is sorted.", "heap", "A pile."},
		{`required: [Canberra], forbidden: [Sydney]`, "Canberra, near Sydney", "Canberra", "Sydney|Canberra or Sydney"},
		{`required: [Canberra], forbidden: [Sydney, Perth]`, "Sydney", "Canberra", "Canberra or Perth"},
		{`required: [heap], examples: [{answer: pile, expect: fail}]`, "pile", "heap", "stack"},
		{`required: [Marie Curie], or: [{required: [Curie], credit: 0.5}]`, "Curie", "Marie Curie", "Pierre Curie"},
		{`exact: "yes"`, "Yes", "yes", "YES"},
		{`required: [{number: 9.81, tolerance: 0.001}]`, "9.8", "9.80|9.81", "9.7|9.799"},
		{`required: [{number: 9.81, unit: [m]}]`, "10 m", "10.0 m|9.81 m", "10 kg"},
		{`required: [{math: "n(n-1)/2"}]`, "n(n+1)/2", "n(n-1)/2", "n^2"},
		{`required: [{math: "(x-1)(x+1)", form: factored}]`, "x^2-1", "(x+1)(x-1)", "x^2+0-1"},
		{`required: [{quantity: 1.5 kW}]`, "1.4 kW", "1400 W|1500 W", "1.4 W"},
		{`required: [{number: 7}], extract: last_number`, "3 and 5 make 8", "It is 8|7", "8 less 3 is 5"},
		{heap, "(B) stack", "B|heap", "queue|A or B"},
		{blanks, `["last in", "FIFO"]`, `["LIFO", "FIFO"]`, `["FIFO", "FIFO"]|["last in", "LIFO"]`},
	} {
		got := amended(t, c.keys, Amendment{Answer: c.answer})
		for want, answers := range map[contract.Verdict]string{contract.Pass: c.answer + "|" + c.passes, contract.Fail: c.fails} {
			for answer := range strings.SplitSeq(answers, "|") {
				if got.Verdict([]byte(answer)) != want {
					t.Errorf("%s, having accepted %q: %q should %s", c.keys, c.answer, answer, want)
				}
			}
		}
	}
}

func TestAHintChangesNoScore(t *testing.T) {
	for _, c := range []struct{ keys, answer, right string }{
		{`required: [Bellman-Ford]`, "Bellman", "Bellman-Ford"},
		{`required: [Canberra], forbidden: [Sydney]`, "It is Sydney", "Canberra"},
		{`required: [Marie Curie], or: [{required: [Curie], credit: 0.5}]`, "Pierre Curie", "Marie Curie"},
		{`required: [heap], or: [{required: [stack], credit: 0, hint: Old.}]`, "stack", "heap"},
		{`exact: "yes"`, "y", "yes"},
		{`required: [{number: 4}]`, "5", "4"},
		{heap, "stack", "heap"},
		{`choices: [{text: a1, correct: true}, {text: b2, correct: true}, c3]`, "A, C", "A, B"},
		{blanks, `["LIFO", "LIFO"]`, `["LIFO", "FIFO"]`},
	} {
		before, _ := contract.Compile(item(t, c.keys))
		after := amended(t, c.keys, Amendment{Answer: c.answer, Hint: "Think."})
		hinted := func(answer string) bool {
			r := after.Grade(answer)
			return slices.ContainsFunc(append(r.Parts, r), func(r contract.Result) bool { return slices.Contains(r.Hints, "Think.") })
		}
		if !hinted(c.answer) || hinted(c.right) || after.Grade(c.answer).Score != before.Grade(c.answer).Score || after.Grade(c.right).Score != 1 {
			t.Errorf("%s: got %+v", c.keys, after.Item())
		}
	}
}

func TestOnePartIsAmended(t *testing.T) {
	c := amended(t, blanks+`, examples: [{answer: [FILO, FIFO], expect: fail}]`, Amendment{Answer: "FILO", Part: new(0)})
	if c.Verdict([]byte(`["FILO", "FIFO"]`)) != contract.Pass || c.Verdict([]byte(`["LIFO", "FILO"]`)) != contract.Fail {
		t.Errorf("got %+v", c.Item())
	}
}

func TestWhatCannotBeAmendedSaysWhy(t *testing.T) {
	for _, c := range []struct {
		keys string
		Amendment
		want string
	}{
		{`required: [heap]`, Amendment{Answer: " "}, "blank"},
		{heap, Amendment{Answer: "no idea"}, "picks none"},
		{heap + `, multiple: true`, Amendment{Answer: "A, B"}, "one set"},
		{heap + `, examples: [{answer: stack, expect: fail}]`, Amendment{Answer: "B"}, `example "stack"`},
		{blanks, Amendment{Answer: "x", Part: new(2)}, "that part"},
		{blanks, Amendment{Answer: "x"}, "not a list"},
	} {
		if _, err := Amend(item(t, c.keys), c.Amendment); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s with %+v: got %v", c.keys, c.Amendment, err)
		}
	}
}

// FuzzAmend requires that an amended item is valid, and does what was asked.
func FuzzAmend(f *testing.F) {
	f.Add(`{"required": ["a b"], "forbidden": ["c"]}`, "a c", "")
	f.Add(`{"parts": [{"required": [{"math": "x"}]}, {"choices": [{"text": "p", "correct": true}, "q"]}]}`, `["2x", "q"]`, "Why?")
	f.Fuzz(func(t *testing.T, data, answer, hint string) {
		var it contract.Item
		if it.UnmarshalJSON([]byte(data)) != nil {
			t.Skip()
		}
		next, err := Amend(it, Amendment{Answer: answer, Hint: hint})
		if err != nil {
			return
		}
		if c, err := contract.Compile(next); err != nil || hint == "" && c.Verdict([]byte(answer)) != contract.Pass {
			t.Errorf("got %+v, %v", next, err)
		}
	})
}
