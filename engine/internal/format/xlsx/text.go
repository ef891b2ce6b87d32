package xlsx

import (
	"strconv"
	"strings"
)

// richText gathers the runs of one string, without the pronunciation guides of Japanese text.
type richText struct {
	runs     []byte
	phonetic bool
}

func (t *richText) add(e *element) {
	switch {
	case e.is("rPh"):
		t.phonetic = !e.closing
	case e.closes("t") && !t.phonetic:
		t.runs = append(t.runs, e.text...)
	}
}

func (t *richText) take() string {
	text := unescape(string(t.runs))
	t.runs = t.runs[:0]
	return text
}

// unescape decodes the _x000D_ that stands for a character which XML cannot hold.
func unescape(text string) string {
	if !strings.Contains(text, "_x") {
		return text
	}
	var b strings.Builder
	for {
		before, after, found := strings.Cut(text, "_x")
		if b.WriteString(before); !found {
			return b.String()
		}
		if code, err := strconv.ParseUint(after[:min(4, len(after))], 16, 16); err == nil && len(after) > 4 && after[4] == '_' {
			b.WriteRune(rune(code))
			text = after[5:]
		} else {
			b.WriteString("_x")
			text = after
		}
	}
}
