package contract

import (
	"slices"
	"strings"
	"testing"
)

// Each paragraph is an item, then answers that pass (+) or fail (-). A note's code may follow " => ".
// In an answer, ¶ is a line break. The cases are model-labelled.
const edgeCases = `
{"required": ["bellman-ford"]}
+ BELLMAN FORD
+ Bellman‑Ford => forgave
+ Ｂｅｌｌｍａｎ－Ｆｏｒｄ => forgave
+ **Bellman**-_Ford_ => forgave
+ Bellman-¶Ford
+ (Bellman-Ford)
+ "Bellman-Ford's"
- Bellman. Ford => near_miss
- Bellman-Fordian
- Belman-Ford => near_miss
- Веllmаn-Fоrd => near_miss
- Bellman¶¶Ford

{"required": ["café"]}
+ cafe => forgave
+ CAFÉ
+ café
- cafeteria => inside_word

{"required": ["negative"]}
+ negative-weight edges
+ It is not negative => negated
- non-negative => inside_word
- non negative
- nonnegative
- non–negative

{"required": ["C"]}
+ It is written in C.
+ C, of course
- C++ => inside_word
- C#

{"required": ["C++"]}
+ c++ is it
- C
- C+

{"required": ["20"]}
+ It is 20.
+ $20
+ 20%
- 200 => inside_word
- 20.5
- -20
- 0.20
- 1,020
- 20,000
- 10:20
- 20/3

{"required": ["-7"]}
+ x = −7
+ x=-7
- 7 => near_miss
- 10-7

{"required": ["x < y"]}
+ x<y
- x > y
- x <= y

{"required": ["光合作用"]}
+ 植物通过光合作用制造养分
- 光合。作用

{"required": ["Straße"]}
+ STRASSE

{"required": ["__init__"]}
+ call __init__ first
- init

{"required": [{"any": ["Paris", "City of Light"]}], "forbidden": [{"any": ["Texas"], "except": ["not Texas"]}]}
+ the city of light
+ Paris, not Texas => inside_word
- Paris, Texas
- Paris, not Texas. Well, Texas.

{"required": [{"any": ["Co"], "case": true}]}
+ Co
- CO => near_miss

{"required": [{"regex": "\\bcolou?r\\b"}]}
+ The COLOR
- colours

{"required": [{"number": 9.81, "tolerance": 0.05, "unit": ["m/s^2", "N/kg"]}]}
+ 9.8 m/s² => forgave
+ 9.86m/s^2
+ about 9.81 N/kg.
- 9.87 m/s^2 => near_miss
- 9.81 m/s => near_miss
- 9.81 and 3 N/kg
- -9.81 N/kg => near_miss

{"required": [{"number": 0.5}]}
+ .5
+ 1/2
+ 0.50
+ 5e-1
+ \frac{1}{2}
- 0.55
- 1/20
- 0,5 => near_miss

{"required": [{"number": "9007199254740993"}]}
+ 9007199254740993
- 9007199254740992

{"required": [{"number": 2500000}]}
+ 2.5 million
+ 2.5 × 10^6
- 2.5

{"required": [{"formula": "O(n^2)"}]}
+ It takes O(n²) time.
+ $O(n^{2})$
+ \(\mathcal{O}(n^2)\)
- o(n^2) => near_miss
- O(n^2 log n)
- O(n^3)

{"required": [{"formula": "2x+1"}]}
+ y = 2*x + 1
- 2x+10
- 2x+1+y => near_miss
- 12x+1
- 1+2x

{"required": ["a", "b", "c"], "at_least": 2, "ordered": true}
+ a c
+ c b c
- c a => out_of_order
- b

{"required": ["new york", "york city"], "ordered": true}
+ new york, then york city
- new york city => out_of_order

{"required": ["Canberra"], "whole": true}
+ **Canberra**.
- Canberra or Sydney => not_whole

{"required": ["Canberra"], "forbidden": ["Sydney"], "negation": "aware"}
+ Canberra, not Sydney => negated
+ It isn't Sydney but Canberra.
+ Canberra rather than Sydney
+ Not only Canberra
- It is not Canberra. => negated
- Neither Sydney nor Canberra
- Canberra is not the capital.
- Canberra and Sydney

{"or": [{"required": ["heap"], "forbidden": ["stack"]}, {"required": ["priority", "queue"]}], "forbidden": ["list"]}
+ a heap
+ a priority queue, not a stack
- a heap and a stack
- a priority queue in a list

{"required": [{"number": 18}], "extract": "last_number"}
+ 9 * 2 = 18
+ It makes $18.00.
- 18 less 2 is 16
- eighteen => nothing_extracted

{"required": ["B"], "extract": {"after": "Answer:"}, "whole": true}
+ Answer: A¶No, wait.¶answer: B
- B is tempting. Answer: A
- Answer: => nothing_extracted

{"required": [{"formula": "x^2"}], "extract": "boxed"}
+ \boxed{1} or rather \boxed{x^{2}}
- x^2, so \boxed{2x}
- \boxed{x^2 => nothing_extracted

{"required": ["yes"], "extract": "last_line"}
+ no¶yes¶
- yes¶no

{"required": ["c"], "extract": {"regex": "\\(([A-D])\\)"}}
+ (A) is wrong, so (C)
- (C) is wrong, so (A)

{"required": ["o(v+e)"], "match": "literal"}
+ O(V+E)
- O(V + E) => near_miss

{"exact": ["yes", "no"]}
+ no
- No => near_miss
- yes no
`

type edgeCase struct {
	item, answer, code string
	want               Verdict
}

func readCases(text string) (cases []edgeCase) {
	for paragraph := range strings.SplitSeq(strings.TrimSpace(text), "\n\n") {
		lines := strings.Split(paragraph, "\n")
		for _, line := range lines[1:] {
			answer, code, _ := strings.Cut(line[2:], " => ")
			cases = append(cases, edgeCase{lines[0], strings.ReplaceAll(answer, "¶", "\n"), code, verdictOf(line[0] == '+')})
		}
	}
	return cases
}

func TestEdgeCases(t *testing.T) {
	for _, c := range readCases(edgeCases) {
		checkCase(t, c)
	}
}

func TestPlacesCountUTF16Units(t *testing.T) {
	got := mustCompile(t, Item{Required: spans("heap"), Forbidden: spans("stack")}).Grade("😀é heap 𝒳 STACK")
	want := []Highlight{{RequiredHighlight, "heap", 4, 8, "heap"}, {ForbiddenHighlight, "stack", 12, 17, "STACK"}}
	if !slices.Equal(got.Marks, want) {
		t.Errorf("marks %v, want %v", got.Marks, want)
	}
}

func TestAnswerLimit(t *testing.T) {
	if err := CheckLength(1 << 20); err != nil {
		t.Error(err)
	}
	if err := CheckLength(1<<20 + 1); err == nil || !strings.Contains(err.Error(), "1 MB") {
		t.Errorf("one byte past the limit gave %v", err)
	}
}

func TestVerdictDoesNotAllocate(t *testing.T) {
	answer := []byte("With **negative** edges, use Bellman–Ford: O(V·E), or 9.8 m/s² on 14 July 1789.")
	for _, mode := range []Mode{Literal, Words, Loose} {
		required := append(spans("negative", "bellman ford algorithms", "July 14"), Span{Number: "9.8", Unit: []string{"m/s^2"}}, Span{Formula: "O(VE)"})
		c := mustCompile(t, Item{Match: mode, Required: required, AtLeast: 2, Forbidden: spans("dijkstra"), Ordered: true, Negation: Aware})
		if n := testing.AllocsPerRun(100, func() { c.Verdict(answer) }); n > 0 {
			t.Errorf("%s allocates %v times an answer", mode, n)
		}
	}
}
