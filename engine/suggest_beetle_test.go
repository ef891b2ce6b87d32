package engine

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"goldspan/engine/internal/base/publicdata"
)

// beetle gives the rows of one split, by question.
func beetle(t *testing.T, split string) (questions [][][]byte) {
	places := map[string]int{}
	for line := range bytes.Lines(publicdata.ReadShared(t, "data/answers/beetle.jsonl")) {
		var row struct{ Split, Qid string }
		if err := json.Unmarshal(line, &row); err != nil {
			t.Fatal(err)
		}
		if row.Split != split {
			continue
		}
		if _, met := places[row.Qid]; !met {
			places[row.Qid], questions = len(questions), append(questions, nil)
		}
		questions[places[row.Qid]] = append(questions[places[row.Qid]], line)
	}
	return questions
}

func expectAccuracy(t *testing.T, learnt, graded [][]byte, least float64) {
	t.Helper()
	s, err := Suggest(File{Data: slices.Concat(learnt...)}, SuggestOptions{Label: "human", ItemColumn: "qid"})
	if err != nil {
		t.Fatal(err)
	}
	g, err := GradeTable(File{Data: slices.Concat(graded...)}, GradingOptions{Pack: s.Pack, ItemColumn: "qid", Label: "human"})
	if err != nil {
		t.Fatal(err)
	}
	if a := g.Summary().Agreement; *a.Observed < least {
		t.Errorf("right on %.4f of %d answers, want %.3f", *a.Observed, a.N, least)
	} else {
		t.Logf("right on %.4f of %d answers, %+v; held out in folds, %.4f", *a.Observed, a.N, a.Confusion, *s.HeldOut.Observed)
	}
}

// The settings were chosen on draws like this one, from the training split alone.
func TestSuggestHoldsUpWithFewMarks(t *testing.T) {
	const marks = 35
	var learnt, graded [][]byte
	random := rand.New(rand.NewPCG(1, 1))
	for _, rows := range beetle(t, "train") {
		if random.Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] }); len(rows) > marks {
			learnt, graded = append(learnt, rows[:marks]...), append(graded, rows[marks:]...)
		}
	}
	expectAccuracy(t, learnt, graded, 0.795)
}

func TestSuggestOnBeetlesTestSplit(t *testing.T) {
	expectAccuracy(t, slices.Concat(beetle(t, "train")...), slices.Concat(beetle(t, "test-unseen-answers")...), 0.84)
}
