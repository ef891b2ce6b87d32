// Package publicdata finds the public data sets that some tests measure against.
// They belong to other people, so they live beside the repository and not in it.
package publicdata

import (
	"os"
	"path/filepath"
	"testing"
)

// Shared returns the path of name in the folder "shared" beside the repository,
// and skips the test where there is no such file.
func Shared(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join(root(t), "..", "shared", name)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("skipped: the public data file ../shared/%s is not here", name)
	}
	return path
}

// ReadShared returns the content of the file that Shared finds.
func ReadShared(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(Shared(t, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func root(t testing.TB) string {
	dir, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
		if dir == filepath.Dir(dir) {
			t.Fatal("the test runs outside the module")
		}
		dir = filepath.Dir(dir)
	}
}
