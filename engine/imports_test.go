package engine

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
)

// groups are the folders of internal. Each may import only those before it.
var groups = []string{"base", "format", "match", "stats", "evals", "course", "bulk", "author"}

func groupOf(path string) int {
	name, _, _ := strings.Cut(path, "/")
	return slices.Index(groups, name)
}

func TestImportsRunOneWay(t *testing.T) {
	files := 0
	err := fs.WalkDir(os.DirFS("internal"), ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") {
			return err
		}
		if files++; groupOf(path) < 0 || strings.Count(path, "/") < 2 {
			t.Errorf("internal/%s is not in a package of one of the groups %v", path, groups)
		}
		file, err := parser.ParseFile(token.NewFileSet(), "internal/"+path, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			imported := strings.Trim(spec.Path.Value, `"`)
			inner, isInternal := strings.CutPrefix(imported, "goldspan/engine/internal/")
			isAbove := !isInternal && strings.HasPrefix(imported, "goldspan/") && imported != "goldspan/fixtures"
			if isAbove || isInternal && groupOf(inner) > groupOf(path) {
				t.Errorf("internal/%s imports %s, which stands above it", path, imported)
			}
		}
		return nil
	})
	if err != nil || files == 0 {
		t.Fatalf("read %d files: %v", files, err)
	}
}
