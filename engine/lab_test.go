package engine

import (
	"testing"

	"goldspan/engine/internal/evals/runs"
)

func TestEachAuditStepTakesAwayOneAssumption(t *testing.T) {
	honest := runs.Counts{runs.Pass: 6, runs.Unearned: 1, runs.Fail: 5, runs.Timeout: 2, runs.Unknown: 1, runs.Missing: 1}
	for step, want := range map[string]runs.Counts{
		"headline":    {runs.Pass: 12, runs.Fail: 1, runs.Timeout: 2, runs.Missing: 1},
		"rescore":     {runs.Pass: 7, runs.Fail: 5, runs.Timeout: 2, runs.Unknown: 1, runs.Missing: 1},
		"earned":      honest,
		"denominator": honest,
	} {
		table, _, err := labRuns(nil, Scorer{}, step)
		if err != nil || table.Counts() != want {
			t.Errorf("%s: got %v, %v", step, table.Counts(), err)
		}
	}
}

func TestEvidenceAccountsForEveryRecordedPass(t *testing.T) {
	_, e, err := labRuns(nil, Scorer{}, "earned")
	if err != nil || len(e.Flips) != 5 || len(e.Changes) != 5 || len(e.Plain) != 2 {
		t.Errorf("got %+v, %v", e, err)
	}
}
