package packfile

import (
	"encoding/json"
	"strings"
	"testing"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/course/pack"
	"goldspan/fixtures"
)

func itemsOf(t *testing.T, file string) string {
	t.Helper()
	p, err := Read([]byte(file))
	if err != nil {
		t.Fatalf("%q: %v", file, err)
	}
	data, err := json.Marshal(p.Items)
	if err != nil {
		t.Fatal(err)
	}
	// Every row has this default, which TestAPlainSheet checks.
	return strings.ReplaceAll(string(data), `,"negation":"aware"`, "")
}

func TestEveryFormOfTableGivesTheSameItems(t *testing.T) {
	const want = `[{"id":"q1","question":"Which one?","required":["bellman-ford","negative"],"forbidden":["dijkstra"],"ordered":true}]`
	for _, file := range []string{
		"question,required,forbidden,ordered\nWhich one?,\"bellman-ford, negative\",dijkstra,TRUE\n",
		"\ufeffQuiz 3\r\n\r\n Question ;REQUIRED;Forbidden;Ordered;Topic\r\nWhich one?;\"bellman-ford\r\nnegative\";dijkstra;x;graphs\r\n",
		"question\trequired\tforbidden\tordered\nWhich one?\tbellman-ford; negative\tdijkstra\tyes\n",
		"number,question,required 1,required 2,forbidden,ordered\n7,Which one?,bellman-ford,negative,dijkstra,1\n",
		"```yaml\ngoldspan: 1\nitems:\n- {question: 'Which one?', required: [bellman-ford, negative], forbidden: dijkstra, ordered: true}\n```\n",
		`[{"question":"Which one?","required":["bellman-ford","negative"],"forbidden":"dijkstra","ordered":true}]`,
		`{"question":"Which one?","required":"['bellman-ford', 'negative']","forbidden":["dijkstra"],"ordered":true,"hint":null}` + "\n",
	} {
		if got := itemsOf(t, file); got != want {
			t.Errorf("%q\n got %s\nwant %s", file, got, want)
		}
		if !Is([]byte(file)) {
			t.Errorf("%q is not taken for a pack", file)
		}
	}
}

func TestCellsOfSpans(t *testing.T) {
	for cell, want := range map[string]string{
		"1,000":                     `["1,000"]`,
		"f(a, b), g":                `["f(a, b)","g"]`,
		"Washington, D.C.;":         `["Washington, D.C."]`,
		"colour | color; red":       `[{"any":["colour","color"]},"red"]`,
		"P(A|B); |x|; a || b":       `["P(A|B)","|x|","a || b"]`,
		"[0, 1]":                    `["[0, 1]"]`,
		"{a, b}":                    `["{a, b}"]`,
		"{number: 9.81, unit: [N]}": `[{"number":9.81,"unit":["N"]}]`,
	} {
		if got := itemsOf(t, "question\trequired\nQ\t"+cell+"\n"); got != `[{"id":"q1","question":"Q","required":`+want+"}]" {
			t.Errorf("%s: got %s, want %s", cell, got, want)
		}
	}
}

func TestFurtherColumns(t *testing.T) {
	got := itemsOf(t, "id,required,exact,Match,At least,case,number,tolerance,unit,extract,pass example,fail example\n"+
		"a,O(n); heap,,Literal,1,yes,,,,,O(n),o(n)\n"+
		"b,,\"yes, please\",,,,,,,,,\n"+
		"c,,,,,,1.10,0.05,V | volts,after:####,,\n")
	want := `[{"id":"a","match":"literal","required":[{"any":["O(n)"],"case":true},{"any":["heap"],"case":true}],"at_least":1,` +
		`"examples":[{"answer":"O(n)","expect":"pass"},{"answer":"o(n)","expect":"fail"}]},` +
		`{"id":"b","exact":["yes, please"]},` +
		`{"id":"c","required":[{"number":"1.10","tolerance":0.05,"unit":["V","volts"]}],"extract":{"after":"####"}}]`
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestDecimalCommas(t *testing.T) {
	for file, want := range map[string]string{
		"question;number;tolerance\nQ;9,81;0,050\n":        `{"number":9.81,"tolerance":"0.050"}`,
		"question;number;tolerance\nQ;-1234,567;1\n":       `{"number":-1234.567,"tolerance":1}`,
		"question,number,tolerance\nQ,\"1,500\",\"0,5\"\n": `{"number":"1,500","tolerance":0.5}`,
	} {
		if got := itemsOf(t, file); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", file, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for file, want := range map[string]string{
		"question;number;unit\nQ;1,500;m\n":                           `row 1, line 2: the comma in the number "1,500" may mark decimals or thousands (write 1.500 or 1500)`,
		"question,number,tolerance\nQ,,1\n":                           "tolerance belongs to a number",
		"// A note\n{\n\"goldspan\": 1,\n\"items\": []\n}\n":          "remove the comment",
		"goldspan: 1\nid:\u00a0a\ntitle: b\n":                         "no-break space",
		"goldspan:\u00a01\ntitle: b\n":                                "no-break space",
		"question,required,match\nA,a,\n\nB,,\nC,c,wrds\n":            "row 2, line 4: the item has nothing to check (give it required, forbidden or exact)\nrow 3, line 5: match must be",
		"question,required,forbiden\nA,a,b\n":                         `unknown column "forbiden" (did you mean "forbidden"?)`,
		"question,required,Forbidden words\nA,a,b\n":                  `did you mean "forbidden"?`,
		"question,required\n":                                         "no questions under them",
		"question,topic\nA,a\n":                                       `there is no column "required"`,
		`[{"required":"a"},{"required":" ","question":"B"}]`:          "row 2, line 1: the item has nothing to check",
		"goldspan: 1\nitems:\n  - required: [a, b\n":                  "invalid YAML",
		"title: a, b\nitem: c, d\n":                                   `unknown key "item"`,
		"<!doctype html><p>Hello":                                     "did not export",
		`<script id="goldspan-courses">[]</script>`:                   "carries no course",
		`<script id="goldspan-courses">[{"pack":{"gold`:               "cut short",
		`<script id="goldspan-courses">[{"pack":{}},{"pack":{}}]</s>`: "carries 2 courses",
		"PK\x03\x04 cut short":                                        "zip",
	} {
		if _, err := Read([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", file, err, want)
		}
	}
}

func TestLimitsOfASheet(t *testing.T) {
	full := "question,required\n" + strings.Repeat("Q,a\n", limit.PackItems)
	if _, err := Read([]byte(full)); err != nil {
		t.Error(err)
	}
	if _, err := Read([]byte(full + "Q,a\n")); err == nil || !strings.Contains(err.Error(), "20,000") {
		t.Errorf("one row more: %v", err)
	}
	largest := "question,required\nQ,a\n"
	largest += strings.Repeat("\n", limit.PackBytes-len(largest))
	if _, err := Read([]byte(largest)); err != nil {
		t.Error(err)
	}
	if _, err := Read([]byte(largest + "\n")); err == nil || !strings.Contains(err.Error(), "8 MB") {
		t.Errorf("one byte more: %v", err)
	}
}

func TestIsTellsPacksFromOtherFiles(t *testing.T) {
	for file, want := range map[string]bool{
		string(fixtures.EvalLab):                            true,
		"items:\n  - required: [a\n":                        true,
		`{"title": "T", "goldspan": 1, "items": [`:          true,
		"{goldspan: 1, items: [{required: a}]}":             true,
		`<html><script id="goldspan-courses">[]</script>`:   true,
		"id,question,answer\n1,Q,a\n":                       false,
		"question,required,answer\nQ,a,a\n":                 false,
		`{"items": [{"id": 1, "answer": "goldspan: yes"}]}`: false,
		`{"protocol": {"tasks": ["t"]}, "rows": []}`:        false,
		"<html>": false,
		"":       false,
	} {
		if got := Is([]byte(file)); got != want {
			t.Errorf("%.60q: got %v", file, got)
		}
	}
}

// FuzzRead requires of any file that reads as a pack that the editor's YAML of it is the same pack.
func FuzzRead(f *testing.F) {
	f.Add([]byte("question,required,forbidden,case\nQ,\"a|b, c\",[d],x\n"))
	f.Add([]byte(`[{"required":[{"number":1}],"examples":[{"answer":null,"expect":"fail"}]}]`))
	f.Add([]byte(`<script id="goldspan-courses">[{"pack":{"goldspan":1,"items":[{"exact":"a"}]}}]</script>`))
	f.Add([]byte("question;number;tolerance;pass example\nQ;9,81;0,05;9.8\n"))
	f.Add([]byte("```yaml\ngoldspan: 1\nitems: [{exact: a}]\n```"))
	f.Add([]byte("goldspan: 1\r\nitems:\r\n- required: a\r\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		Is(data)
		sources, sourcesErr := Open("", data)
		p, report, err := Import("", data)
		if err != nil || report.Format == "sheet" && len(report.LeftOut) > 0 {
			return
		}
		if sourcesErr != nil {
			t.Fatal(sourcesErr)
		}
		if again, err := pack.Read([]byte(sources[0].Text)); err != nil || !sameItems(p, again) {
			t.Fatalf("%v: the source reads otherwise:\n%s", err, sources[0].Text)
		}
	})
}
