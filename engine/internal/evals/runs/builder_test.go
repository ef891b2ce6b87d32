package runs

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestEveryTaskIsFoundAgain(t *testing.T) {
	const tasks = 3*pageTasks + 1
	id := func(i int) string {
		if i == pageTasks {
			return strings.Repeat("x", idBlock+1)
		}
		return fmt.Sprint("task ", i)
	}
	b := new(Budget).NewTable("")
	var view []byte
	for range 2 {
		for i := range tasks {
			view = append(view[:0], id(i)...)
			if err := b.Append(b.Named(view), Row{State: Finished}); err != nil {
				t.Fatal(err)
			}
		}
	}
	if b.Tasks.Len() != tasks || b.Find(id(tasks)) != nil {
		t.Fatalf("%d tasks, want %d and no other", b.Tasks.Len(), tasks)
	}
	for i, task := range b.Tasks.All() {
		if task.ID != id(i) || task.Seen() != 2 || b.Find(id(i)) != task {
			t.Fatalf("task %d is %.20q with %d rows", i, task.ID, task.Seen())
		}
	}
}

func TestDeclaringLeavesTheTableAlone(t *testing.T) {
	table := new(Table)
	table.fill(pageTasks+1, 1)
	declared, err := table.Under(Plan{Tasks: 3 * pageTasks, Attempts: 2})
	if err != nil {
		t.Fatal(err)
	}
	if declared.Declared() != 6*pageTasks || table.Declared() != pageTasks+1 {
		t.Errorf("%d attempts are declared, and the table now has %d", declared.Declared(), table.Declared())
	}
}

func TestAttemptsComeInAnyOrder(t *testing.T) {
	for _, order := range [][]int{{1}, {2}, {3, 1}, {1, 2, 3}, {4, 2}} {
		b := new(Budget).NewTable("")
		task := b.Task("a")
		for _, n := range order {
			row := Row{State: Finished}.Because(fmt.Sprint(n))
			if first, again := b.Put(task, n, row), b.Put(task, n, row); first != nil || again == nil {
				t.Fatalf("%v: attempt %d gave %v, and then %v", order, n, first, again)
			}
		}
		for row := range b.Clone().Rows {
			*row = Row{}
		}
		for _, n := range order {
			if got := task.Attempt(n).Detail(); got != fmt.Sprint(n) {
				t.Errorf("%v: attempt %d holds %q", order, n, got)
			}
		}
		if last := slices.Max(order); task.Seen() != last || task.Counts()[Missing] != last-len(order) {
			t.Errorf("%v: seen %d, counts %v", order, task.Seen(), task.Counts())
		}
	}
}

func TestFirstDescriptionIsKept(t *testing.T) {
	var task Task
	task.Describe("", []string{"Lima"})
	task.Describe("Capital?", []string{"Quito"})
	task.Describe("Other?", nil)
	if got := fmt.Sprint(task.Question(), task.Targets()); got != "Capital?[Lima]" {
		t.Errorf("got %s", got)
	}
}
