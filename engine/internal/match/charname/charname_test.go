package charname

import (
	"testing"
	"unicode/utf8"

	"golang.org/x/text/unicode/runenames"
)

func TestNamesAreUnicodes(t *testing.T) {
	named := 0
	for r := range rune(0x10000) {
		if name := Name(r); name != "" && utf8.ValidRune(r) {
			named++
			if want := runenames.Name(r); name != want {
				t.Errorf("U+%04X is named %q, want %q", r, name, want)
			}
		}
	}
	if named < 500 {
		t.Errorf("only %d characters have names", named)
	}
}

func TestDescribe(t *testing.T) {
	for r, want := range map[rune]string{'–': "U+2013 EN DASH", '京': "U+4EAC “京”", 1: "U+0001", '😀': "U+1F600 “😀”"} {
		if got := Describe(r); got != want {
			t.Errorf("Describe(%q) = %q, want %q", r, got, want)
		}
	}
}
