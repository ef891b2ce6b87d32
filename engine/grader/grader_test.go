package grader

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"goldspan/engine/internal/match/contract"
)

type reply struct {
	contract.Result
	Status, Error string
}

func ask(t *testing.T, request []byte) reply {
	t.Helper()
	var r reply
	if err := json.Unmarshal(GradeJSON(request), &r); err != nil {
		t.Fatal(err)
	}
	return r
}

// The cases are model-labelled.
func TestCases(t *testing.T) {
	data, err := os.ReadFile("../testdata/spans.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var want struct {
			Name, Verdict, Note string
			Missing             []string
			ForbiddenHits       []string `json:"forbidden_hits"`
		}
		if err := json.Unmarshal(line, &want); err != nil {
			t.Fatal(err)
		}
		t.Run(want.Name, func(t *testing.T) {
			got := ask(t, line)
			if verdict := got.Status + string(got.Verdict); verdict != want.Verdict {
				t.Errorf("verdict %s, want %s: %+v", verdict, want.Verdict, got)
			}
			if want.Missing != nil && !slices.Equal(got.Missing, want.Missing) {
				t.Errorf("missing %q, want %q", got.Missing, want.Missing)
			}
			if want.ForbiddenHits != nil && !slices.Equal(got.ForbiddenHits, want.ForbiddenHits) {
				t.Errorf("forbidden hits %q, want %q", got.ForbiddenHits, want.ForbiddenHits)
			}
			if want.Note != "" && !slices.ContainsFunc(got.Notes, func(n contract.Note) bool { return n.Code == want.Note }) {
				t.Errorf("notes %+v, want one coded %s", got.Notes, want.Note)
			}
		})
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	withAnswer := func(n int) string { return `{"item": {"required": ["a"]}, "answer": "` + strings.Repeat("a", n) + `"}` }
	for request, want := range map[string]string{
		`{"answer": "a"}`:              "no item",
		`{"item": "a", "answer": "a"}`: "must be an object",
		`{"item": `:                    "invalid JSON",
		withAnswer(1<<20 + 1):          "limit of 1 MB",
	} {
		if got := ask(t, []byte(request)); got.Status != "invalid" || !strings.Contains(got.Error, want) {
			t.Errorf("%.40s: got %q, want a refusal with %q", request, got.Error, want)
		}
	}
	if got := ask(t, []byte(withAnswer(1<<20))); got.Verdict != contract.Fail {
		t.Errorf("an answer at the limit was not graded: %s", got.Error)
	}
}
