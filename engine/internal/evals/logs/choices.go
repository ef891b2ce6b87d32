package logs

import (
	"strconv"
	"strings"

	"goldspan/engine/internal/evals/runs"
	"goldspan/engine/internal/format/column"
	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/format/table"
)

// choicesIn finds the options in a sample, a document or a test's variables: under the user's name for them, or else a usual one.
func choicesIn(r *record, name string) []string {
	if name != "" {
		path := strings.Split(name, ".")
		return choicesOf(table.Follow(r.get(path[0]), path[1:]))
	}
	for _, key := range column.Choices {
		if choices := choicesOf(r.get(key)); choices != nil {
			return choices
		}
	}
	return nil
}

// choicesOf reads a list of texts, one under "text" as ARC has it, or an object whose keys are the letters.
func choicesOf(v value) (choices []string) {
	switch v.Kind {
	case jsonscan.String:
		if list := listOf([]byte(v.Text())); len(list) > 1 {
			return list
		}
	case jsonscan.Object:
		if texts := v.Get("text"); texts.Kind == jsonscan.Array {
			return choicesOf(texts)
		}
		for key, option := range v.Members() {
			if !strings.EqualFold(key.Text(), string(rune('A'+len(choices)))) {
				return nil
			}
			choices = append(choices, option.Text())
		}
	case jsonscan.Array:
		// A blank option keeps its place, since the letters go by places.
		for option := range v.Elements() {
			name, _ := runs.Name(inner(option, "text"))
			choices = append(choices, name)
		}
	}
	return choices
}

// listOf reads text that may hold a list of texts, as JSON or as Python prints one. Any other text is a list of one.
func listOf(cell []byte) []string {
	if list, err := jsonscan.Parse(cell, true); err == nil && first(list).Kind == jsonscan.String {
		return choicesOf(list)
	}
	return pythonList(string(cell))
}

// pythonList splits a target such as ['Paris', "l'Isle"], which is how the harness saves a list of
// right answers. Any other text is one target.
func pythonList(target string) []string {
	var list []string
	rest, more := strings.CutPrefix(target, "[")
	for more && rest != "" && (rest[0] == '\'' || rest[0] == '"') {
		quote := rest[0]
		var item []byte
		for rest = rest[1:]; rest != "" && rest[0] != quote; {
			r, _, tail, err := strconv.UnquoteChar(rest, quote)
			if err != nil {
				return []string{target}
			}
			item, rest = append(item, string(r)...), tail
		}
		if list = append(list, string(item)); rest == string(quote)+"]" {
			return list
		}
		rest, more = strings.CutPrefix(rest, string(quote)+", ")
	}
	return []string{target}
}
