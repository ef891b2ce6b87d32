package diff

import (
	"strings"
	"testing"
)

func TestLines(t *testing.T) {
	asLines := func(letters string) string {
		var text strings.Builder
		for _, letter := range letters {
			text.WriteString(string(letter) + "\n")
		}
		return text.String()
	}
	for _, c := range [][3]string{
		{"abc", "axc", "=a-b+x=c"},
		{"", "ab", "+a+b"},
		{"ab", "", "-a-b"},
		{"abcd", "bcda", "-a=b=c=d+a"},
		{"abcdefghijk", "abcdeXghijk", "…=c=d=e-f+X=g=h=i…"},
	} {
		got := strings.NewReplacer("\n", "", " ", "=", "@@", "…").Replace(Text(Lines(asLines(c[0]), asLines(c[1]))))
		if got != c[2] {
			t.Errorf("%q to %q: got %s, want %s", c[0], c[1], got, c[2])
		}
	}
}

func TestLongTextsShowAsReplaced(t *testing.T) {
	lines := Lines(strings.Repeat("a\n", 3000), strings.Repeat("b\n", 3000))
	if len(lines) != 6000 || lines[2999].Kind != Removed || lines[3000].Kind != Added {
		t.Errorf("got %d lines", len(lines))
	}
}
