package problem

import "testing"

func TestDidYouMeanOffersOnlyACloseName(t *testing.T) {
	known := []string{"id", "answer", "forbidden", "--gold"}
	for typed, want := range map[string]string{
		"anwser": "answer", "Forbidden words": "forbidden", "--gild": "--gold", "answers": "answer",
		"zebra": "", "x": "", "--csv": "", "weight": "", "the answer that was given first": "",
	} {
		if got := DidYouMean(typed, known); want == "" && got != "" || want != "" && got != "did you mean "+Quote(want)+"?" {
			t.Errorf("%s: got %q, want %q", typed, got, want)
		}
	}
}
