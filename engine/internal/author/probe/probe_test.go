package probe

import (
	"slices"
	"strings"
	"testing"

	"goldspan/engine/internal/course/pack"
	"goldspan/engine/internal/course/script"
	"goldspan/engine/internal/match/contract"
	"goldspan/engine/internal/match/span"
	"goldspan/fixtures"
)

// compile reads the keys of one item, in YAML's flow style.
func compile(t *testing.T, keys string) *contract.Contract {
	t.Helper()
	p, err := pack.Read([]byte("{goldspan: 1, items: [{" + keys + "}]}"))
	if err != nil {
		t.Fatalf("%s: %v", keys, err)
	}
	return p.Contract(p.Items[0].ID)
}

func passing(answer string) string { return `, examples: [{answer: "` + answer + `", expect: pass}]` }

func summary(findings []Finding) string {
	var parts []string
	for _, f := range findings {
		part := f.Kind
		if f.Mend != nil {
			part += " → " + f.Mend.Text
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, "; ")
}

const aware = ", negation: aware"

func TestSoundItemsReportNothing(t *testing.T) {
	for _, keys := range []string{
		`question: "Which algorithm finds shortest paths when some edges are negative?", required: [bellman-ford], forbidden: [dijkstra], negation: note` +
			passing("Bellman-Ford copes with negative edges."),
		`question: 'The status is "failed". Is it exactly failed?', exact: "yes"`,
		`question: "What is the capital of Australia?", required: [Canberra]` + aware + passing("It's Canberra."),
		`question: "What is the capital of Greece?", required: [athens]` + aware + passing("Athens"),
		`question: "What is the capital of Greece?", required: [athens], whole: true`,
		`question: "Which structure is last in, first out?", required: [stack]` + aware + passing("It is a stack."),
		`question: "Is it a stack or a queue?", required: [stack], forbidden: [queue]` + aware,
		`question: "Which is faster, merge sort or bubble sort?", required: [merge sort], forbidden: [bubble sort]` + aware,
		`question: "Which is prime? (A) 4 (B) 7 (C) 9", required: [B], whole: true`,
		`question: "Which is prime? (A) 7 (B) 4 (C) 9", required: [A], whole: true`,
		`question: "Is 7 prime?", required: ["yes"], whole: true`,
		`question: "Is 7 prime?", required: ["yes"], forbidden: ["no"]`,
		`question: "Put in order: ACK, SYN.", required: [SYN, ACK], ordered: true` + aware,
		`question: "What must be true in order to use it?", required: [sorted, random access]` + aware,
		`question: "Name both, in any order.", required: [hydrogen, oxygen]` + aware,
		`question: "What is the order of growth, and of what?", required: [linear, input]` + aware,
		`question: "Name one or more of them.", required: [stack, queue, heap, trie], at_least: 2` + aware,
		`question: "What is g?", required: [{number: 9.81, tolerance: 0.05, unit: [m/s²]}]` + aware,
		`question: "What is half of 14, or of twice 7?", required: [{number: 7}], extract: last_number`,
		`required: ["7"], extract: boxed`,
		`required: [{formula: "O(n log n)"}]` + aware,
		`required: [{any: ["O(V+E)"], case: true}]` + aware,
		`required: ["Ohm's law", "C++", "-7", "non-negative", DNA, Gauß, "3.5", "__init__"]` + aware,
		`required: [{regex: '\bcolou?r\b'}]` + aware + passing("The colour."),
		`required: [{regex: '\d+'}]` + aware + passing("42"),
		`required: [北京]`,
		`required: [Wales]` + aware + passing("wales"),
		`question: "What is len([1, 2, 3])?", required: [{number: 3}], whole: true`,
		`required: [{regex: '(?i)\b(0x)?ff\b'}, {regex: '\bbase\s*16\b'}]` + aware,
		`required: [{regex: '\b\d{4}\b'}]` + aware,
		`question: "Which of Python, Java and C is compiled?", required: [C], forbidden: [Python, Java]` + aware,
		`question: "Which of these is red and round?", required: [tomato]` + aware,
		`question: "What makes a graph a tree?", required: [connected, cycle]` + passing("It is connected, without a cycle."),
		`question: "Why is there night?", required: [rotates], match: loose` + aware + passing("The Earth rotates."),
		`required: [photosynthesis, physics, nucleus, mass]` + aware + passing("photosynthesis, physics, nucleus, mass"),
		`required: [negative cycle], forbidden: [{any: [negative], except: [negative cycle]}]` + aware,
		`or: [{required: [heap]}, {required: [priority queue]}]` + aware,
		`required: [Canberra], dismissed: [denial]`,
		`required: [Stapel], lang: de` + aware,
		`required: [pila], lang: es` + aware,
		`required: [pile], lang: fr` + aware,
		`required: [pilha], lang: pt` + aware,
		`required: [pila], lang: it` + aware,
		`required: [栈], lang: zh` + aware,
		`required: [stapel], lang: nl`,
		`required: [kein Zyklus], lang: de`,
		`required: ["P(A|B)", "|x|"]` + aware,
		`required: ["ls | wc"]` + aware + passing("ls | wc"),
		`required: [Marie Curie], match: loose` + aware,
		`required: [the moon], match: loose` + aware,
		`question: "Where is it?", required: [Zürich]` + aware,
		`question: "Is a stack like it?", required: [heap], or: [{required: [stack], credit: 0, hint: No.}]` + aware,
		`required: [{wildcard: SELECT}]`,
		`required: [{number: 0}]` + aware,
		`required: [{number: "9,81", figures: 3}], lang: de` + aware,
		`required: [{number: 2}, {number: -2}]` + aware,
		`required: [{number: 2}], or: [{required: [{number: -2}]}]` + aware,
		`required: [{number: 3}]` + aware + passing("It has 3 sides."),
		`required: [{number: 5}]` + aware + passing("There are 5 in all."),
		`question: "How much power?", required: [{quantity: 1.5 kW, tolerance: 1%}]` + aware + passing("About 1500 W."),
		`required: [{quantity: "-40 °C"}]` + aware,
		`question: "How many edges has a complete graph on n vertices?", required: [{math: "n(n-1)/2"}]` + aware + passing("It has (n^2-n)/2 edges."),
		`required: [{math: "O(n log n)"}]` + aware,
		`required: [{math: "[1, 2)"}]` + aware,
		`required: [{math: "{1, 2}"}]` + aware,
		`question: "Factor x^2-1.", required: [{math: "(x-1)(x+1)", form: factored}]` + aware,
		`question: "Add 3 and 4.", required: [{math: "7"}], extract: final` + aware,
		`question: "Is it a heap or a stack?", choices: [{text: heap, correct: true}, stack, queue]`,
		`choices: [{text: A, correct: true}, {text: B, correct: true}, C, "None of these"]`,
		`question: "[[1]] and [[2]]", parts: [{required: [{number: 2}]}, {choices: [{text: "1", correct: true}, "2"]}]` + aware,
		`question: "A stack is [[1]], a queue [[2]].", parts: [{required: [LIFO]}, {required: [FIFO]}], only: true` + aware,
		`parts: [{required: [{any: [red, blue]}]}, {required: [{any: [blue, red]}]}]` + aware,
		`required: [Canberra]` + passing("It is not Canberra."),
	} {
		if findings := Item(compile(t, keys), false); len(findings) > 0 {
			t.Errorf("%s\nreports %s, on %q", keys, summary(findings), findings[0].Answer)
		}
	}
}

var weakItems = map[string]string{
	`required: ["1945"]` + aware:                                                                    "hedge → Grade it as a number; bound → Grade it as a number",
	`required: [{number: 0.1, tolerance: 0.5}]` + aware:                                             "sign",
	`required: [{number: 9.81}]` + aware + passing("It is 9.81 m/s²."):                              "wrong_unit → Ask for the quantity “9.81 m/s²”",
	`question: "Factor x^2-1.", required: [{math: "(x-1)(x+1)"}]` + aware:                           "echo → Use form: factored; question_supplies",
	`question: "How many kW are 1500 W?", required: [{quantity: 1.5 kW}]` + aware:                   "echo → Ask for the unit “kW” itself; question_supplies",
	`required: [Stapel], lang: de`:                                                                  "denial → Use negation: aware",
	`required: [栈], lang: zh`:                                                                       "denial → Use negation: aware",
	`required: ["BFS|breadth-first"]` + aware:                                                       "bar_in_span → Make them alternatives",
	`required: [sodium sulfate], match: loose` + aware:                                              "part_of_term → Use match: words, with typos and forms",
	`question: "Spell it.", required: [été], lang: fr` + aware:                                      "accents_folded → Use accents: keep",
	`required: [mitochondria]` + aware + passing("mitochondira"):                                    "example → Use typos: 1",
	`required: [rotate]` + aware + passing("It rotated."):                                           "example → Use forms: true",
	`required: [sí], lang: es, examples: [{answer: si, expect: fail}]` + aware:                      "every_option → Use whole: true; example → Use accents: keep",
	`required: [red, blue], examples: [{answer: "red, blue and green", expect: fail}]` + aware:      "example → Use only: true",
	`parts: [{required: [LIFO]}, {required: [FIFO]}]`:                                               "denial → Use negation: aware; every_blank → Use only: true",
	`parts: [{exact: a}, {required: ["O(n)"]}]` + aware:                                             "case_folded → Keep the case of “O(n)” in part 2",
	`choices: [{text: a1, correct: true, credit: 0.5}, {text: b2, correct: true, credit: 0.5}, c3]`: "ticking_all",
	`choices: [{text: a1, correct: true}, {text: b2, correct: true}]`:                               "no_wrong_option",
	`required: [{regex: '19[0-9]5'}]` + aware:                                                       `inside_word → Use the regex \b19[0-9]5\b`,
	`required: [{regex: '\bcolou?r\b'}]`:                                                            "denial → Use negation: aware",
	`required: [Canberra]`:                                                                          "denial → Use negation: aware",
	`required: [Prim, greedy]`:                                                                      "denial → Use negation: aware",
	`required: [{number: 42}]`:                                                                      "denial → Use negation: aware",
	`required: ["yes"]`:                                                                             "every_option → Use whole: true",
	`required: [correct]` + aware:                                                                   "instruction",
	`required: ["O(n)"]` + aware:                                                                    "case_folded → Keep the case of “O(n)”",
	`required: [{regex: cat}]` + aware:                                                              `inside_word → Use the regex \bcat\b`,
	`required: ["20"], match: literal` + aware:                                                      "inside_word → Use match: words",
	`required: ["Ohm's law"], match: literal` + aware: "inside_word → Use match: words; typography → Use match: words; " +
		"invisible → Use match: words; markdown → Use match: words",
	`question: "Why?", forbidden: [error]`:                                                               "echo; instruction; only_forbidden",
	`question: "Which finds shortest paths?", required: [shortest]` + aware:                              "echo; question_supplies",
	`question: "Which finds shortest paths?", required: [BFS, shortest]` + aware:                         "question_supplies → Stop requiring “shortest”",
	`question: "Which search is it?", required: [{any: [BFS, search]}], forbidden: [which]` + aware:      "question_supplies → Stop accepting “search”",
	`question: "Is it a heap, a stack or a queue?", required: [stack]` + aware:                           "echo → Forbid “heap” and “queue”; every_option → Forbid “heap” and “queue”",
	`question: "Which is faster, merge sort or bubble sort?", required: [merge sort]` + aware:            "echo → Forbid “bubble sort”; every_option → Forbid “bubble sort”",
	`question: "Pick one: Sydney, Canberra, or Perth.", required: [canberra], forbidden: [pick]` + aware: "every_option → Forbid “Sydney” and “Perth”",
	`question: "Which is a noble gas?\n\n- neon\n- iron", required: [neon]` + aware:                      "echo → Forbid “iron”; every_option → Forbid “iron”",
	`question: "Which is prime?\nA) 4\nB) 7\nC) 9", required: [B]` + aware:                               "echo → Use whole: true; every_option → Use whole: true",
	`question: "List the steps in order.", required: [fetch, decode, execute]` + aware:                   "reversed → Use ordered: true",
	`required: [negative cycle], forbidden: [negative]` + aware:                                          "forbidden_inside_required → Allow it inside “negative cycle”",
	`required: [negative edges]` + aware + passing("It takes negative edges."):                           "word_form → Accept “negative edge” too",
	`question: "Why does it loop?", required: [cycle]` + aware + passing("There is a cycle."):            "word_form → Accept “cycles” too",
	`question: "Which of Python, Java and C is compiled?", required: [C]` + aware:                        "echo → Forbid “Python” and “Java”; every_option → Forbid “Python” and “Java”",
	`question: "Which is reliable: TCP vs. UDP?", required: [TCP]` + aware:                               "echo → Forbid “UDP”; every_option → Forbid “UDP”",
	`question: "Name two besides helium.", required: [helium, neon, argon], at_least: 2` + aware:         "question_supplies → Stop requiring “helium”",
	`required: [heap]` + aware + passing("a pile"):                                                       "example",
}

func TestWeakItemsAreFound(t *testing.T) {
	for keys, want := range weakItems {
		if got := summary(Item(compile(t, keys), false)); got != want {
			t.Errorf("%s\n got %s\nwant %s", keys, got, want)
		}
	}
}

func TestMendingOrDismissingClearsAFinding(t *testing.T) {
	for keys := range weakItems {
		c := compile(t, keys)
		for _, f := range Item(c, false) {
			var changed []contract.Item
			if f.Mend != nil {
				changed = append(changed, f.Mend.apply(c.Item()))
			}
			if dismissed := c.Item(); !f.Kept {
				dismissed.Dismissed = []string{f.Key}
				changed = append(changed, dismissed)
			}
			for _, it := range changed {
				again, err := contract.Compile(it)
				if err != nil || slices.ContainsFunc(Item(again, false), func(left Finding) bool { return left.Key == f.Key }) {
					t.Errorf("%s: %s is still there (%v)", keys, f.Key, err)
				}
			}
		}
	}
}

func TestADenialIsInTheItemsLanguage(t *testing.T) {
	if f := Item(compile(t, `required: [Stapel], lang: de`), false)[0]; !strings.Contains(f.Answer, "nicht Stapel") {
		t.Errorf("got %q", f.Answer)
	}
}

func TestASwitchIsOfferedBesideANarrowerMend(t *testing.T) {
	for keys, want := range map[string]string{
		`required: [negative edges]` + passing("It takes negative edges."):             "Use forms: true",
		`question: "Pick one: Sydney or Perth.", required: [Perth], dismissed: [echo]`: "Use only: true",
	} {
		if f := Item(compile(t, keys+aware), false)[0]; len(f.OtherMends) != 1 || f.OtherMends[0].Text != want {
			t.Errorf("%s: got %+v", keys, f)
		}
	}
}

func TestOnlyWhatIsStillWrongCountsAsDismissed(t *testing.T) {
	if open, dismissed := Examine(compile(t, `required: [Canberra], dismissed: [denial, echo]`), false); len(open) != 0 || dismissed != 1 {
		t.Errorf("got %d and %+v", dismissed, open)
	}
}

func TestASuppliedNumberIsQuotedFromTheQuestion(t *testing.T) {
	findings := Item(compile(t, `question: "Halve 10.", required: [{number: 5, tolerance: 5}], dismissed: [echo]`+aware), false)
	if len(findings) != 1 || !strings.Contains(findings[0].Text, "supplies “10”, which counts as “5”") {
		t.Errorf("got %+v", findings)
	}
}

func TestAKeptAnswerIsReportedOnceWithItsMend(t *testing.T) {
	findings := Item(compile(t, `required: [Canberra], examples: [{answer: "It is not Canberra.", expect: fail}]`), false)
	if len(findings) != 1 || !findings[0].Kept || findings[0].Mend == nil || findings[0].Level != FalsePass {
		t.Errorf("got %+v", findings)
	}
}

func TestDeliberateLiteralOnlyWarns(t *testing.T) {
	const literal = `required: [bellman-ford], match: literal`
	levels := func(keys string, inLesson bool) (all []Level) {
		for _, f := range Item(compile(t, keys), inLesson) {
			all = append(all, f.Level)
		}
		return slices.Compact(all)
	}
	if got := levels(literal, false); !slices.Equal(got, []Level{FalsePass, FalseFail}) {
		t.Errorf("outside a lesson: %v", got)
	}
	if got := levels(literal, true); !slices.Equal(got, []Level{Warning}) {
		t.Errorf("in a lesson: %v", got)
	}
	if got := levels(literal+`, examples: [{answer: Bellman–Ford, expect: fail}]`, false); !slices.Equal(got, []Level{Warning}) {
		t.Errorf("with an example that shows it: %v", got)
	}
}

func probeScript(t *testing.T, p *pack.Pack, source string) string {
	t.Helper()
	findings, _, err := Scorer(p, script.Scorer{Source: source, Sandbox: script.Unguarded})
	if err != nil {
		t.Fatal(err)
	}
	return summary(slices.DeleteFunc(findings, func(f Finding) bool { return f.Item != p.Items[0].ID }))
}

func TestScriptedScorers(t *testing.T) {
	lesson, err := pack.Read(fixtures.EvalLab)
	if err != nil {
		t.Fatal(err)
	}
	if got := probeScript(t, lesson, lesson.Lab.Reference); got != "" {
		t.Errorf("the reference scorer reports %s", got)
	}
	if got := probeScript(t, lesson, lesson.Lab.Starter); !strings.HasPrefix(got, "denial; inside_word; every_option; instruction") {
		t.Errorf("the starter reports %s", got)
	}
	plain, err := pack.Read([]byte(`{goldspan: 1, items: [{question: "Which steps?", required: [Bellman-Ford, relax], ordered: true}]}`))
	if err != nil {
		t.Fatal(err)
	}
	for source, want := range map[string]string{
		"def score(answer):\n  return 'pass'": "empty; echo; denial; inside_word; reversed; instruction",
		"def score(question, answer):\n  return 'pass' if answer == 'Bellman-Ford, relax' else 'fail'": "typography; invisible; case; markdown",
		"def score(answer):\n  return answer[900]":                                                     "script_fault",
	} {
		if got := probeScript(t, plain, source); got != want {
			t.Errorf("%s\n got %s\nwant %s", source, got, want)
		}
	}
}

func TestAScriptIsTriedWithWrongValues(t *testing.T) {
	p, err := pack.Read([]byte(`{goldspan: 1, items: [{required: [{quantity: 15 kW}]}]}`))
	if err != nil {
		t.Fatal(err)
	}
	const want = "denial; inside_word; hedge; sign; bound; inside_value; wrong_unit"
	if got := probeScript(t, p, "def score(answer):\n  return 'pass' if '15' in answer else 'fail'"); got != want {
		t.Errorf("got %s", got)
	}
}

func FuzzItem(f *testing.F) {
	f.Add("Is it (a) x or (b) y, in order?", "x", "a x y", "literal")
	f.Add("Why, or 🙂?", "cycles", "🙂 a cycles \xff", "words")
	f.Add("Which of x and 4 is it?", `(a|[^\x00-z]){2}.*\d+`, "", "regex")
	f.Add("Factor x^2-1.", "(x-1)(x+1)", "It is x^2-1 m", "math")
	f.Fuzz(func(t *testing.T, question, required, answer, mode string) {
		it := contract.Item{Question: question, Match: contract.Mode(mode), Required: []contract.Span{{Any: []string{required}}},
			Examples: []contract.Example{{Answer: &answer, Expect: contract.Pass}}}
		for _, kind := range span.Kinds {
			if mode == kind.Key {
				it.Match, it.Required[0].Any, *kind.Field(&it.Required[0]) = "", nil, required
			}
		}
		c, err := contract.Compile(it)
		if err != nil {
			t.Skip()
		}
		for _, found := range Item(c, false) {
			if got := c.Verdict([]byte(found.Answer)); got != found.Verdict || got == found.Expect {
				t.Errorf("%+v, but the answer gets %s", found, got)
			}
		}
	})
}
