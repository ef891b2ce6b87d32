//go:build !js

// Package released holds today's code to the interface of each release: its Go API, flags and JSON fields.
// A listing has one promise a line. Additions pass, and a line that no longer holds fails.
//
// To pin a new release: go test ./engine/released -write ../../fixtures/released/N/interface.txt
// The browser tests check page.txt beside it, which lists attributes, events and routes.
package released

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var (
	root  = flag.String("root", "../..", "the checkout to list")
	write = flag.String("write", "", "write its listing to this file, and check nothing")
)

func sorted(lines ...[]string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(lines...))))
}

func TestEveryReleasedNameStillHolds(t *testing.T) {
	packages, command := loadPublic(t), listCommand(t)
	if *write != "" {
		all := sorted(listGo(packages, func(string) bool { return true }), command)
		if err := os.WriteFile(*write, []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	listings, _ := filepath.Glob("../../fixtures/released/*/interface.txt")
	if len(listings) == 0 {
		t.Fatal("no release is pinned")
	}
	for _, listing := range listings {
		data, err := os.ReadFile(listing)
		if err != nil {
			t.Fatal(err)
		}
		promised := strings.Split(strings.TrimSpace(string(data)), "\n")
		today := sorted(listGo(packages, func(name string) bool { return slices.Contains(promised, "type "+name) }), command)
		for _, line := range promised {
			if _, holds := slices.BinarySearch(today, line); !holds {
				t.Errorf("%s promises what is gone or changed: %s", listing, line)
			}
		}
	}
}
