package regrade

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/evals/runs"
	"goldspan/engine/internal/match/contract"
)

// graders finds the contracts for each task: a pack's items, or those that its targets stand for.
type graders struct {
	Options
	// stretches has the way of grading each subtask's targets, in order.
	stretches []*stretch
	// byID and byQuestion find a pack's items. only is the one that grades every task, if any.
	byID, byQuestion map[string]*contract.Contract
	only             *contract.Contract
	notes            []runs.Note
}

func newGraders(t *runs.Table, o Options) (*graders, error) {
	g := &graders{Options: o, notes: []runs.Note{}}
	if o.Pack != nil {
		return g, g.usePack(t)
	}
	g.ToolAnswer = o.ToolAnswer || Advise(t).ToolAnswer
	parts := []*runs.Table{t}
	if len(t.Subtasks) > 0 {
		parts = nil
		for _, s := range t.Subtasks {
			parts = append(parts, t.Part(s))
		}
	}
	end := 0
	for _, part := range parts {
		end += part.Tasks.Len()
		s, note, err := newStretch(part, g.Options, end)
		if err != nil {
			return nil, err
		}
		if g.stretches = append(g.stretches, s); note.Code != "" && !slices.Contains(g.notes, note) {
			g.notes = append(g.notes, note)
		}
	}
	return g, nil
}

func (g *graders) usePack(t *runs.Table) error {
	if g.Match != "" || g.GoldExtract.Kind != "" || g.As != "" {
		return problem.Problem{Code: "bad_option", Text: "a way to match, read or extract from targets does not apply with a pack", Hint: "set that in the pack's items"}
	}
	g.byID, g.byQuestion = map[string]*contract.Contract{}, map[string]*contract.Contract{}
	for _, item := range g.Pack.Items {
		c := g.Pack.Contract(item.ID)
		if g.Extract.Kind != "" {
			item.Extract = g.Extract
			var err error
			if c, err = contract.Compile(item); err != nil {
				return err
			}
		}
		if g.byID[item.ID] = c; item.Question != "" {
			g.byQuestion[questionKey(item.Question)] = c
		}
	}
	for _, task := range t.Tasks.All() {
		if g.itemFor(task) != nil {
			return nil
		}
	}
	if len(g.Pack.Items) == 1 {
		id := g.Pack.Items[0].ID
		g.only = g.byID[id]
		g.notes = append(g.notes, runs.Note{Code: "one_item", Text: "The pack's only item, " + problem.Quote(id) + ", names no task, so it graded every answer."})
	}
	return nil
}

func questionKey(question string) string {
	return strings.ToLower(strings.Join(strings.Fields(question), " "))
}

// itemFor is nil for a task that no item of the pack grades.
func (g *graders) itemFor(task *runs.Task) *contract.Contract {
	return cmp.Or(g.only, g.byID[task.ID], g.byQuestion[questionKey(task.Question())])
}

// contractsFor gives those of which an answer to the task with that index has to meet one. There are none for a task that nothing can grade.
func (g *graders) contractsFor(index int, task *runs.Task) []*contract.Contract {
	if g.Pack != nil {
		if c := g.itemFor(task); c != nil {
			return []*contract.Contract{c}
		}
		return nil
	}
	if i := sort.Search(len(g.stretches), func(i int) bool { return index < g.stretches[i].end }); i < len(g.stretches) {
		return g.stretches[i].contractsFor(task)
	}
	return nil
}

func (g *graders) answer(row *runs.Row) (string, bool) {
	if g.ToolAnswer {
		return row.ToolAnswer(), row.Has(runs.ToolAnswered)
	}
	return row.Answer(), row.Has(runs.Answered)
}

// lacks words the two reasons why no attempt at all could be regraded.
func (g *graders) lacks() (noAnswer, noContract problem.Problem) {
	noAnswer = problem.Problem{Code: "no_answers", Text: "the log has no answer text to grade"}
	if g.ToolAnswer {
		noAnswer = problem.Problem{Code: "no_answers", Text: "the log has no answers that the tool extracted", Hint: "grade the whole answers"}
	}
	noContract = problem.Problem{Code: "no_targets", Option: "pack", Text: "the log has no usable targets to grade against", Hint: "grade it against a pack"}
	if g.Pack != nil {
		noContract = problem.Problem{Code: "no_items", Text: "no item of the pack matches a task that has an answer", Hint: "give each item its task's id, or its question"}
	}
	return noAnswer, noContract
}
