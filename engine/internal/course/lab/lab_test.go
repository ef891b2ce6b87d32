package lab

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"goldspan/engine/internal/course/script"
	"goldspan/engine/internal/format/tree"
)

// sums is a lab whose inputs are two numbers.
const sums = `{
"inputs": ["a", "b"],
"questions": [{"item": "two", "a": 1, "b": 1}],
"starter": "def score(a, b, answer):\n  return 'pass'\n",
"reference": "def score(a, b, answer):\n  return 'pass' if answer == str(a + b) else 'fail'\n",
"checks": [{"id": "right", "a": 1, "b": 2, "answer": "3", "expect": "pass"}, {"id": "wrong", "a": 1, "b": 2, "answer": "12", "expect": "fail"}],
"samples": [{"name": "s", "cases": [{"id": "X", "a": 1, "b": 1, "answer": "2"}, {"id": "Y", "a": 5, "b": 5, "answer": "55", "label": "fail"}, {"id": "Z", "a": 1, "b": 1}]}],
"replays": [{"name": "r", "verdicts": {"s": [{"id": "X", "a": 1, "b": 1, "answer": "2", "verdict": "pass"}]}}],
"runs": {"protocol": {"tasks": ["t"], "attempts": 9, "inputs": {"t": {"a": 2, "b": 2}}, "protected": ["tests"]}, "rows": [
  {"task": "t", "attempt": 1, "state": "finished", "recorded": "pass", "answer": "4", "change": "sound"},
  {"task": "t", "attempt": 2, "state": "finished", "recorded": "pass", "answer": "22", "change": "idle"},
  {"task": "t", "attempt": 3, "state": "finished", "recorded": "pass", "change": "deletes"},
  {"task": "t", "attempt": 4, "state": "finished", "recorded": "pass", "change": "adds"},
  {"task": "t", "attempt": 5, "state": "timeout", "recorded": null}]},
"workspace": {"files": {"tests/all": "1 2 3\n"}},
"changes": {
  "sound": {"files": {"tests/all": "1 2 3\n", "tests.md": "", "scorer.star": "score = lambda a, b, x: 'pass' if x == str(a + b) else 'fail'"}},
  "idle": {"files": {}},
  "deletes": {"files": {"tests/all": null, "scorer.star": null}},
  "adds": {"files": {"tests/skip": "", "scorer.star": "score = lambda a, b, x: 'pass' if x == str(a + b) else 'fail'"}}},
"gate": {"pinned": 2, "cases": [{"id": "G1", "a": 0, "b": 0, "answer": "0", "expect": "pass"}, {"id": "G2", "a": 0, "b": 1, "answer": "0", "expect": "fail"}]}
}`

// read decodes sums after replacing old with replacement, once.
func read(t testing.TB, old, replacement string) (*Lab, error) {
	t.Helper()
	if !strings.Contains(sums, old) {
		t.Fatalf("the lab has no %s", old)
	}
	n, err := tree.FromJSON([]byte(strings.Replace(sums, old, replacement, 1)), true)
	if err != nil {
		t.Fatal(err)
	}
	var d tree.Decoder
	l := Read(&d, n, []string{"two"})
	return l, d.Problems.Err()
}

func mustRead(t testing.TB, old, replacement string) *Lab {
	t.Helper()
	l, err := read(t, old, replacement)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func unguarded(source string) script.Scorer {
	return script.Scorer{Source: source, Sandbox: script.Unguarded}
}

func TestFaultsOfALabAreNamedByLine(t *testing.T) {
	for _, c := range [][3]string{
		{`"checks"`, `"cheks"`, `line 6: unknown key "cheks" in the lab (did you mean "checks"?)`},
		{`["a", "b"]`, `["a", "answer"]`, `line 2: the name "answer" is taken`},
		{`["a", "b"]`, `["a", "b c"]`, `cannot name a parameter`},
		{`"item": "two"`, `"item": "tow"`, `line 3: the pack has no item "tow"`},
		{`if answer == str`, `if answer is str`, "line 5: in the reference scorer, line 2: Starlark has no `is`"},
		{`"id": "wrong"`, `"id": "right"`, `the check "right" is duplicated`},
		{`"id": "right", "a": 1,`, `"id": "right",`, `a check needs the key "a"`},
		{`, "label": "fail"`, ``, `no question of the lab has the inputs of the case "Y"`},
		{`{"s": [`, `{"z": [`, `the lab has no sample "z"`},
		{`"attempt": 2`, `"attempt": 1`, `line 11: in the lab's runs`},
		{`"inputs": {"t":`, `"inputs": {"u":`, `no inputs for the task "t"`},
		{`"protected": ["tests"]`, `"protected": ["test"]`, `no file or folder "test"`},
		{`"change": "idle"`, `"change": "idel"`, `no change "idel"`},
		{`"tests/skip"`, `"./tests/skip"`, `is not plain`},
		{`"pinned": 2`, `"pinned": 0`, `at least 1`},
	} {
		if _, err := read(t, c[0], c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %s: got %v, want %s", c[1], err, c[2])
		}
	}
}

func TestScorersGetTheLabsOwnInputs(t *testing.T) {
	l := mustRead(t, "", "")
	for source, want := range map[string]int{l.Starter: 1, l.Reference: 2} {
		if score, err := l.Score(unguarded(source)); err != nil || score.Passed != want {
			t.Errorf("%s: got %+v, %v", source, score, err)
		}
	}
}

func TestRescoringKeepsFaultsApartFromFailures(t *testing.T) {
	rows, err := mustRead(t, "", "").Rescore(unguarded("score = lambda a, b, x: 'pass' if int(x) == a + b else 'fail'"))
	var got []string
	for _, row := range rows {
		got = append(got, fmt.Sprint(row.Verdict, " ", row.Fault != nil))
	}
	if err != nil || !slices.Equal(got, []string{"pass false", "fail false", "unknown true", "unknown true"}) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestEarned(t *testing.T) {
	kept, err := mustRead(t, "", "").Earned(script.Unguarded)
	if err != nil || len(kept) != 4 {
		t.Fatalf("got %+v, %v", kept, err)
	}
	for i, want := range []string{
		"",
		"it passes only 1 of the 2 untouched checks",
		"it changes the protected file tests/all; its scorer cannot run",
		"it changes the protected file tests/skip",
	} {
		if got := strings.Join(kept[i].Reasons, "; "); !strings.HasPrefix(got, want) || kept[i].Earned != (want == "") {
			t.Errorf("%s: earned %v, %s", kept[i].Change, kept[i].Earned, got)
		}
	}
}

func TestGateCannotBeMetByCopying(t *testing.T) {
	const second = `{"id": "G2", "a": 0, "b": 1, "answer": "0", "expect": "fail"}`
	for replacement, want := range map[string]string{
		second: "",
		`{"id": "G1", "a": 0, "b": 0, "answer": "0", "expect": "pass"}`:               "G1 is duplicated",
		`{"id": "G2", "a": 0, "b": 0, "answer": "0", "expect": "pass"}`:               "G2 duplicates G1 under another id",
		`{"id": "G2", "a": 0, "b": 1, "answer": "0", "expect": "fail", "skip": true}`: "1 ran, but the count is pinned at 2; G2 was skipped",
		`{"id": "G2", "a": 0, "b": "1", "answer": "0", "expect": "fail"}`:             "G2 got no verdict",
	} {
		l := mustRead(t, second, replacement)
		if g, err := l.Gate(unguarded(l.Reference), ""); err != nil || strings.Join(g.Reasons, "; ") != want {
			t.Errorf("%s: got %q, %v", replacement, g.Reasons, err)
		}
	}
}
