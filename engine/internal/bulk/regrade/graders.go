package regrade

import (
	"strings"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/evals/runs"
	"goldspan/engine/internal/match/contract"
)

// graders finds the contract for each task.
type graders struct {
	Options
	// golds are tried in order on a task's targets.
	golds []*contract.Gold
	// byID and byQuestion find a pack's items. only is the one that grades every task, if any.
	byID, byQuestion map[string]*contract.Contract
	only             *contract.Contract
	notes            []runs.Note
	targets          [][]byte
}

func newGraders(t *runs.Table, o Options) (*graders, error) {
	g := &graders{Options: o, notes: []runs.Note{}}
	if o.Pack != nil {
		return g, g.usePack(t)
	}
	if advice := Advise(t); o.Extract.Kind == "" && o.GoldExtract.Kind == "" && advice.Warning != "" && !(advice.ToolAnswer && o.ToolAnswer) {
		g.notes = append(g.notes, runs.Note{Code: "needs_extract", Text: advice.Warning})
	}
	// A target is often the bare answer, which has no marker or box to look for.
	ways := []contract.Extract{o.Extract, {}}
	if o.GoldExtract.Kind != "" {
		ways = []contract.Extract{o.GoldExtract}
	}
	for _, way := range ways {
		gold, err := contract.NewGold(contract.GoldOptions{Match: o.Match, Extract: o.Extract, GoldExtract: way})
		if err != nil {
			return nil, err
		}
		g.golds = append(g.golds, gold)
	}
	return g, nil
}

func (g *graders) usePack(t *runs.Table) error {
	if g.Match != "" || g.GoldExtract.Kind != "" {
		return problem.Problem{Text: "a way to match or to extract from targets does not apply with a pack", Hint: "set match in the pack's items"}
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
		if g.contractFor(task) != nil {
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

// contractFor is nil for a task that nothing can grade.
func (g *graders) contractFor(task *runs.Task) *contract.Contract {
	switch {
	case g.only != nil:
		return g.only
	case g.byID[task.ID] != nil:
		return g.byID[task.ID]
	case g.Pack != nil:
		return g.byQuestion[questionKey(task.Question())]
	case len(task.Targets()) == 0:
		return nil
	}
	g.targets = g.targets[:0]
	for _, target := range task.Targets() {
		g.targets = append(g.targets, []byte(target))
	}
	for _, gold := range g.golds {
		if c := gold.Contract(g.targets, []byte(task.Question())); c != nil {
			return c
		}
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
	noAnswer = problem.Problem{Text: "the log has no answer text to grade"}
	if g.ToolAnswer {
		noAnswer = problem.Problem{Text: "the log has no answers that the tool extracted", Hint: "grade the whole answers"}
	}
	noContract = problem.Problem{Text: "the log has no usable targets to grade against", Hint: "grade it against a pack"}
	if g.Pack != nil {
		noContract = problem.Problem{Text: "no item of the pack matches a task that has an answer", Hint: "give each item its task's id, or its question"}
	}
	return noAnswer, noContract
}
