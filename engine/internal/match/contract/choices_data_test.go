package contract

import (
	"bytes"
	"encoding/json"
	"testing"

	"goldspan/engine/internal/base/publicdata"
)

func TestChoicesOnMMLUPro(t *testing.T) {
	gold, err := NewGold(GoldOptions{As: AsChoice})
	if err != nil {
		t.Fatal(err)
	}
	var rows, right, wrongRows, falseAccepts float64
	for line := range bytes.Lines(publicdata.ReadShared(t, "data/answers/mmlu_pro.jsonl")) {
		var row struct {
			ID            any
			Answer        string
			Gold, Choices []string
			Reference     bool
		}
		if err := json.Unmarshal(line, &row); err != nil {
			t.Fatal(err)
		}
		gold.SetChoices(row.Choices)
		got := gold.Grade([][]byte{[]byte(row.Gold[0])}, nil, []byte(row.Answer))
		passed := got.Verdict == Pass
		if rows++; passed == row.Reference {
			right++
		} else {
			t.Logf("%v: gold %s, reference %v, picked %v: %q", row.ID, row.Gold, row.Reference, got.Picked, row.Answer[max(0, len(row.Answer)-400):])
		}
		if !row.Reference {
			if wrongRows++; passed {
				falseAccepts++
			}
		}
	}
	if right/rows < 0.985 || falseAccepts/wrongRows > 0.02 {
		t.Errorf("accuracy %.3f, with %v false accepts of %v", right/rows, falseAccepts, wrongRows)
	}
}
