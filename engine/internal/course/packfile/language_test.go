package packfile

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestLanguageIsInheritedButWrittenOnce(t *testing.T) {
	p, err := Read([]byte(`goldspan: 1
lang: de
texts: {check: Prüfen}
items:
  - {required: Stapel}
  - {required: stack, lang: en}
  - parts: [{required: a}, {required: b, lang: fr}]
lesson:
  - try: {graders: [{label: own, contract: {required: Stapel}}]}
`))
	if err != nil {
		t.Fatal(err)
	}
	parts := p.Contract("q3").Parts()
	got := []string{p.Items[0].Lang, p.Items[1].Lang, parts[0].Item().Lang, parts[1].Item().Lang, p.Lesson[0].Try.Graders[0].Contract.Lang, p.Texts["check"]}
	if want := "de en de fr de Prüfen"; strings.Join(got, " ") != want {
		t.Errorf("got %q, want %s", got, want)
	}
	expectRoundTrip(t, p)
	forPage, _ := json.Marshal(p)
	sources, _ := Open("", forPage)
	written, _ := YAML(p)
	for _, text := range []string{string(written), sources[0].Text} {
		if strings.Count(text, "lang: de") != 1 || !strings.Contains(text, "lang: en") {
			t.Errorf("the pack's language is not written once:\n%s", text)
		}
	}
	if _, err := Read([]byte("goldspan: 1\ntexts: [a]\nitems: [{exact: a}]")); err == nil || !strings.Contains(err.Error(), "line 2: texts must be") {
		t.Errorf("texts as a list: %v", err)
	}
}
