package contract

import (
	"embed"
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

// Each paragraph of these files is an item, then answers that pass (+) or fail (-). After " => " may
// follow a note as its code, or as code/cause, and "doubtful" or "sure". In an answer, ¶ is a line break.
// The cases are model-labelled.
//
//go:embed testdata/*.txt
var caseFiles embed.FS

func TestCaseFiles(t *testing.T) {
	files, _ := caseFiles.ReadDir("testdata")
	for _, file := range files {
		text, _ := caseFiles.ReadFile("testdata/" + file.Name())
		t.Run(file.Name(), func(t *testing.T) {
			for _, c := range readCases(string(text)) {
				checkCase(t, c)
			}
		})
	}
}

func checkCase(t *testing.T, c edgeCase) {
	var it Item
	if err := json.Unmarshal([]byte(c.item), &it); err != nil {
		t.Fatalf("%s: %v", c.item, err)
	}
	got := checkEvidence(t, mustCompile(t, it), c.answer)
	facts := []string{map[bool]string{true: "doubtful", false: "sure"}[got.Doubtful]}
	for _, n := range got.Notes {
		facts = append(facts, n.Code, n.Code+"/"+n.Cause)
	}
	if got.Verdict != c.want || slices.ContainsFunc(strings.Fields(c.code), func(fact string) bool { return !slices.Contains(facts, fact) }) {
		t.Errorf("%q: %s %v, want %s %s; %s", c.answer, got.Verdict, facts, c.want, c.code, c.item)
	}
}
