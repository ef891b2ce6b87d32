// Command accuracy measures how well Goldspan agrees with the verdicts that come with public data sets.
//
// Usage: go run ./engine/cmd/accuracy FOLDER [PART...], where a part is words, doubt, values or suggest.
//
// The folder holds the sets that docs/accuracy.md describes.
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"goldspan/engine"
	"goldspan/engine/internal/stats/agreement"
)

var parts = []struct {
	name    string
	measure func(folder string) error
}{{"words", measureWords}, {"doubt", measureDoubt}, {"values", measureValues}, {"suggest", measureSuggest}}

func main() {
	if len(os.Args) < 2 {
		fmt.Fprintln(os.Stderr, "usage: accuracy FOLDER [words] [doubt] [values] [suggest]")
		os.Exit(2)
	}
	for _, part := range parts {
		if asked := os.Args[2:]; len(asked) > 0 && !slices.Contains(asked, part.name) {
			continue
		}
		if err := part.measure(os.Args[1]); err != nil {
			fmt.Fprintln(os.Stderr, "accuracy:", err)
			os.Exit(2)
		}
		fmt.Println()
	}
}

func printHead() {
	fmt.Println("| grader | set | rows | accuracy | false accepts | false rejects | kappa |\n| --- | --- | --- | --- | --- | --- | --- |")
}

func printRow(grader, set string, r agreement.Report) {
	c := r.Confusion
	figures := "undefined | | | undefined"
	if r.Kappa != nil {
		figures = fmt.Sprintf("%.3f | %s | %s | %.3f", *r.Observed, share(c.FalseAccepts, c.FalseAccepts+c.TrueRejects), share(c.FalseRejects, c.FalseRejects+c.TrueAccepts), *r.Kappa)
	}
	fmt.Printf("| %s | %s | %d | %s |\n", grader, set, r.N, figures)
}

func share(part, whole int) string {
	return fmt.Sprintf("%d of %d (%.1f%%)", part, whole, 100*float64(part)/float64(whole))
}

func read(folder, set string) (engine.File, error) {
	path := filepath.Join(folder, set+".jsonl")
	data, err := os.ReadFile(path)
	return engine.File{Name: path, Data: data}, err
}
