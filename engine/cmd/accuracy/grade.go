package main

import (
	"bytes"
	"encoding/json"
	"fmt"

	"goldspan/engine"
	"goldspan/engine/internal/stats/agreement"
)

var wordSets = []string{"nq301", "evouna_tq"}

// measure prints a set's agreement under some options. A row that gets no verdict counts as a fail.
func measure(folder, set, grader string, o engine.GradingOptions) error {
	var tally agreement.Tally
	err := eachRow(folder, set, o, func(label bool, result engine.Result) {
		tally.Add(opinion(label), opinion(result.Verdict == engine.Pass))
	})
	if err == nil {
		printRow("`"+grader+"`", set, tally.Report())
	}
	return err
}

func opinion(passed bool) agreement.Opinion {
	if passed {
		return agreement.Pass
	}
	return agreement.Fail
}

func eachRow(folder, set string, o engine.GradingOptions, use func(label bool, result engine.Result)) error {
	file, err := read(folder, set)
	if err != nil {
		return err
	}
	o.Gold = "gold"
	g, err := engine.GradeTable(file, o)
	if err != nil {
		return err
	}
	index := 0
	for line := range bytes.Lines(file.Data) {
		var labels struct{ Human, Reference bool }
		if err := json.Unmarshal(line, &labels); err != nil {
			return fmt.Errorf("%s: %w", file.Name, err)
		}
		graded, err := g.Answer(index)
		if err != nil {
			return err
		}
		use(labels.Human || labels.Reference, graded.Result)
		index++
	}
	return nil
}

func measureWords(folder string) error {
	printHead()
	for _, set := range wordSets {
		for _, mode := range []engine.Mode{"literal", "words", "loose"} {
			if err := measure(folder, set, string(mode), engine.GradingOptions{Match: mode}); err != nil {
				return err
			}
		}
	}
	return nil
}

// measureDoubt puts in the person's label for each row that loose matching flags.
func measureDoubt(folder string) error {
	fmt.Println("| set | doubtful | kappa after review |\n| --- | --- | --- |")
	for _, set := range wordSets {
		var tally agreement.Tally
		doubtful := 0
		err := eachRow(folder, set, engine.GradingOptions{Match: "loose"}, func(label bool, result engine.Result) {
			passed := result.Verdict == engine.Pass
			if result.Doubtful {
				passed, doubtful = label, doubtful+1
			}
			tally.Add(opinion(label), opinion(passed))
		})
		if err != nil {
			return err
		}
		r := tally.Report()
		if r.Kappa == nil {
			return fmt.Errorf("%s: kappa is undefined", set)
		}
		fmt.Printf("| %s | %s | %.3f |\n", set, share(doubtful, r.N), *r.Kappa)
	}
	return nil
}

func measureValues(folder string) error {
	printHead()
	for _, set := range []string{"hardverify", "math_verify_tests", "math_qwen", "gsm8k"} {
		if err := measure(folder, set, "math", engine.GradingOptions{GoldAs: "math"}); err != nil {
			return err
		}
	}
	return measure(folder, "mmlu_pro", "choice", engine.GradingOptions{GoldAs: "choice", Choices: "choices"})
}
