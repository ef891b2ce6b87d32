package batch

import (
	"cmp"
	"errors"
	"strconv"

	"goldspan/engine/internal/format/jsonscan"
)

// StartExamples is [Start] on the examples of a pack's items, each with the verdict that it expects.
func StartExamples(o Options) (*Job, error) {
	if o.Pack == nil || o.Gold != "" {
		return nil, errors.New("only a pack has examples to grade")
	}
	o.PackAssumed = false
	rows, n := []byte{'['}, 0
	for _, it := range o.Pack.Items {
		for _, e := range it.Examples {
			n++
			rows = jsonscan.AppendText(append(jsonscan.Comma(rows), '{'), "id", cmp.Or(e.Name, strconv.Itoa(n)))
			rows = jsonscan.AppendText(jsonscan.AppendText(rows, "item", it.ID), "expect", string(e.Expect))
			if e.Answer != nil {
				rows = jsonscan.AppendText(rows, "answer", *e.Answer)
			} else {
				rows = append(jsonscan.AppendKey(rows, "answer"), "null"...)
			}
			rows = append(rows, '}')
		}
	}
	if rows = append(rows, ']'); n == 0 {
		rows = []byte("item,answer\n")
	}
	j, err := Start([]File{{"the pack's examples", rows}}, nil, o)
	if err != nil {
		return nil, err
	}
	if j.examples = true; n == 0 {
		j.note("The pack is valid, and has no examples to grade.")
	}
	return j, nil
}
