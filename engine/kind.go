package engine

import (
	"slices"

	"goldspan/engine/internal/course/packfile"
	"goldspan/engine/internal/evals/logs"
)

// Kind is what a file holds.
type Kind string

// The kinds of file.
const (
	// PackKind is a pack, a table of questions or an exported page.
	PackKind Kind = "pack"
	// RunsKind is a run table or another tool's log.
	RunsKind Kind = "runs"
	// TableKind is a table of answers.
	TableKind Kind = "table"
)

// KindOf tells from its content which reader a file is meant for. It does not validate: a faulty pack
// is still a pack, and what is nothing else is a table, so that the right reader names the fault.
// A zip archive of logs holds runs, and one of anything else but a question bank holds answers.
func KindOf(f File) Kind {
	switch {
	case packfile.Is(f.Data):
		return PackKind
	case logs.Is(f.Data):
		return RunsKind
	}
	if members := Unpack(f); members[0].Name != f.Name && slices.ContainsFunc(members, func(m File) bool { return logs.Is(m.Data) }) {
		return RunsKind
	}
	return TableKind
}
