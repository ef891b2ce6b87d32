package label

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"goldspan/engine/internal/bulk/batch"
	"goldspan/engine/internal/match/contract"
)

const answers = `item,answer,gold
au,Sydney,Canberra
au,Canberra,Canberra
au,sydney.,Canberra
au,**SYDNEY**,Canberra
au,Canbera,Canberra
au,not Canberra,Canberra
uk,Sydney,London
path,Bellman-Ford,bellman-ford
path,Bellman–Ford,bellman-ford
cold,-7,-7
cold,7,-7
cold
`

func grouped(t testing.TB, file string) *Sample {
	return groupedUnder(t, file, batch.Options{Gold: "gold", Match: contract.Literal})
}

func groupedUnder(t testing.TB, file string, o batch.Options) *Sample {
	t.Helper()
	job, err := batch.Start([]batch.File{{Data: []byte(file)}}, nil, o)
	if err == nil {
		_, err = job.Step(math.MaxInt64)
	}
	if err != nil {
		t.Fatal(err)
	}
	s := New(job)
	for !s.Step(0) {
	}
	return s
}

func listed(groups []Group) string {
	var lines []string
	for _, g := range groups {
		lines = append(lines, strings.TrimSpace(fmt.Sprintf("%d %s %s", g.Count, *g.First.Answer, g.First.Mark)))
	}
	return strings.Join(lines, ", ")
}

func TestGroupsAndTheirOrders(t *testing.T) {
	s := grouped(t, answers)
	if got := listed(s.List(View{}, 0, 3)); got != "3 Sydney, 2 Bellman-Ford, 1 not Canberra" {
		t.Errorf("commonest first: %s", got)
	}
	if got := listed(s.List(View{Order: LeastSure}, 0, 3)); got != "2 Bellman-Ford, 1 not Canberra, 1 Canbera" {
		t.Errorf("least sure first: %s", got)
	}
	if g := s.List(View{}, 0, 1)[0]; fmt.Sprint(g.Spellings) != "[sydney. **SYDNEY**]" || g.Doubt != "" {
		t.Errorf("got %+v", g)
	}
	if got := s.Tally(View{}); got.Groups != 8 || got.Answers != 11 || got.Agreement != nil {
		t.Errorf("got %+v", got)
	}
}

func TestMarksStayApartFromVerdicts(t *testing.T) {
	s := grouped(t, answers)
	if n := s.Apply([]Mark{{Item: "au", Answer: " SYDNEY ", Label: "pass"}, {Item: "au", Answer: "Sydney", Label: "fail"},
		{Item: "path", Answer: "Bellman–Ford", Label: "pass"}, {Item: "fr", Answer: "Paris", Label: "pass"}}); n != 1 {
		t.Errorf("%d marks fit no answer", n)
	}
	got := s.Tally(View{})
	if c := got.Agreement.Confusion; got.MarkedGroups != 2 || got.MarkedAnswers != 5 || c.TrueRejects != 3 || c.TrueAccepts != 1 || c.FalseRejects != 1 {
		t.Errorf("got %+v, %+v", got, c)
	}
	if s.job.At(8).Verdict() != contract.Fail || s.Marks().Of(7) != "pass" || s.Marks().Of(6) != "" || s.Marks().Of(11) != "" {
		t.Error("a mark changed a verdict, or went to another group")
	}
	if next := s.NextUnmarked(View{}, 0); next != 2 {
		t.Errorf("the next unmarked group is %d", next)
	}
	if s.Set(0, "", false); s.NextUnmarked(View{}, 8) != 0 {
		t.Error("the mark was not taken away")
	}
}

func TestExportedMarksReadBack(t *testing.T) {
	s, fresh := grouped(t, answers), grouped(t, answers)
	s.Set(0, "fail", false)
	s.Set(9, "pass", false)
	marks, err := fresh.Read(s.job.Labelled(batch.Labels{Marks: s.Marks()}).Next(), nil)
	if err != nil || fresh.Apply(marks) != 0 || listed(fresh.List(View{}, 0, 99)) != listed(s.List(View{}, 0, 99)) {
		t.Errorf("got %v, %v", marks, err)
	}
	if _, err := fresh.Read([]byte("item,answer,label\nau,Sydney,good\n"), nil); err == nil || !strings.Contains(err.Error(), `row 1, line 2: the mark "good"`) {
		t.Errorf("got %v", err)
	}
}

func TestATableWithoutTextHasNoGroups(t *testing.T) {
	s := grouped(t, `{"answer": null, "gold": "a"}`)
	if len(s.List(View{Order: LeastSure}, 0, 10)) != 0 || s.NextUnmarked(View{Order: LeastSure}, 0) != -1 {
		t.Error("there are groups")
	}
}
