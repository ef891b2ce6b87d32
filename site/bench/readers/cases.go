//go:build linux

package main

import "fmt"

type files = map[string][]byte

// benchCase is a command line, with the files that it reads at a size.
type benchCase struct {
	name, command string
	usual         int
	files         func(n int) files
}

// text is one file of n pieces between a head and a tail.
func text(name, head, between, tail string, piece func(i int) string) func(int) files {
	return func(n int) files { return files{name: join(head, between, tail, n, piece)} }
}

func formatted(layout string) func(int) string {
	return func(i int) string { return fmt.Sprintf(layout, i, i%2, i/4, i%4+1) }
}

const graded = "grade --summary --gold gold --answers "

var (
	answerObject = func(i int) string { return fmt.Sprintf(`{"answer": %q, "gold": "bellman-ford"}`, answer(i)) }
	runsTable    = text("runs.csv", "task,attempt,result,answer,target\n", "\n", "\n", formatted("t%[3]d,%[4]d,%[2]d,It is city %[1]d,city %[1]d"))
	markedTable  = text("marks.csv", "item,answer,human,judge\n", "\n", "\n", func(i int) string {
		return fmt.Sprintf("q%d,%s,%v,%v", i/40, answer(i), i%3 > 0, i%4 > 0)
	})
	yamlPack = text("pack.yaml", "goldspan: 1\nitems:\n", "\n", "\n", formatted("- {id: q%[1]d, question: Which one is number %[1]d, required: [name%[1]d], forbidden: [other]}"))
)

var cases = []benchCase{
	{"`grade`, CSV", graded + "answers.csv", 20_000, text("answers.csv", "answer,gold\n", "\n", "\n", func(i int) string { return answer(i) + ",bellman-ford" })},
	{"`grade`, xlsx", graded + "answers.xlsx", 20_000, workbook},
	{"`grade`, JSON Lines", graded + "a.jsonl", 20_000, text("a.jsonl", "", "\n", "\n", answerObject)},
	{"`grade`, JSON", graded + "a.json", 20_000, text("a.json", "[", ",\n", "]", answerObject)},
	{"`grade --gold-as math`", graded + "a.csv --gold-as math", 5_000, text("a.csv", "answer,gold\n", "\n", "\n", formatted("So the answer is (x+%[1]d)^2.,x^2+2*%[1]d*x+%[1]d^2+%[2]d"))},
	{"`grade --gold-as choice`", graded + "a.csv --gold-as choice", 5_000, text("a.csv", "answer,gold\n", "\n", "\n", func(i int) string { return answer(i) + " The answer is (B).,B" })},
	{"`grade`, hand-ins of 50 questions", "grade --summary --pack pack.yaml --answers class", 50, class},
	{"`grade`, `loose` with evidence, 100 spans, bytes", "grade --json --pack pack.yaml --answers a.csv", 90_000, longAnswer},
	{"`audit`, Inspect `.json`", "audit --runs run.json", 4_000, inspectJSON},
	{"`audit`, Inspect `.eval`", "audit --runs run.eval", 4_000, inspectArchive},
	{"`audit`, promptfoo", "audit --runs run.json", 4_000, text("run.json", `{"evalId": "e", "results": {"version": 3, "results": [`, ",\n", "]}}", func(i int) string {
		return fmt.Sprintf(`{"testIdx": %[1]d, "promptIdx": 0, "provider": {"id": "m"}, "prompt": {"label": "ask"}, "vars": {"n": %[1]d}, `+
			`"testCase": {"assert": [{"type": "icontains", "value": "bellman"}]}, "response": {"output": %[2]q}, "success": %[3]v}`, i, answer(i), i%3 > 0)
	})},
	{"`audit`, lm-evaluation-harness", "audit --runs run.jsonl", 10_000, text("run.jsonl", "", "\n", "\n", formatted(
		`{"doc_id": %[1]d, "doc": {}, "target": "%[1]d", "resps": [["It is %[1]d"]], "filtered_resps": ["%[1]d"], "filter": "none", "metrics": ["exact_match"], "exact_match": %[2]d}`))},
	{"`audit`, HumanEval", "audit --runs run.jsonl", 20_000, text("run.jsonl", "", "\n", "\n", formatted(`{"task_id": "T/%[3]d", "completion": "return %[1]d", "result": "passed", "passed": true}`))},
	{"`audit`, tau-bench", "audit --runs run.json", 20_000, text("run.json", "[", ",\n", "]", func(i int) string {
		return fmt.Sprintf(`{"task_id": %d, "trial": %d, "reward": %d, "info": {"reward_info": {}}, "traj": []}`, i/4, i%4, i%2)
	})},
	{"`audit`, a table", "audit --runs runs.csv", 20_000, runsTable},
	{"`regrade`", "regrade --runs runs.csv", 20_000, runsTable},
	{"`compare`", "compare runs.csv runs.csv", 20_000, runsTable},
	{"`calibrate`", "calibrate --answers marks.csv --label human --judge judge", 20_000, markedTable},
	{"`suggest`, 40 marks a question", "suggest --answers marks.csv --label human", 400, markedTable},
	{"`probe`", "probe --pack pack.yaml", 500, yamlPack},
	{"`convert`, YAML", "convert --pack pack.yaml --to gift", 500, yamlPack},
	{"`convert`, a sheet of questions", "convert --pack bank.csv", 500, text("bank.csv", "question,required\n", "\n", "\n", formatted("Which one is number %[1]d?,name%[1]d"))},
	{"`convert`, GIFT", "convert --pack bank.gift", 500, text("bank.gift", "", "\n\n", "\n", formatted("::Q%[1]d::Which one is number %[1]d?{=name%[1]d#Yes ~other ~neither}"))},
	{"`convert`, Moodle XML", "convert --pack bank.xml", 500, text("bank.xml", "<quiz>", "\n", "</quiz>", formatted(
		`<question type="shortanswer"><name><text>Q%[1]d</text></name><questiontext format="html"><text><![CDATA[<p>Which one is <b>%[1]d</b>?</p>]]></text></questiontext>`+
			`<answer fraction="100"><text>name%[1]d</text></answer></question>`))},
	{"`convert`, QTI", "convert --pack bank.xml", 500, text("bank.xml", "<questestinterop>", "\n", "</questestinterop>", formatted(
		`<item ident="i%[1]d" title="Q%[1]d"><presentation><material><mattext>Which one is number %[1]d?</mattext></material><response_str ident="r"><render_fib/></response_str></presentation>`+
			`<resprocessing><respcondition><conditionvar><varequal respident="r">name%[1]d</varequal></conditionvar><setvar action="Set" varname="SCORE">100</setvar></respcondition></resprocessing></item>`))},
}
