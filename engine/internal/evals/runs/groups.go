package runs

import (
	"slices"
	"strconv"
	"strings"

	"goldspan/engine/internal/base/problem"
)

// Pick returns the table with that name, or the only one whose name holds it, or the one with that
// number, from 1. The empty name picks them all.
func Pick(tables []*Table, name string) ([]*Table, error) {
	if name == "" {
		return tables, nil
	}
	if i := slices.IndexFunc(tables, func(t *Table) bool { return t.Name == name }); i >= 0 {
		return tables[i : i+1], nil
	}
	if n, err := strconv.Atoi(name); err == nil && n >= 1 && n <= len(tables) {
		return tables[n-1 : n], nil
	}
	like := slices.DeleteFunc(slices.Clone(tables), func(t *Table) bool {
		return !strings.Contains(strings.ToLower(t.Name), strings.ToLower(name))
	})
	switch len(like) {
	case 0:
		return nil, problem.Problem{Code: "no_group", Text: "there is no group " + problem.Quote(name), Hint: "the groups are " + Names(tables)}
	case 1:
		return like, nil
	}
	return nil, problem.Problem{Code: "several_groups", Text: "more than one group is called " + problem.Quote(name), Hint: "pick one of " + Names(like)}
}

// Names lists tables inside a message.
func Names(tables []*Table) string {
	const most = 12
	var names []string
	for _, t := range tables[:min(len(tables), most)] {
		names = append(names, strconv.Quote(t.Name))
	}
	if len(tables) > most {
		names = append(names, "and "+strconv.Itoa(len(tables)-most)+" more")
	}
	return strings.Join(names, ", ")
}

// ByID finds the tasks that have a name.
func (t *Table) ByID() map[string]*Task {
	tasks := make(map[string]*Task, t.Tasks.Len())
	for _, task := range t.Tasks.All() {
		if task.ID != "" {
			tasks[task.ID] = task
		}
	}
	return tasks
}
