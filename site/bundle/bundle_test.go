package main

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"
)

func TestARecipeCountsAsJavaScriptDoes(t *testing.T) {
	long := "é😀" + strings.Repeat("a", shortestShared)
	got := pieces{"ab", long, long + "!"}.recipe(map[string]string{"app": "ab😀" + long})
	if want := []any{"ab", []any{"app", 4, 7 + shortestShared}, long + "!"}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOnlyTheTypesThatAreReachedArePublished(t *testing.T) {
	const (
		result = "/** Result is no Other. */\nexport interface Result {\n  /** Nor is Other. */\n  parts: Result[];\n  note: Note;\n}\n\n"
		other  = "/** Other. */\nexport type Other = string;\n\n"
		note   = "export type Note = Omit<\n  Result,\n  \"parts\"\n>;\n\n"
	)
	if got := reachedFrom([]string{"Result"}, note+other+result); got != result+note {
		t.Errorf("got\n%s", got)
	}
}

func TestTheCacheKeepsWhatIsUsedAndNoFailure(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("GOLDSPAN_CACHE", folder)
	get := func(key, made string, fault error) string {
		data, _ := project{}.cached(key, func() ([]byte, error) { return []byte(made), fault })
		return string(data)
	}
	got := []string{get("a", "half", errors.New("cut short")), get("a", "1", nil), get("a", "2", nil), get("b", "3", nil)}
	foreign := filepath.Join(folder, "notes.txt")
	if err := os.WriteFile(foreign, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	entries, _ := filepath.Glob(filepath.Join(folder, "*"))
	for _, name := range entries {
		if err := os.Chtimes(name, time.Time{}, time.Now().Add(-keptFor-time.Hour)); err != nil {
			t.Fatal(err)
		}
	}
	got = append(got, get("a", "4", nil), get("c", "5", nil), get("a", "6", nil), get("b", "7", nil))
	if want := []string{"", "1", "1", "3", "1", "5", "1", "7"}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if _, err := os.Stat(foreign); err != nil {
		t.Error("a file that is not the cache's was removed")
	}
}
