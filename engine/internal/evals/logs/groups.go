package logs

import (
	"slices"
	"strconv"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/evals/runs"
)

// soleGroup names the table of a file that has no scorers or providers to tell apart.
const soleGroup = "all"

const mostGroups = 1000

var errTooManyGroups = problem.Problem{
	Text: "the file has more than the limit of 1,000 groups: scorers, filters, prompts or providers",
	Hint: "audit it in parts",
}

// group is one table while it is being read.
type group struct {
	*runs.Builder
	mean mean
}

// groups holds a file's tables in the order in which they first appear.
type groups struct {
	budget runs.Budget
	byKey  map[string]*group
	all    []*group
}

// get returns the group with that key, and adds it under that name if it is new.
func (g *groups) get(key []byte) (*group, error) {
	if found := g.byKey[string(key)]; found != nil {
		return found, nil
	}
	if len(g.all) == mostGroups {
		return nil, errTooManyGroups
	}
	if g.byKey == nil {
		g.byKey = map[string]*group{}
	}
	added := &group{Builder: g.budget.NewTable(string(key))}
	g.byKey[added.Name], g.all = added, append(g.all, added)
	return added, nil
}

// tables ends the reading. A name that repeats gets a number, so that each group can be picked.
func (g *groups) tables() []*runs.Table {
	var tables []*runs.Table
	seen := map[string]int{}
	for _, each := range g.all {
		if seen[each.Name]++; seen[each.Name] > 1 {
			each.Name += " (" + strconv.Itoa(seen[each.Name]) + ")"
		}
		tables = append(tables, each.Done())
	}
	return tables
}

// inferredTable starts the one table of a format that declares no total.
func inferredTable() *runs.Builder {
	b := new(runs.Budget).NewTable(soleGroup)
	b.Inferred = true
	return b
}

func hasVerdict(t *runs.Table) bool {
	for row := range t.Rows {
		if row.Recorded != runs.NoVerdict {
			return true
		}
	}
	return false
}

// withVerdicts leaves out, with a note, the measures that are no pass or fail at all, unless there is no other.
func withVerdicts(tables []*runs.Table) []*runs.Table {
	var left []*runs.Table
	kept := slices.DeleteFunc(slices.Clone(tables), func(t *runs.Table) bool {
		if hasVerdict(t) {
			return false
		}
		left = append(left, t)
		return true
	})
	if len(kept) == 0 || len(left) == 0 {
		return tables
	}
	for _, t := range kept {
		t.Note("left_out", "Left out, because no attempt has a pass or a fail there: "+runs.Names(left)+".")
	}
	return kept
}
