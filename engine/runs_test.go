package engine_test

import (
	"encoding/json"
	"math"
	"os"
	"testing"

	"goldspan/engine"
	"goldspan/engine/internal/base/publicdata"
)

func publicLog(t *testing.T, name string) *engine.Runs {
	t.Helper()
	file := engine.File{Name: name, Data: publicdata.ReadShared(t, "data/logs/"+name)}
	log, err := engine.ReadRuns(file, engine.RunsOptions{})
	if err != nil || engine.KindOf(file) != engine.RunsKind {
		t.Fatalf("taken for %s: %v", engine.KindOf(file), err)
	}
	return log
}

func TestPublicLogs(t *testing.T) {
	type figures struct {
		Declared int
		Counts   map[string]int
		PassAt   []float64 `json:"pass_at"`
		PassHat  []float64 `json:"pass_hat"`
	}
	var expected map[string]figures
	if err := json.Unmarshal(publicdata.ReadShared(t, "data/logs/expected.json"), &expected); err != nil {
		t.Fatal(err)
	}
	for name, want := range expected {
		t.Run(name, func(t *testing.T) {
			a, err := publicLog(t, name).Audit(engine.AuditOptions{})
			if err != nil {
				t.Fatal(err)
			}
			var got figures
			if data, err := json.Marshal(a); err != nil || json.Unmarshal(data, &got) != nil || got.Declared != want.Declared || len(got.Counts) != 7 {
				t.Fatalf("got %+v, %v", got, err)
			}
			for bucket, n := range got.Counts {
				if n != want.Counts[bucket] {
					t.Errorf("%s: got %d, want %d", bucket, n, want.Counts[bucket])
				}
			}
			for _, pair := range [][2][]float64{{got.PassAt, want.PassAt}, {got.PassHat, want.PassHat}} {
				for i, figure := range pair[1] {
					if math.Abs(pair[0][i]-figure) > 5e-5 {
						t.Errorf("got %v, want %v", pair[0], pair[1])
					}
				}
			}
		})
	}
}

func TestGSM8KByLastNumberFlipsNothing(t *testing.T) {
	o := engine.RegradeOptions{Extract: engine.Extract{Kind: "last_number"}}
	r, err := publicLog(t, "lm-eval/samples_gsm8k.jsonl").Regrade(engine.Selection{}, o, 10)
	if err != nil || r.Regraded != 3 || r.Flipped != 0 {
		t.Errorf("got %+v, %v", r.RegradeFigures, err)
	}
}

func TestRegradingInventsNoBetterScore(t *testing.T) {
	log := publicLog(t, "inspect/theory-of-mind.eval")
	if r, err := log.Regrade(engine.Selection{}, engine.RegradeOptions{}, 0); err != nil || r.Regraded != 100 || r.After.Passes != 83 || r.Flipped != 0 {
		t.Errorf("got %+v, %v", r.RegradeFigures, err)
	}
	r, err := log.Regrade(engine.Selection{}, engine.RegradeOptions{As: "text"}, 0)
	if err != nil || r.FalseReds != 17 || r.Notes[0].Code != "one_way" {
		t.Errorf("whole answers: got %+v, %v", r.RegradeFigures, err)
	}
}

func TestSetsAndVotesDoNotFlip(t *testing.T) {
	for name, note := range map[string]string{"inspect_multiple_correct.json": "chosen", "lmeval_maj.jsonl": "votes"} {
		data, err := os.ReadFile("internal/evals/logs/testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		log, err := engine.ReadRuns(engine.File{Data: data}, engine.RunsOptions{})
		if err != nil {
			t.Fatal(err)
		}
		if r, err := log.Regrade(engine.Selection{}, engine.RegradeOptions{}, 0); err != nil || r.Flipped != 0 || r.Skipped != 0 || r.Notes[len(r.Notes)-1].Code != note {
			t.Errorf("%s: got %+v, %v", name, r.RegradeFigures, err)
		}
	}
}

// FuzzRuns takes whatever can be read through every operation on a log.
func FuzzRuns(f *testing.F) {
	seeds, err := os.ReadDir("internal/evals/logs/testdata")
	if err != nil {
		f.Fatal(err)
	}
	for _, seed := range seeds {
		if data, err := os.ReadFile("internal/evals/logs/testdata/" + seed.Name()); err == nil {
			f.Add(data, uint8(0))
			f.Add(data, uint8(13))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte, total uint8) {
		log, err := engine.ReadRuns(engine.File{Data: data}, engine.RunsOptions{})
		if err != nil {
			return
		}
		check := func(result interface{ Report() []byte }, err error) {
			if err != nil {
				return
			}
			if _, err := json.Marshal(result); err != nil || len(result.Report()) == 0 {
				t.Fatalf("%T cannot be written: %v", result, err)
			}
		}
		s := engine.Selection{Declare: engine.RunPlan{Total: int(total)}}
		check(log.Audit(engine.AuditOptions{Selection: s}))
		check(log.Regrade(s, engine.RegradeOptions{}, 10))
		check(engine.Compare(engine.Compared{Runs: log}, engine.Compared{Runs: log, Selection: s}))
	})
}
