package calibrate

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"goldspan/engine/internal/base/publicdata"
	"goldspan/engine/internal/format/table"
	"goldspan/engine/internal/stats/agreement"
)

func TestOwnWordsAndScales(t *testing.T) {
	const scale = "id,label,judge\n1,5,1\n2,1,0\n3,4,1\n4,1,0\n5,3,1\n"
	for _, c := range []struct {
		text  string
		words *agreement.Words
		want  string
	}{
		{"id;label;judge\n1;WAHR;WAHR\n2;FALSCH;WAHR\n3;FALSCH;FALSCH\n", nil, "{1 1 0 1}"},
		{"id,label,judge\n1,C,C\n2,I,C\n3,I,I\n", nil, "{1 1 0 1}"},
		{scale, nil, `"label" holds scores on a scale from 1 to 5`},
		{scale, &agreement.Words{Pass: []string{"4", "5"}}, "scale from 1 to 5"},
		{scale, &agreement.Words{Pass: []string{"4", "5"}, Fail: []string{"1", "2", "3"}}, "{2 1 0 2}"},
		{"label,judge\ngood,Good\nbad,yes\n", &agreement.Words{Pass: []string{"good"}, Fail: []string{"bad"}}, "{1 1 0 0}"},
		{"label,judge\nno,no\nyes,no\n", &agreement.Words{Pass: []string{"no"}, Fail: []string{"yes"}}, "{1 1 0 0}"},
	} {
		r, err := File("t.csv", []byte(c.text), Options{Words: c.words})
		if got := fmt.Sprint(r.Confusion, err); !strings.Contains(got, c.want) {
			t.Errorf("%q with %v: got %s, want %s", c.text, c.words, got, c.want)
		}
	}
}

func TestCorrectedRate(t *testing.T) {
	rows := strings.Repeat
	unlabelled := "label,judge,drawn\n" + rows(",pass,\n", 540) + rows(",fail,\n", 360)
	drawn := func(how string) string {
		return rows("pass,pass,"+how+"\n", 45) + rows("fail,pass,"+how+"\n", 15) + rows("pass,fail,"+how+"\n", 4) + rows("fail,fail,"+how+"\n", 36)
	}
	for text, want := range map[string]string{
		unlabelled + drawn("random"):                                "0.490 [0.410 0.569] for 0.600",
		unlabelled + drawn("random") + drawn("chosen"):              "not drawn at random: 100",
		unlabelled + drawn("chosen"):                                "marks were not drawn at random",
		"id,item,question,answer,label,verdict\n1,a,,x,pass,fail\n": "marks were not drawn at random",
		unlabelled + rows("pass,fail,random\n", 40):                 "the judge passes 0% of them, but 57% of all rows",
		unlabelled: "no row is labelled",
		"label,judge\npass,pass\nfail,fail\n,pass\n": "the first 2 of the table",
	} {
		r, err := File("t.csv", []byte(text), Options{RandomSample: true})
		got := fmt.Sprint(r.Notes, err)
		if c := r.Corrected; c != nil {
			got += fmt.Sprintf("%.3f %.3f for %.3f", c.Rate, c.Interval, *c.JudgeRate.Rate)
		}
		if !strings.Contains(got, want) || len(r.UnknownRows) > 0 {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if o, _ := Guess("t.csv", []byte(unlabelled+rows(",pass,\n", 200)+drawn("random")), ""); o != (Options{Label: "label", Judge: "judge", RandomSample: true}) {
		t.Errorf("guessed %+v", o)
	}
}

func TestMoreLabelsDoHalveTheInterval(t *testing.T) {
	correct := func(labels int) *agreement.Corrected {
		var tally agreement.Tally
		for i := range 10_000 {
			label, judge := agreement.Blank, agreement.Pass+agreement.Opinion(i%2)
			if i < labels {
				if label = judge; i%10 < 2 {
					label = agreement.Pass + agreement.Fail - judge
				}
			}
			tally.Add(label, judge)
		}
		c, err := tally.Corrected()
		if err != nil {
			t.Fatal(err)
		}
		return c
	}
	before := correct(150)
	after := correct(150 + *before.MoreLabels)
	if ratio := (after.Interval[1] - after.Interval[0]) / (before.Interval[1] - before.Interval[0]); math.Abs(ratio-0.5) > 0.01 || correct(6000).MoreLabels != nil {
		t.Errorf("%d more labels leave %.3f of the interval", *before.MoreLabels, ratio)
	}
}

func TestCorrectedRateCoversThePeoplesRate(t *testing.T) {
	const draws, labels, peoples = 200, 150, 816.0 / 1490
	answers, err := table.Open(publicdata.ReadShared(t, "data/answers/nq301.jsonl"), table.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var pairs [][2]agreement.Opinion
	for rows := answers.Rows(); rows.Next(); {
		pairs = append(pairs, [2]agreement.Opinion{agreement.Parse(rows.Cell(answers.Find("human")).Bytes), agreement.Parse(rows.Cell(answers.Find("bem")).Bytes)})
	}
	var covered int
	var width, alone float64
	for seed := range uint64(draws) {
		var tally agreement.Tally
		for i, row := range rand.New(rand.NewPCG(seed, 0)).Perm(len(pairs)) {
			label := pairs[row][0]
			if i >= labels {
				label = agreement.Blank
			}
			tally.Add(label, pairs[row][1])
		}
		c, err := tally.Corrected()
		if err != nil {
			t.Fatal(err)
		}
		if c.Interval[0] <= peoples && peoples <= c.Interval[1] {
			covered++
		}
		width += (c.Interval[1] - c.Interval[0]) / draws
		alone += (c.LabelRate.Interval[1] - c.LabelRate.Interval[0]) / draws
	}
	t.Logf("covered in %d of %d draws, %.3f wide; the labels alone give %.3f", covered, draws, width, alone)
	if covered < draws*92/100 || width > 0.14 {
		t.Error("the interval misses too often, or is too wide")
	}
}
