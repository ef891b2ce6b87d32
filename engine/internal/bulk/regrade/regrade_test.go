package regrade

import (
	"fmt"
	"strings"
	"testing"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/course/pack"
	"goldspan/engine/internal/evals/runs"
	"goldspan/engine/internal/evals/runs/runstest"
	"goldspan/engine/internal/match/contract"
)

func task(id, target string, recorded runs.Verdict, answers ...string) runs.Task {
	var rows []runs.Row
	for _, answer := range answers {
		row := runs.Row{State: runs.Finished, Recorded: recorded, Verdict: recorded}
		row.SetAnswer(answer)
		rows = append(rows, row)
	}
	t := runstest.Task(id, len(answers), rows...)
	t.Describe("Question "+id+"?", strings.Fields(target))
	return t
}

func packOf(t *testing.T, items string) *pack.Pack {
	p, err := pack.Read([]byte("goldspan: 1\nitems: " + items))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestRegrade(t *testing.T) {
	after := contract.Extract{Kind: "after", Argument: "ANSWER:"}
	capitals := []runs.Task{task("a", "Niger", runs.Passed, "Niger", "Nigeria"), task("b", "Lima", runs.Failed, "lima"), task("c", "", runs.Passed, "x")}
	for _, c := range []struct {
		name    string
		tasks   []runs.Task
		options Options
		want    string
	}{
		{"targets", capitals, Options{}, "a2 pass>fail, b1 fail>pass; no_contract"},
		{"literal", capitals, Options{Match: contract.Literal}, "b1 fail>pass; no_contract"},
		{"a pack, by id and by question", capitals, Options{Pack: packOf(t, `[{id: a, required: [Nigeria]}, {id: z, question: "question  C?", required: [y]}]`)}, "a1 pass>fail, c1 pass>fail; no_contract"},
		{"a pack's only item", capitals, Options{Pack: packOf(t, "[{id: z, forbidden: [x]}]")}, "b1 fail>pass, c1 pass>fail; one_item"},
		{"a pack with extract", []runs.Task{task("a", "", runs.Passed, "B. ANSWER: C")}, Options{Pack: packOf(t, "[{id: a, required: [B]}]"), Extract: after}, "a1 pass>fail; "},
		{"a target without the marker", []runs.Task{task("a", "B", runs.NoVerdict, "Not C. ANSWER: B", "B")}, Options{Extract: after}, "a1 unknown>pass, a2 unknown>fail; nothing_extracted"},
		{"letters in whole answers", []runs.Task{task("a", "A", runs.Failed, "It is a trap: C")}, Options{}, "a1 fail>pass; needs_extract"},
		{"answers at the limit", []runs.Task{task("a", "yes", runs.Passed, strings.Repeat("x", limit.AnswerBytes), strings.Repeat("x", limit.AnswerBytes+1))}, Options{}, "a1 pass>fail; too_long"},
		{"no answers", []runs.Task{runstest.Task("a", 1, runs.Row{State: runs.Finished})}, Options{}, "the log has no answer text to grade"},
		{"no tool answers", capitals, Options{ToolAnswer: true}, "the log has no answers that the tool extracted"},
		{"no targets", capitals[2:], Options{}, "the log has no usable targets"},
		{"another pack", capitals, Options{Pack: packOf(t, "[{id: y, required: [y]}, {id: z, required: [z]}]")}, "no item of the pack matches"},
	} {
		f, err := Of(runstest.Table(c.tasks...), c.options)
		if err != nil {
			if !strings.HasPrefix(err.Error(), c.want) {
				t.Errorf("%s: %v", c.name, err)
			}
			continue
		}
		var flips, notes []string
		for _, flip := range f.List("", 0, f.Declared) {
			flips = append(flips, fmt.Sprintf("%s%d %s>%s", flip.Task, flip.Attempt.Attempt, flip.Recorded, flip.Verdict))
		}
		for _, note := range f.Notes {
			notes = append(notes, note.Code)
		}
		if got := strings.Join(flips, ", ") + "; " + strings.Join(notes, " "); got != c.want || f.Flipped != len(flips) {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestOnlyFinishedAttemptsMove(t *testing.T) {
	a := task("a", "yes", runs.Passed, "yes", "yes", "no", "no")
	a.Attempt(1).State, a.Attempt(2).Flags = runs.TimedOut, a.Attempt(2).Flags|runs.NotEarned
	table := runstest.Table(a)
	f, err := Of(table, Options{})
	if err != nil {
		t.Fatal(err)
	}
	if want := (runs.Counts{runs.Timeout: 1, runs.Pass: 1, runs.Fail: 2}); f.Counts != want || table.Counts() != f.RecordedCounts {
		t.Errorf("counts %v; the table is now %v", f.Counts, table.Counts())
	}
	if second := f.List("pass", 1, 5); len(second) != 1 || second[0].Attempt.Attempt != 4 || len(f.List("fail", 0, 5)) != 0 {
		t.Errorf("the second false green: %+v", second)
	}
}
