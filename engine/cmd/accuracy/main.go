// Command accuracy measures how well each match mode, and suggested contracts, agree with people.
//
// Usage: go run ./engine/cmd/accuracy FOLDER
//
// The folder holds the public data sets that docs/accuracy.md describes.
package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"goldspan/engine"
	"goldspan/engine/internal/stats/agreement"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: accuracy FOLDER, which holds nq301.jsonl, evouna_tq.jsonl and beetle.jsonl")
		os.Exit(2)
	}
	if err := run(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "accuracy:", err)
		os.Exit(2)
	}
}

func run(folder string) error {
	fmt.Println("| grader | set | rows | accuracy | false accepts | false rejects | kappa |\n| --- | --- | --- | --- | --- | --- | --- |")
	for _, set := range []string{"nq301", "evouna_tq"} {
		if err := measureModes(folder, set); err != nil {
			return err
		}
	}
	return measureSuggest(folder, "beetle")
}

func printRow(grader, set string, r agreement.Report) {
	c := r.Confusion
	share := func(wrong, right int) string {
		return fmt.Sprintf("%d of %d (%.1f%%)", wrong, wrong+right, 100*float64(wrong)/float64(wrong+right))
	}
	figures := "undefined | | | undefined"
	if r.Kappa != nil {
		figures = fmt.Sprintf("%.3f | %s | %s | %.3f", *r.Observed, share(c.FalseAccepts, c.TrueRejects), share(c.FalseRejects, c.TrueAccepts), *r.Kappa)
	}
	fmt.Printf("| %s | %s | %d | %s |\n", grader, set, r.N, figures)
}

func read(folder, set string) (engine.File, error) {
	path := filepath.Join(folder, set+".jsonl")
	data, err := os.ReadFile(path)
	return engine.File{Name: path, Data: data}, err
}

func measureModes(folder, set string) error {
	file, err := read(folder, set)
	if err != nil {
		return err
	}
	for _, mode := range []engine.Mode{"literal", "words", "loose"} {
		g, err := engine.GradeTable(file, engine.GradingOptions{Gold: "gold", Match: mode, Label: "human"})
		if err != nil {
			return err
		}
		printRow("`"+string(mode)+"`", set, *g.Summary().Agreement)
	}
	return nil
}

// measureSuggest learns on the train split, and grades the split of unseen answers with the pack.
func measureSuggest(folder, set string) error {
	file, err := read(folder, set)
	if err != nil {
		return err
	}
	splits := map[string][]byte{}
	for line := range bytes.Lines(file.Data) {
		var row struct{ Split string }
		if err := json.Unmarshal(line, &row); err != nil {
			return fmt.Errorf("%s: %w", file.Name, err)
		}
		splits[row.Split] = append(splits[row.Split], line...)
	}
	s, err := engine.Suggest(engine.File{Name: file.Name, Data: splits["train"]}, engine.SuggestOptions{Label: "human", ItemColumn: "qid"})
	if err != nil {
		return err
	}
	if s.HeldOut == nil {
		return fmt.Errorf("%s: %s", file.Name, s.Reason)
	}
	unseen := engine.File{Name: file.Name, Data: splits["test-unseen-answers"]}
	g, err := engine.GradeTable(unseen, engine.GradingOptions{Pack: s.Pack, ItemColumn: "qid", Label: "human"})
	if err != nil {
		return err
	}
	printRow("`suggest`", set+", `train`, held out in five folds", *s.HeldOut)
	printRow("`suggest`", set+", `test-unseen-answers`", *g.Summary().Agreement)
	return nil
}
