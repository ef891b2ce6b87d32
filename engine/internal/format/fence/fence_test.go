package fence

import "testing"

func TestStripKeepsLineNumbers(t *testing.T) {
	for text, want := range map[string]string{
		"a,b\n":                     "a,b\n",
		"```csv\na,b\n```\n":        "\na,b\n",
		"\n\n````\r\na\r\n````\r\n": "\n\n\r\na\r\n",
		"```json\n{}":               "\n{}",
		"```code``` first\nb\n":     "```code``` first\nb\n",
		"```":                       "```",
		"q: |\n  ```\n  x\n  ```":   "q: |\n  ```\n  x\n  ```",
	} {
		if got := string(Strip([]byte(text))); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
