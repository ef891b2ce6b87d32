package engine

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// circuitAnswers are made up: an answer is right if it names a gap or a break and does not deny it.
func circuitAnswers() (rows [][]string) {
	for _, start := range []string{"", "because ", "I think ", "the bulb is off since "} {
		for _, end := range []string{"", " in the wire", " in the circuit", " near the switch"} {
			for claim, mark := range map[string]string{"there is a gap": "yes", "there are gaps": "yes", "it has a break": "yes",
				"there is no gap": "no", "it has a battery": "no", "there is current": "no"} {
				rows = append(rows, []string{"bulb", start + claim + end, mark})
			}
		}
	}
	return rows
}

func suggestFor(t *testing.T, rows [][]string) Suggestion {
	t.Helper()
	data, err := WriteCSV([]string{"item", "answer", "mark"}, rows)
	if err != nil {
		t.Fatal(err)
	}
	s, err := Suggest(File{Data: data}, SuggestOptions{Label: "mark"})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestSuggestLearnsARuleThatHoldsOnNewAnswers(t *testing.T) {
	s := suggestFor(t, circuitAnswers())
	if s.Status != OK || s.HeldOut.N != 96 || *s.HeldOut.Observed < 0.95 || s.Pack.CheckExamples() != nil {
		t.Errorf("%s, held out %+v:\n%s", s.Status, s.HeldOut, s.YAML)
	}
	for answer, want := range map[string]Verdict{"Surely there is a gap.": Pass, "It has a break somewhere": Pass, "No gap at all": Fail, "magic": Fail, "": Fail} {
		if got := s.Pack.Contract("bulb").Verdict([]byte(answer)); got != want {
			t.Errorf("%q gets %s from\n%s", answer, got, s.YAML)
		}
	}
}

func TestSuggestGivesOnePackForAnyOrderOfRows(t *testing.T) {
	rows := circuitAnswers()
	first := suggestFor(t, rows).YAML
	if slices.Reverse(rows); suggestFor(t, rows).YAML != first {
		t.Error("the pack depends on the order of the rows")
	}
}

// Each answer here is a word of its own, so only a copy among the learnt answers could get one accepted.
func TestSuggestHoldsCopiesOutTogether(t *testing.T) {
	var rows [][]string
	for i := range 30 {
		word := fmt.Sprintf("%c%cq", 'b'+i%6, 'k'+i/6)
		for _, typed := range []string{word, strings.ToUpper(word), word + ".", " " + word, "**" + word + "**"} {
			rows = append(rows, []string{"words", typed, fmt.Sprint(i%2 == 0)})
		}
	}
	s := suggestFor(t, rows)
	if it := s.Items[0]; it.Distinct != 30 || it.Missed == it.Passes || it.HeldOut.Confusion.TrueAccepts != 0 {
		t.Errorf("%d distinct, %d of %d missed, held out %+v", it.Distinct, it.Missed, it.Passes, it.HeldOut.Confusion)
	}
}

func TestSuggestKeepsContractsShort(t *testing.T) {
	var rows [][]string
	for i := range 300 {
		word := func(n int) string { return fmt.Sprintf("%c%cq", 'b'+n%9, 'k'+n/9%9) }
		rows = append(rows, []string{"noise", word(i) + " " + word(i*7) + " " + word(i*i), fmt.Sprint(i*i%7 < 2)})
	}
	rules := suggestFor(t, rows).Items[0].Rules
	if len(rules) == 0 || len(rules) > 10 {
		t.Errorf("%d rules", len(rules))
	}
	for _, r := range rules {
		if len(r.Required) == 0 || len(r.Required)+len(r.Forbidden) > 4 {
			t.Errorf("a rule has %d required and %d forbidden spans", len(r.Required), len(r.Forbidden))
		}
	}
}

func FuzzSuggest(f *testing.F) {
	f.Add([]byte("item,answer,mark\na,a heap,yes\na,the heap,1\na,a stack,no\nb,C++,pass\nb,,fail\n"))
	f.Add([]byte(`{"answer": "光合作用", "mark": true, "question": "?"}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if s, err := Suggest(File{Data: data}, SuggestOptions{Label: "mark"}); err == nil && s.Pack != nil {
			if err := s.Pack.CheckExamples(); err != nil {
				t.Fatal(err)
			}
		}
	})
}

const twoQuestions = "Q#,Reference,Response,mark\n1,a binary heap,heap,yes\n1,a binary heap,stack,no\n2,Canberra,Sydney,no\n"

func TestSuggestTellsQuestionsApartAndLearnsFromReferences(t *testing.T) {
	job, err := StartSuggesting(File{Data: []byte(twoQuestions)}, SuggestOptions{Label: "mark"})
	if err != nil {
		t.Fatal(err)
	}
	var p SuggestProgress
	for last := 0; p.Suggestion == nil; last = p.Done {
		if p, err = job.Step(0); err != nil || p.Done <= last || p.Total != 2 {
			t.Fatalf("%+v, %v", p, err)
		}
	}
	if c := p.Suggestion.Pack.Contract("2"); c == nil || c.Verdict([]byte("It is Canberra")) != Pass || c.Verdict([]byte("heap")) != Fail {
		t.Errorf("no rule from the reference:\n%s", p.Suggestion.YAML)
	}
	if s, err := Suggest(File{Data: []byte(twoQuestions)}, SuggestOptions{Label: "mark", Item: "1", Lang: "de"}); err != nil || len(s.Items) != 1 || s.Pack.Items[0].Lang != "de" {
		t.Errorf("one question: %+v, %v", s.Items, err)
	}
	if _, err := Suggest(File{Data: []byte(twoQuestions)}, SuggestOptions{Label: "mark", Item: "3"}); err == nil || !strings.Contains(err.Error(), `its items are "1", "2"`) {
		t.Errorf("an unknown question: %v", err)
	}
	if s, _ := Suggest(File{Data: []byte(strings.Replace(twoQuestions, "Q#", "Aufgabe", 1))}, SuggestOptions{Label: "mark"}); !strings.Contains(fmt.Sprint(s.Notes), `"Aufgabe" tells`) {
		t.Errorf("pooling is not told: %q", s.Notes)
	}
}
