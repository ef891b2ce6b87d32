package engine_test

import (
	"fmt"
	"log"

	"goldspan/engine"
)

func ExampleGrade() {
	item := engine.Item{
		Required:  []engine.Span{{Any: []string{"Bellman-Ford"}}},
		Forbidden: []engine.Span{{Any: []string{"Dijkstra"}}},
	}
	result, err := engine.Grade(item, "Dijkstra's algorithm")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Verdict, result.Missing, result.ForbiddenHits)
	// Output: fail [Bellman-Ford] [Dijkstra]
}

func ExampleSpan() {
	contract, err := engine.Compile(engine.Item{Required: []engine.Span{{Quantity: "1.5 kW", Tolerance: "1%"}}})
	if err != nil {
		log.Fatal(err)
	}
	for _, answer := range []string{"1500 W", "1.5 W", "1.5 kW or 3 kW"} {
		fmt.Println(answer, "gets", contract.Verdict([]byte(answer)))
	}
	// Output:
	// 1500 W gets pass
	// 1.5 W gets fail
	// 1.5 kW or 3 kW gets fail
}

func ExampleItem() {
	item := engine.Item{Question: "A stack is [[1]] and a queue is [[2]].", Parts: []engine.Item{
		{Required: []engine.Span{{Any: []string{"LIFO"}}}},
		{Choices: []engine.Choice{{Text: "LIFO"}, {Text: "FIFO", Correct: true}}, Points: 3},
	}}
	result, err := engine.Grade(item, `["FILO", "FIFO"]`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Verdict, result.Score, result.Parts[1].Picked)
	// Output: fail 0.75 [B]
}

func ExampleResult() {
	result, err := engine.Grade(engine.Item{Required: []engine.Span{{Any: []string{"heap"}}}}, "A binary heap")
	if err != nil {
		log.Fatal(err)
	}
	for _, mark := range result.Marks {
		fmt.Printf("%s %q from %d to %d\n", mark.Kind, mark.Text, mark.Start, mark.End)
	}
	// Output: required "heap" from 9 to 13
}
