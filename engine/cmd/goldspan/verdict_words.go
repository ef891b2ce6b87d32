package main

import (
	"flag"

	"goldspan/engine"
)

// verdictWordFlags declares --pass-word and --fail-word. The words stay nil unless one is given.
func verdictWordFlags(flags *flag.FlagSet, words **engine.VerdictWords) {
	given := new(engine.VerdictWords)
	add := func(list *[]string) func(string) error {
		return func(word string) error {
			*list, *words = append(*list, word), given
			return nil
		}
	}
	flags.Func("pass-word", "a `WORD` or a number that means a pass in the table; it may repeat", add(&given.Pass))
	flags.Func("fail-word", "a `WORD` or a number that means a fail; it may repeat", add(&given.Fail))
}
