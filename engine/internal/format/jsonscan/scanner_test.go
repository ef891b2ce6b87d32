package jsonscan

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"goldspan/engine/internal/base/problem"
)

var seeds = []string{
	`{"a": [1, -2.5e+3, true, null], "b": {"c": "x\ny \u00e9 \ud83d\ude00 \ud83d"}}`, `[]`, `{}`, ` 0 `, `"long enough to cross a word"`,
	``, `[1,]`, `{"a":1,}`, `{"a" 1}`, `[1 2]`, `01`, `1.`, `-`, `1e`, `"\x"`, `"\u12g4"`, "\"a\nb\"", `tru`, `NaN`, `{a:1}`, `[[]`, `[]]`, `{"a":[}`,
	"[\x00]", "1\x00", `"éééééééé\"éééééééé"`, `[,1]`, `{,}`,
}

func FuzzAgreesWithEncodingJSON(f *testing.F) {
	for _, s := range seeds {
		f.Add([]byte(s))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		v, err := Parse(data, false)
		if err != nil && strings.Contains(err.Error(), "nested deeper") {
			return
		}
		if (err == nil) != json.Valid(data) {
			t.Fatalf("Parse(%q) = %v, json.Valid = %v", data, err, json.Valid(data))
		}
		if err != nil || v.Kind != String || !utf8.Valid(data) {
			return
		}
		var want, again string
		if err := json.Unmarshal(data, &want); err != nil || v.Text() != want {
			t.Fatalf("Text(%q) = %q, want %q (%v)", data, v.Text(), want, err)
		}
		if err := json.Unmarshal(AppendString(nil, want), &again); err != nil || again != want {
			t.Fatalf("AppendString(%q) reads back as %q (%v)", want, again, err)
		}
	})
}

func TestDepthLimit(t *testing.T) {
	nest := func(n int) []byte { return []byte(strings.Repeat("[", n) + strings.Repeat("]", n)) }
	if _, err := Parse(nest(64), false); err != nil {
		t.Error(err)
	}
	if _, err := Parse(nest(65), false); err == nil || !strings.Contains(err.Error(), "64 levels") {
		t.Errorf("65 levels gave %v", err)
	}
}

func TestFaultHasItsPlace(t *testing.T) {
	_, err := Parse([]byte("{\n \"a\": 1\n \"b\": 2}"), false)
	if want := `line 3: invalid JSON: expected "," or "}", found "\""`; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestGetAndNaN(t *testing.T) {
	v, err := Parse([]byte(`{"x": [-Infinity, 2], "s\u0063ore": {"value": NaN}}`), true)
	if err != nil {
		t.Fatal(err)
	}
	if got := v.Get("score", "value"); got.Kind != Number || got.Text() != "NaN" {
		t.Errorf("score.value = %q", got.Raw)
	}
	if got := v.Get("x", "y"); got.Kind != None {
		t.Errorf("x.y = %q", got.Raw)
	}
}

func TestAFaultIsPlacedByLineAndCharacter(t *testing.T) {
	_, err := Parse([]byte("[\"a long first line\",\n\n \"née, and more than eight bytes\", ?]"), false)
	if p := problem.From(err)[0]; p.Line != 3 || p.Column != 36 {
		t.Errorf("got line %d, column %d", p.Line, p.Column)
	}
}
