package contract

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

func compileJSON(item string) (*Contract, error) {
	var it Item
	if err := json.Unmarshal([]byte(item), &it); err != nil {
		return nil, err
	}
	return Compile(it)
}

func TestScoresAndHints(t *testing.T) {
	const (
		blanks = `{"hint": "item", "typos": 1, "parts": [{"required": ["Dijkstra"]}, {"required": [{"number": 3}], "points": 3}]}`
		radios = `{"choices": [{"text": "heap", "correct": true}, {"text": "tree", "credit": 0.5, "hint": "near"}, {"text": "treap", "credit": 1}, {"text": "list", "credit": -1}]}`
		boxes  = `{"choices": [{"text": "x1", "correct": true, "credit": 0.5}, {"text": "x2", "correct": true, "credit": 0.5}, {"text": "x3", "credit": -0.5}, "x4"]}`
		rules  = `{"required": ["Marie Curie"], "forbidden": ["Bohr"], "or": [{"required": ["Pierre"], "credit": 0, "hint": "his"}, {"required": ["Curie"], "credit": 0.5, "hint": "which"}]}`
	)
	for _, c := range []struct {
		item, answer string
		verdict      Verdict
		score        float64
		hints        []string
	}{
		{blanks, `["Dijkstar", 3]`, Pass, 1, nil},
		{blanks, `[null, "3"]`, Fail, 0.75, []string{"item"}},
		{blanks, `["Dijkstra"]`, Fail, 0.25, []string{"item"}},
		{blanks, `["Dijkstra", "3", "4"]`, Fail, 0, nil},
		{blanks, " ", Fail, 0, []string{"item"}},
		{blanks, "Dijkstra, 3", Unknown, 0, nil},
		{blanks, `[{"a": "Dijkstra"}, "3"]`, Unknown, 0, nil},
		{`{"parts": [{"required": ["heap"]}]}`, "a heap", Pass, 1, nil},
		{radios, "B", Fail, 0.5, []string{"near"}},
		{radios, "treap", Pass, 1, nil},
		{radios, "D", Fail, 0, nil},
		{radios, "A or C", Fail, 0, nil},
		{boxes, "A, B", Pass, 1, nil},
		{boxes, "A", Fail, 0.5, nil},
		{boxes, "A, B, C", Fail, 0.5, nil},
		{boxes, "A, B, D", Fail, 0.666666666667, nil},
		{boxes, "A or B", Fail, 0, nil},
		{`{"multiple": true, "choices": [{"text": "x", "correct": true}, "y"]}`, "A, B", Fail, 0, nil},
		{rules, "Pierre Curie", Fail, 0.5, []string{"which"}},
		{rules, "Pierre", Fail, 0, []string{"his"}},
		{rules, "Curie and Bohr", Fail, 0, nil},
	} {
		contract, err := compileJSON(c.item)
		if err != nil {
			t.Fatal(err)
		}
		got := contract.Grade(c.answer)
		if got.Verdict != c.verdict || got.Score != c.score || !slices.Equal(got.Hints, c.hints) {
			t.Errorf("%s: got %s, %v, %q; want %s, %v, %q", c.answer, got.Verdict, got.Score, got.Hints, c.verdict, c.score, c.hints)
		}
		if quick := new(Decider).Judge(contract, []byte(c.answer)); quick.Verdict != got.Verdict || quick.Score != got.Score {
			t.Errorf("%s: without evidence, %+v", c.answer, quick)
		}
		if want, _ := json.Marshal(got); string(got.AppendJSON(nil)) != string(want) {
			t.Errorf("%s: the result is written as %s, not as %s", c.answer, got.AppendJSON(nil), want)
		}
	}
}

func TestFaultyPartsAndChoicesAreRefused(t *testing.T) {
	options := func(n int) string {
		list := []Choice{{Text: "right", Correct: true}}
		for i := 1; i < n; i++ {
			list = append(list, Choice{Text: strings.Repeat("x", i)})
		}
		text, _ := json.Marshal(Item{Choices: list})
		return string(text)
	}
	for item, want := range map[string]string{
		`{"choices": ["a", "b"]}`: "none of the choices is correct",
		options(1):                "at least two",
		options(201):              "limit of 200",
		`{"choices": [{"text": "a", "correct": true}, "a"]}`:                         "stands twice",
		`{"choices": [{"text": "a", "correct": true}, " "]}`:                         "the choice B is blank",
		`{"choices": [{"text": "a", "correct": true}, {"text": "b", "credit": 50}]}`: "from -1 to 1",
		`{"required": ["a"], "choices": [{"text": "a", "correct": true}, "b"]}`:      "cannot also have required",
		`{"forbidden": ["a"], "parts": [{"required": ["b"]}]}`:                       "cannot also have required",
		`{"parts": [{"required": ["a"]}, {}]}`:                                       "part 2: the item has nothing to check",
		`{"parts": [{"parts": [{"required": ["a"]}]}]}`:                              "parts of its own",
		`{"parts": [{"required": ["a"], "points": 0}]}`:                              "points must be more than 0",
		`{"question": "[[1]] and [[2]]", "parts": [{"required": ["a"]}]}`:            "no part 2",
		`{"or": [{"required": ["a"], "credit": 0.5}]}`:                               "no answer could pass",
		`{"required": ["a"], "or": [{"required": ["b"], "credit": 2}]}`:              "from 0 to 1",
	} {
		if _, err := compileJSON(item); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80s: got %v, want %s", item, err, want)
		}
	}
	for _, item := range []string{options(200), `{"question": "x[[3]] is [[1]]", "parts": [{"required": ["a"]}]}`} {
		if _, err := compileJSON(item); err != nil {
			t.Errorf("%.80s: %v", item, err)
		}
	}
}

func TestAGoldChoice(t *testing.T) {
	gold, err := NewGold(GoldOptions{As: AsChoice})
	if err != nil {
		t.Fatal(err)
	}
	cities := []string{"Paris", "Rome", "Oslo"}
	for _, c := range []struct {
		choices      []string
		gold, answer string
		want         Verdict
	}{
		{nil, "A", "It is a hard one, but the answer is C.", Fail},
		{nil, "(C)", "It is a hard one, but the answer is C.", Pass},
		{nil, "A|C", "A", Fail},
		{nil, "A|C", "ANSWER: A,C", Pass},
		{nil, "Paris", "Paris", Unknown},
		{cities, "B", "Rome", Pass},
		{cities, "Rome", "B", Pass},
		{cities, "B", "Rome or Oslo", Fail},
		{cities, "1", "B", Unknown},
		{cities, "D", "D", Unknown},
	} {
		gold.SetChoices(c.choices)
		var golds [][]byte
		for text := range strings.SplitSeq(c.gold, "|") {
			golds = append(golds, []byte(text))
		}
		if got := gold.Verdict(golds, nil, []byte(c.answer)); got != c.want {
			t.Errorf("%q for the gold %s: got %s, want %s", c.answer, c.gold, got, c.want)
		}
	}
}
