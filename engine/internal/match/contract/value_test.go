package contract

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// valueCase is one answer of a file in testdata/values. Each paragraph there starts with an item, with the text of
// one span ("math: 2x"), or with a gold cell. Its other lines list answers that pass (+) or fail (-), with " ;; " between
// them. The cause of a note may follow " => ", and ¶ is a line break. The cases are model-labelled.
type valueCase struct {
	asked, answer, cause string
	want                 Verdict
}

func readValueCases(t testing.TB) (cases []valueCase) {
	files, _ := filepath.Glob("testdata/values/*.txt")
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for paragraph := range strings.SplitSeq(strings.TrimSpace(string(data)), "\n\n") {
			lines := strings.Split(paragraph, "\n")
			for _, line := range lines[1:] {
				for answer := range strings.SplitSeq(line[2:], " ;; ") {
					answer, cause, _ := strings.Cut(strings.ReplaceAll(answer, "¶", "\n"), " => ")
					cases = append(cases, valueCase{strings.ReplaceAll(lines[0], "¶", "\n"), answer, cause, verdictOf(line[0] == '+')})
				}
			}
		}
	}
	if len(cases) == 0 {
		t.Fatal("there are no cases")
	}
	return cases
}

func compileAsked(asked string) (*Contract, error) {
	var it Item
	switch kind, text, _ := strings.Cut(asked, ": "); kind {
	case "gold":
		gold, err := NewGold(GoldOptions{As: AsMath})
		return gold.Contract([][]byte{[]byte(text)}, nil), err
	case "math":
		it.Required = []Span{{Math: text}}
	case "number":
		it.Required = []Span{{Number: text}}
	case "quantity":
		it.Required = []Span{{Quantity: text}}
	default:
		if err := json.Unmarshal([]byte(asked), &it); err != nil {
			return nil, err
		}
	}
	return Compile(it)
}

func TestValueCases(t *testing.T) {
	for _, c := range readValueCases(t) {
		contract, err := compileAsked(c.asked)
		if contract == nil {
			t.Errorf("%s: %v", c.asked, err)
			continue
		}
		got := checkEvidence(t, contract, c.answer)
		if got.Verdict != c.want || c.cause != "" && !slices.ContainsFunc(got.Notes, func(n Note) bool { return n.Cause == c.cause }) {
			var notes []string
			for _, n := range got.Notes {
				notes = append(notes, n.Text)
			}
			t.Errorf("%s: %q should %s %s: %s", c.asked, c.answer, c.want, c.cause, strings.Join(notes, " "))
		}
	}
}
