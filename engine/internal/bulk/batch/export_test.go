package batch

import (
	"encoding/json"
	"strings"
	"testing"

	"goldspan/engine/internal/stats/agreement"
)

func whole(x *Export) string {
	var file []byte
	for piece := x.Next(); len(piece) > 0; piece = x.Next() {
		file = append(file, piece...)
	}
	return strings.NewReplacer("\ufeff", "", "\r", "").Replace(string(file))
}

func markFirst(index int) agreement.Opinion {
	if index == 0 {
		return agreement.Fail
	}
	return agreement.Blank
}

func TestCSVKeepsTheTableAndRunsNothing(t *testing.T) {
	o := Options{Gold: "gold"}
	got := whole(mustGrade(t, "answer,gold,verdict\n-7,-7,old\n=1+1,@x,\n", o).CSV(markFirst))
	want := `"answer","gold","verdict (input)","verdict","missing","forbidden_hits","notes","mark","reviewed","score","doubtful"
"'-7","'-7",old,pass,,,,fail,fail,1,false
"'=1+1","'@x",,fail,"'@x",,,,fail,0,false
`
	if got != want {
		t.Errorf("got\n%s", got)
	}
	if again := mustGrade(t, got, o); again.At(0).Answer().String() != "-7" || verdicts(t, again) != "1 pass, 2 fail" {
		t.Error("the download does not read back as the table")
	}
}

func TestAFormIsWrittenOneAnswerARow(t *testing.T) {
	got := whole(mustGrade(t, "Name,capital,sum\nAnn,Canberra,\n", Options{Pack: quiz(t)}).CSV(nil))
	if !strings.Contains(got, "\nAnn,capital,Canberra,pass,") || !strings.Contains(got, "\nAnn,sum,,fail,7,,Nothing was graded") {
		t.Errorf("got\n%s", got)
	}
}

func TestJSONIsWholeAcrossPieces(t *testing.T) {
	const rows = 6000
	j := mustGrade(t, `{"item":"sum","answer":NaN}`+"\n"+manyAnswers(rows), Options{Pack: quiz(t)})
	var got struct {
		Status  string
		Results []struct {
			Row           int
			Answer        *string
			Mark, Verdict string
		}
	}
	if err := json.Unmarshal([]byte(whole(j.JSON([]byte(`{"status": "ok"}`), true, markFirst))), &got); err != nil {
		t.Fatal(err)
	}
	first, last := got.Results[0], got.Results[rows]
	if got.Status != "ok" || first.Answer != nil || first.Mark != "fail" || first.Verdict != "unknown" || last.Row != rows+1 || !strings.HasSuffix(*last.Answer, "5999") {
		t.Errorf("got %+v, %+v", first, last)
	}
}

func TestLabelledPrefersAMarkToTheColumn(t *testing.T) {
	j := mustGrade(t, "answer,gold,human\na,a,yes\nb,a,yes\nc,a,\n", Options{Gold: "gold", Label: "human"})
	const head = `"id","item","question","answer","label","verdict"` + "\n1,a,,a,fail,pass\n"
	if got := whole(j.Labelled(Labels{Marks: markFirst})); got != head {
		t.Errorf("got\n%s", got)
	}
	if got := whole(j.Labelled(Labels{Marks: markFirst, UseColumn: true})); !strings.HasSuffix(got, `"reference"`+"\n1,a,,a,fail,pass,a\n2,a,,b,pass,fail,a\n") {
		t.Errorf("got\n%s", got)
	}
}

// FuzzGrade requires of any table that grades that its evidence and its downloads hold together.
func FuzzGrade(f *testing.F) {
	f.Add("answer,gold\nParis,\"['Paris', 'x']\"\n=1,\"[\"\"a\"\"]\"\n")
	f.Add(`{"item":"sum","answer":"7","gold":[7,"\u00e9"],"expect":"pass"}`)
	f.Add("Name,1. capital,sum\nAnn,Canberra,7\n")
	p := quiz(f)
	f.Fuzz(func(t *testing.T, file string) {
		Guess([]File{{Data: []byte(file)}}, Options{Pack: p})
		for _, o := range []Options{{Gold: "gold"}, {Pack: p, AllowOtherItems: true}} {
			j, err := grade(file, o)
			if err != nil {
				continue
			}
			verdicts(t, j)
			if text := whole(j.JSON([]byte(`{"a":1}`), true, nil)); !json.Valid([]byte(text)) {
				t.Errorf("the download is not JSON:\n%s", text)
			}
		}
	})
}
