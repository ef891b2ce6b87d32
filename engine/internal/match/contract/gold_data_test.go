package contract

import (
	"bytes"
	"encoding/json"
	"slices"
	"testing"

	"goldspan/engine/internal/base/publicdata"
)

type mathRow struct {
	ID, Answer string
	Gold       []string
	Reference  bool
}

func (r mathRow) golds() (all [][]byte) {
	for _, gold := range r.Gold {
		all = append(all, []byte(gold))
	}
	return all
}

func readMathRows(t testing.TB, name string) (rows []mathRow) {
	for line := range bytes.Lines(publicdata.ReadShared(t, "data/answers/"+name+".jsonl")) {
		var row mathRow
		if err := json.Unmarshal(line, &row); err != nil {
			t.Fatal(err)
		}
		rows = append(rows, row)
	}
	return rows
}

// With -v, this lists each row on which the verdict is not the reference's.
func TestMathGoldOnPublicSets(t *testing.T) {
	for _, set := range []struct {
		name          string
		leastAccuracy float64
		mostAccepts   int
		// mislabelled lists the rows whose answer is the gold cell itself, and whose reference says otherwise.
		// They count against the accuracy, but a pass on them is not a false one.
		mislabelled []int
	}{
		{"hardverify", 0.91, 3, nil}, {"math_verify_tests", 0.94, 4, nil}, {"gsm8k", 0.995, 4, nil},
		{"math_qwen", 0.98, 0, []int{25, 26, 27, 28, 29, 30, 31, 32, 584}},
	} {
		t.Run(set.name, func(t *testing.T) {
			rows := readMathRows(t, set.name)
			gold, _ := NewGold(GoldOptions{As: AsMath})
			accepts, rejects := 0, 0
			for i, row := range rows {
				verdict := gold.Verdict(row.golds(), nil, []byte(row.Answer))
				if full := gold.Grade(row.golds(), nil, []byte(row.Answer)); full.Verdict != verdict {
					t.Errorf("row %d: the fast path says %s, and the evidence %s", i+1, verdict, full.Verdict)
				}
				if verdict != Pass && slices.Contains(set.mislabelled, i+1) {
					t.Errorf("row %d is right, and fails", i+1)
				}
				if verdict == Pass == row.Reference {
					continue
				}
				if row.Reference {
					rejects++
				} else {
					accepts++
				}
				t.Logf("row %d %s: %.70q, %q", i+1, verdict, row.Gold[0], row.Answer[max(0, len(row.Answer)-70):])
			}
			accuracy := 1 - float64(accepts+rejects)/float64(len(rows))
			t.Logf("accuracy %.3f, %d false accepts, %d false rejects", accuracy, accepts, rejects)
			if accuracy < set.leastAccuracy || accepts-len(set.mislabelled) > set.mostAccepts {
				t.Errorf("want an accuracy of %v and at most %d false accepts", set.leastAccuracy, set.mostAccepts)
			}
		})
	}
}
