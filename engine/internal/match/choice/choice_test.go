package choice

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

var structures = []string{"A binary heap", "A stack", "queue", "hash table", "Both a stack and a queue", "None of the above"}

func spell(p Pick) string {
	var letters string
	for _, option := range p.Options {
		letters += Letter(option)
	}
	if p.Hedged {
		return letters + "?"
	}
	return letters
}

// check takes the answers under what they pick: letters, with a question mark for a hedge. They are model-labelled.
func check(t *testing.T, options []string, s Settings, cases map[string][]string) {
	t.Helper()
	r := NewReader(options, s)
	for want, answers := range cases {
		for _, answer := range answers {
			if got := spell(r.Read(answer)); got != want {
				t.Errorf("%q picks %q, want %q", answer, got, want)
			}
		}
	}
}

func TestLetters(t *testing.T) {
	check(t, structures, Settings{}, map[string][]string{
		"A": {"A", "a", "(a)", "A.", "**A**", "Answer: A", "The answer is A because it keeps the least on top.", "A is correct.", "Answer: A\n\nB is wrong, as is C."},
		"B": {
			"B", " b ", "B)", "[B]", "(B)", "Option B", "B. A stack", "b) a stack", "B: stack", "B - a stack", "B (a stack)", `["B"]`, `{"answer": "B"}`, "<answer>B</answer>",
			"ANSWER: B", "Answer - B", "**Answer:** B", "**Answer**:\n\n**B. A stack**", "### Answer\nB", "The correct option is (B).", `So $\boxed{\text{(B)}}$.`, `\boxed{B}`,
			"A good question. I think the answer is B.", "I would go with B here.", "I choose option b.", "The best answer to this question is B.",
			"The option that best describes it is B.", "B is the correct answer, since a queue serves the oldest.", "Option B is correct.", "Only B is right.",
			"It's B.", "I think it is B", "Definitely B", "My answer: B", "The answer is: B", "The answer should be option (B), a stack.", "The answer is B!",
			"The answer is not A, it is B.", "The answer is (B), not (A).", "Not A. B.", "It serves the newest first.\n\nB", "It serves the newest first. Therefore, (B).",
			"The answer is B, and A is the usual trap.", "The answer is B. C is a queue, and D is a table.", "B. It serves the newest first, unlike a queue.",
			"B\n\nExplanation:\nA. A heap orders by key.\nB. A stack is LIFO.\nC. A queue is FIFO.",
			"A. A binary heap: no.\nB. A stack: yes.\nC. queue: no.\n\nSo the answer is B.",
			"A) is incorrect.\nB) is correct.\nC) is incorrect.",
			"If the answer is A, the oldest would leave last. The answer is B.", "Is the answer A? No. The answer is B.",
			"The answer is A. Wait, that orders by key. The answer is B.", "I first thought the answer is C.\nFinal answer: B",
			"<think>The answer is A.</think>B", "Maybe A or C.</think>\nThe answer is B.",
			"The answer is (B).\n\nQuestion: Which is FIFO?\nOptions: A, B, C\nAnswer: The answer is (C).", "B\n\nQ2: Which is FIFO?\nAnswer: C",
			"The answer is B. However, many think that the answer is C.", "The answer is B. A common wrong answer is C.", "The answer is B. But why is C not the answer?",
			"It has LIFO order, which corresponds to option B.", "The closest is (B).", "The answer is the LIFO one, option (B).", "Question: which is LIFO?\nAnswer: B",
			"The answer is (B).\n\nThe answer is (D).\n\nThe answer is (A).", "If C is true, then D is true. The answer is B.",
		},
		"AB?": {"A or B", "A/B", "A, B", "A B", "(A) and (B)", "The answer is A or B.", "Either A or B.", "The answer is A, or maybe B.", "The answer is A (or B).",
			"Answer: A. Or perhaps B.", "The answer is (A).\nThe answer is (B).", "(A) stack", "It could be (A), but it could also be (B).", "A and B are both correct.",
			"A is correct. B is correct.", "The answer is A, but it could be B.", "Answer: A\nB is also correct."},
		"ABC?": {"A\nB\nC", "The answer is A, B or C", "A. A binary heap\nB. A stack\nC. queue"},
		"": {"", "I do not know.", "A question like this is hard.", "I think so.", "The answer is a data structure.", "The answer is not B.", "Not B", "B is wrong.",
			"Vitamin B12", "C++", "The answer is Z.", "<think>The answer is B", "Let A be the array, and let f(b) be its cost.", "The answer is A = 3x.", "B?  No idea."},
	})
}

func TestTexts(t *testing.T) {
	check(t, structures, Settings{}, map[string][]string{
		"A": {"A binary heap", "binary heap", "The answer is a binary heap.", "the binary heap."},
		"B": {
			"A stack", "stack", "Stack.", "**Stack**", `"A stack"`, "The answer is a stack.", "Answer: stack (B)", "It is a stack.", "You should use a stack.", "A stack, because a queue serves the oldest first.",
			"A stack is the right choice.", "A stack, not a queue.", "Not a queue but a stack.", "A stack\n\nA queue would serve the oldest first.",
			"The structure is a stack. A queue would serve the oldest first.", "A queue serves the oldest, and a hash table has no order. So we need a stack.",
			"Unlike a queue, a stack serves the newest first.", "A stack serves the newest first.",
		},
		"E":    {"Both a stack and a queue", "The answer is both a stack and a queue."},
		"F":    {"None of the above.", "The answer is none of the above"},
		"BC?":  {"A stack or a queue", "stack, queue", "The answer is a stack or a queue.", "A stack is LIFO. A queue is FIFO.", "It is a stack. Or it is a queue.", "stack / queue"},
		"BCD?": {"stack\nqueue\nhash table"},
		"":     {"It is not a stack.", "A stack is wrong.", "A stack doesn't work.", "haystack", "anything but a queue", "stack-like"},
	})
}

func TestValuesAreWhole(t *testing.T) {
	check(t, []string{"1", "-1", "10", "1.5", "$1,500", "1/2", "12 m", "12 m/s"}, Settings{}, map[string][]string{
		"A": {"1", "The answer is 1.", "So x = 1", "1.0"},
		"B": {"-1", "The answer is −1.", `\boxed{-1}`},
		"C": {"The answer is 10 apples.", "1. Add 4 and 6.\n2. That gives 10.\nSo it is 10."},
		"D": {"The answer is 1.50"},
		"E": {"1500", "The answer is $1,500."},
		"F": {"The answer is 1/2."},
		"G": {"The answer is 12 m."},
		"H": {"The answer is 12 m/s.", "12 m/s"},
		"":  {"100", "The answer is 10 million.", "The answer is 10x.", "The answer is 1/3.", "The answer is 10^3.", "The answer is less than 10.", "1. First we add.", "12 m/s^2", "The answer is 10 + 3."},
	})
}

func TestAnOptionThatIsALetter(t *testing.T) {
	groups := []string{"O", "A", "B", "AB"}
	check(t, groups, Settings{}, map[string][]string{"B": {"A", "(B)", "(B) A", "Option B"}, "A": {"O", "(A) O"}, "D": {"AB", "(D) AB"}})
	check(t, groups, Settings{LettersFirst: true}, map[string][]string{"A": {"A", "The answer is A."}})
	check(t, []string{"p", "*p", "P", "&p"}, Settings{}, map[string][]string{"A": {"p"}, "B": {"*p"}, "C": {"P"}, "D": {"&p"}})
}

func TestSeveral(t *testing.T) {
	sorts := []string{"merge sort", "quicksort", "insertion sort", "heapsort, in place"}
	check(t, sorts, Settings{Several: true}, map[string][]string{
		"AC": {"A, C", "a,c", "C A", "AC", "A & C", "A;C", "(A)(C)", `["A", "C"]`, "['A', 'C']", "ANSWER: A,C", "Answer: AC", "Both A and C.", "A and C are correct.", "merge sort;insertion sort;",
			"Merge sort and insertion sort", "(A) merge sort; (C) insertion sort", "- merge sort\n- insertion sort", "The correct options are:\n\nA. merge sort\nC. insertion sort", "A is correct. B is wrong. C is correct."},
		"AD":  {"merge sort, heapsort, in place"},
		"AC?": {"A or C", "The answer is A and/or C"},
	})
}

func TestOtherLanguages(t *testing.T) {
	for tag, cases := range map[string]map[string][]string{
		"de": {"B": {"Die Antwort ist B.", "Antwort: B", "B ist richtig.", "Ich wähle B"}, "AB?": {"A oder B"}, "": {"Die Antwort ist nicht B."}},
		"es": {"B": {"La respuesta correcta es B.", "Es la opción B", "La respuesta es la B."}, "AB?": {"A o B"}, "": {"No es la opción B."}},
		"fr": {"B": {"La bonne réponse est B.", "Réponse : B"}, "AB?": {"A ou B"}, "": {"Ce n'est pas B."}},
		"pt": {"B": {"A resposta é B.", "A alternativa correta é a letra B."}, "AB?": {"A ou B"}, "": {"Não é a opção B."}},
		"it": {"B": {"La risposta è B."}, "AB?": {"A oppure B"}, "": {"Non è B."}},
		"zh": {"B": {"答案是B。", "我选B", "正确答案：（B）"}, "AB?": {"A或B", "答案是A或者B"}, "": {"答案不是B"}},
	} {
		check(t, structures, Settings{Lang: tag}, cases)
	}
}

func TestALabelledOptionIsAlwaysThatOption(t *testing.T) {
	pieces := []string{"A", "B", "a", "or", "and", "not", "heap", "1", "-", ",", ";", ".", "(C)", "the answer is", "$x$", "\n", "*", "<think>"}
	text := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 4), func(words []string) string { return strings.TrimSpace("x " + strings.Join(words, " ")) })
	rapid.Check(t, func(t *rapid.T) {
		options := rapid.SliceOfNDistinct(text, 2, 30, rapid.ID).Draw(t, "options")
		var want string
		var picks []string
		for i, option := range options {
			if i == 1 || rapid.Bool().Draw(t, "picked") {
				want, picks = want+Letter(i), append(picks, "("+Letter(i)+") "+option)
			}
		}
		if answer := strings.Join(picks, "; "); spell(NewReader(options, Settings{Several: true}).Read(answer)) != want {
			t.Fatalf("%q does not pick %s", answer, want)
		}
	})
}

func FuzzRead(f *testing.F) {
	f.Add("The answer is (A) heap, or maybe B.\nQ: next", "heap|a stack|1/2", false)
	f.Add("<think>x</think> A and C are correct", "||", true)
	f.Add("The answer is b a", " A", false)
	f.Fuzz(func(t *testing.T, answer, options string, several bool) {
		texts := strings.SplitN(options, "|", Most)
		p := NewReader(texts, Settings{Several: several}).Read(answer)
		if p.found() && (p.Start < 0 || p.Start >= p.End || p.End > len(answer) || p.Options[len(p.Options)-1] >= len(texts)) {
			t.Errorf("got %+v", p)
		}
		if len(p.Options) > 1 && !several && !p.Hedged {
			t.Errorf("several picks are no hedge: %+v", p)
		}
	})
}
