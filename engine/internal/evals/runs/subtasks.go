package runs

import "slices"

// Subtask is the stretch of a table's tasks that came from one of several files.
type Subtask struct {
	Name, File string
	// From and To bound the indexes of its tasks.
	From, To int
	Unplaced int
	Claim    *Claim
	NoRate   string
}

// Join adds another file's table as a subtask. Each id gets the prefix, and the rows are shared, not copied.
func (t *Table) Join(part *Table, name, file, prefix string) {
	from := t.Tasks.Len()
	for _, task := range part.Tasks.All() {
		joined := *task
		if joined.ID != "" {
			joined.ID = prefix + joined.ID
		}
		t.Tasks.Add(joined)
	}
	t.Subtasks = append(t.Subtasks, Subtask{name, file, from, t.Tasks.Len(), part.Unplaced, part.Claim, part.NoRate})
	t.Unplaced, t.Inferred = t.Unplaced+part.Unplaced, t.Inferred || part.Inferred
	if t.NoRate == "" && part.NoRate != "" {
		t.NoRate = "in " + name + ", " + part.NoRate
	}
	if from == 0 {
		t.TargetKind = part.TargetKind
	} else if t.TargetKind != part.TargetKind {
		t.TargetKind = Unsaid
	}
}

// Part is one subtask as a table of its own, which shares the rows.
func (t *Table) Part(s Subtask) *Table {
	part := &Table{Name: s.Name, Unplaced: s.Unplaced, Claim: s.Claim, NoRate: s.NoRate, TargetKind: t.TargetKind}
	for i := s.From; i < s.To; i++ {
		part.Tasks.Add(*t.Tasks.At(i))
	}
	return part
}

// HasNote reports whether the table has a note with the code.
func (t *Table) HasNote(code string) bool {
	return slices.ContainsFunc(t.Notes, func(n Note) bool { return n.Code == code })
}
