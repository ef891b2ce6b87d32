package main

import (
	"bytes"
	"encoding/json"
	"fmt"

	"goldspan/engine"
)

// measureSuggest learns on the train split, and grades the split of unseen answers with the pack.
func measureSuggest(folder string) error {
	const set = "beetle"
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
	printHead()
	printRow("`suggest`", set+", `train`, held out in five folds", *s.HeldOut)
	printRow("`suggest`", set+", `test-unseen-answers`", *g.Summary().Agreement)
	return nil
}
