package label

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"goldspan/engine/internal/bulk/batch"
)

var random = View{Order: Random}

// skewed has one right answer in half its rows, and a different wrong one in each of the others.
func skewed(question int) string {
	file := "question,answer,gold\n"
	for i := range 100 {
		file += fmt.Sprintf("Q%d,right,right\nQ%[1]d,wrong %d,right\n", question, i)
	}
	return file
}

func markNext(s *Sample, groups int) {
	for range groups {
		s.Set(s.List(random, s.NextUnmarked(random, 0), 1)[0].First.Index, "pass", true)
	}
}

func TestTheSampleIsOfAnswersNotOfGroups(t *testing.T) {
	right, all := 0, 0
	for question := range 60 {
		s := grouped(t, skewed(question))
		markNext(s, 30)
		for index := range s.Drawn("") {
			right, all = right+1-index%2, all+1
		}
	}
	if share := float64(right) / float64(all); math.Abs(share-0.5) > 0.03 {
		t.Errorf("%d of %d drawn answers are from the common half", right, all)
	}
}

func TestAVerdictIsHiddenUntilItsMark(t *testing.T) {
	s := grouped(t, skewed(0))
	first := s.List(random, 0, 1)[0]
	s.Set(first.First.Index, "fail", false)
	if g := s.List(random, 0, 1)[0]; !g.Hidden || g.Pass+g.Fail > 0 || g.First.Result.Verdict != "unknown" || g.First.Mark != "" || len(s.Drawn("")) > 0 {
		t.Errorf("a mark that was given in sight of the verdict gives %+v", g)
	}
	markNext(s, 1)
	if g := s.List(random, 0, 1)[0]; g.Hidden || g.Pass+g.Fail != g.Count || g.First.Mark != "pass" {
		t.Errorf("got %+v", g)
	}
}

func TestASkippedAnswerEndsTheSample(t *testing.T) {
	s := grouped(t, skewed(0))
	markNext(s, 5)
	before := s.Tally(random)
	s.Set(s.List(random, 6, 1)[0].First.Index, "pass", true)
	if after := s.Tally(random); before.Gap || !after.Gap || after.Drawn != before.Drawn || before.Drawn < 5 {
		t.Errorf("got %+v, then %+v", before, after)
	}
}

func TestTheSampleComesBackFromItsFileInAnyRowOrder(t *testing.T) {
	s := grouped(t, skewed(0))
	markNext(s, 20)
	drawn := s.Drawn("")
	file := s.job.Labelled(batch.Labels{Marks: s.Marks(), Drawn: func(i int) bool { return drawn[i] }}).Next()
	lines := strings.Split(strings.TrimSpace(skewed(0)), "\n")
	lines[1], lines[200] = lines[200], lines[1]
	fresh := grouped(t, strings.Join(lines, "\n"))
	marks, err := fresh.Read(file, nil)
	if fresh.Apply(marks); err != nil || len(fresh.Drawn("")) != len(drawn) || strings.Count(string(file), "\n") != 201 {
		t.Errorf("got %d of %d drawn, %v", len(fresh.Drawn("")), len(drawn), err)
	}
}

func TestAViewKeepsToOneQuestion(t *testing.T) {
	s := grouped(t, answers)
	if got := listed(s.List(View{Item: "cold"}, 0, 9)); got != "1 -7, 1 7" || s.Tally(View{Item: "uk"}).Answers != 1 || len(s.List(View{Item: "fr"}, 0, 9)) > 0 {
		t.Errorf("got %s", got)
	}
	if got := fmt.Sprint(s.Items(4), s.Items(3)); got != "[au uk path cold] []" {
		t.Errorf("got %s", got)
	}
}
