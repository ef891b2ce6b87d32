package grader

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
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
	files, _ := filepath.Glob("../testdata/*.jsonl")
	if len(files) == 0 {
		t.Fatal("there are no cases")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) { checkCases(t, file) })
	}
}

func checkCases(t *testing.T, file string) {
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var want struct {
			Name, Verdict, Note string
			Missing             []string
			Score               *float64
			Doubtful            *bool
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
			if want.Score != nil && got.Score != *want.Score {
				t.Errorf("score %v, want %v", got.Score, *want.Score)
			}
			if want.Doubtful != nil && got.Doubtful != *want.Doubtful {
				t.Errorf("doubtful %v, want %v", got.Doubtful, *want.Doubtful)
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
