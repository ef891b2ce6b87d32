package contract

import (
	"bytes"
	"encoding/json"
	"testing"

	"goldspan/engine/internal/base/publicdata"
)

// confusion counts rows by the verdict and by a person's label.
type confusion [2][2]float64

func (c *confusion) add(passed, right bool) {
	index := map[bool]int{true: 1}
	c[index[passed]][index[right]]++
}

func (c *confusion) kappa() float64 {
	n := c[0][0] + c[0][1] + c[1][0] + c[1][1]
	passes, rights := (c[1][0]+c[1][1])/n, (c[0][1]+c[1][1])/n
	chance := passes*rights + (1-passes)*(1-rights)
	return ((c[0][0]+c[1][1])/n - chance) / (1 - chance)
}

// The figures are those that docs/accuracy.md promises. After review, a doubtful row has the person's label.
func TestLooseAndItsDoubtAgreeWithPeople(t *testing.T) {
	for _, want := range []struct {
		set                                     string
		alone, falseAccepts, doubtful, reviewed float64
	}{
		{"nq301", 0.61, 52, 0.125, 0.71},
		{"evouna_tq", 0.86, 74, 0.125, 0.945},
	} {
		var alone, reviewed confusion
		var d Decider
		gold, _ := NewGold(GoldOptions{Match: Loose})
		rows, doubtful := 0.0, 0.0
		for line := range bytes.Lines(publicdata.ReadShared(t, "data/answers/"+want.set+".jsonl")) {
			var row struct {
				Question, Answer string
				Gold             []string
				Human            bool
			}
			if err := json.Unmarshal(line, &row); err != nil {
				t.Fatal(err)
			}
			var j Judgement
			var golds [][]byte
			for _, text := range row.Gold {
				golds = append(golds, []byte(text))
			}
			if c := gold.Contract(golds, []byte(row.Question)); c != nil {
				j = d.Judge(c, []byte(row.Answer))
			}
			alone.add(j.Verdict == Pass, row.Human)
			reviewed.add(j.Doubtful && row.Human || !j.Doubtful && j.Verdict == Pass, row.Human)
			if rows++; j.Doubtful {
				doubtful++
			}
		}
		t.Logf("%s: kappa %.3f with %v false accepts; %.1f%% doubtful; kappa %.3f after review",
			want.set, alone.kappa(), alone[1][0], 100*doubtful/rows, reviewed.kappa())
		if alone.kappa() < want.alone || alone[1][0] > want.falseAccepts || doubtful/rows > want.doubtful || reviewed.kappa() < want.reviewed {
			t.Errorf("%s falls short of %+v", want.set, want)
		}
	}
}
