package packfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/base/spelling"
	"goldspan/engine/internal/format/column"
	"goldspan/engine/internal/format/table"
	"goldspan/engine/internal/match/contract"
	"goldspan/engine/internal/match/span"
)

// Template is a table of questions to start from, with a row for each kind of answer.
const Template = `id,question,answer,alternatives,required,forbidden,number,quantity,math,tolerance,choices,typos,hint,explanation
capital,What is the capital of Australia?,Canberra,,,Sydney,,,,,,1,It is not the largest city.,Canberra was built as a compromise.
search,Which search finds the fewest edges?,breadth-first,BFS,,,,,,,,,,
water,Which elements make up water?,,,hydrogen; oxygen,,,,,,,,,
gravity,What is g in m/s²?,,,,,9.81,,,0.05,,,,
power,What power does 3 kJ in 2 s take?,,,,,,1.5 kW,,1%,,,,
edges,How many edges has a complete graph on $n$ vertices?,,,,,,,n(n-1)/2,,,,,
queue,Which structure backs a priority queue?,heap,,,,,,,,stack; heap; list,,,
`

// The columns that are no key of an item or a span.
const (
	passExample = "pass example"
	failExample = "fail example"
	// rightAnswer is one answer as a person would write it down, and alternatives are others.
	rightAnswer  = "correct answer"
	alternatives = "alternatives"
	oneChoice    = "choice"
)

var (
	kindKeys, optionKeys = spanKeys()
	// contractColumns belong to a table of questions and to no other.
	contractColumns = []string{"required", "forbidden", "exact", "regex", "formula"}
	// answerKeys say what a right answer is.
	answerKeys = slices.Concat([]string{"required", "exact", "or", "choices", "parts", rightAnswer, oneChoice}, kindKeys)
	columnKeys = slices.Concat(contract.Keys, kindKeys, optionKeys, []string{"case", passExample, failExample, rightAnswer, alternatives})
	// repeatable keys may have several columns, numbered as in "required 2".
	repeatable = []string{"required", "forbidden", "exact", passExample, failExample, alternatives, oneChoice}
	// otherNames stand for a key where no column has the key's own name.
	otherNames = []struct {
		key   string
		names []string
	}{
		{"question", slices.Concat(column.Question, []string{"questions", "prompt", "stem", "text", "front"})},
		{rightAnswer, slices.Concat(column.Gold, []string{"model answer", "key", "back", "answers", "answer", "correct"})},
		{alternatives, []string{"alternative", "alternative answers", "also accept", "synonyms"}},
		{"explanation", []string{"feedback", "rationale"}},
		{"choices", column.Choices},
		{"math", []string{"expression"}},
		{"lang", []string{"language"}},
		{"figures", []string{"significant figures"}},
	}
	choiceColumn = regexp.MustCompile(`^(?:choice|option)(?:[a-z]|\d+)$`)
	numberedName = regexp.MustCompile(`^(?:alternative|alternatives)\d+$`)
)

func spanKeys() (kinds, options []string) {
	for _, k := range span.Kinds {
		kinds, options = append(kinds, k.Key), append(options, k.Options...)
	}
	slices.Sort(options)
	return kinds, slices.Compact(options)
}

// keysOf returns the key that each column stands for, or "".
func keysOf(columns []string) []string {
	keys := make([]string, len(columns))
	lettered := table.Index(columns, "a") != table.None && table.Index(columns, "b") != table.None
	for i, heading := range columns {
		name := table.Key(heading)
		if k := table.Index(columnKeys, heading); k != table.None {
			keys[i] = columnKeys[k]
		} else if choiceColumn.MatchString(name) || lettered && len(name) == 1 && "a" <= name && name <= "j" {
			keys[i] = oneChoice
		} else if numberedName.MatchString(name) {
			keys[i] = alternatives
		} else if k := table.Index(repeatable, strings.TrimRight(heading, "0123456789 ().")); k != table.None {
			keys[i] = repeatable[k]
		}
	}
	for _, other := range otherNames {
		if i := table.Index(columns, other.names...); i != table.None && !slices.Contains(keys, other.key) {
			keys[i] = other.key
		}
	}
	return keys
}

func hasAny(keys, wanted []string) bool {
	return slices.ContainsFunc(keys, func(key string) bool { return slices.Contains(wanted, key) })
}

// holdsQuestions reports whether a table can be read as questions.
func holdsQuestions(t *table.Table) bool {
	t.Find(contractColumns...) // In JSON, this brings in the keys of later rows if it has to.
	keys := keysOf(t.Columns)
	return hasAny(keys, contractColumns) || slices.Contains(keys, "question") && hasAny(keys, answerKeys)
}

// onlyQuestions reports whether such a table cannot as well be one of answers to be graded,
// which may well repeat each question's contract or its right answer.
func onlyQuestions(t *table.Table) bool {
	keys := keysOf(t.Columns)
	return table.Index(t.Columns, append([]string{"answers", "text", "correct"}, column.Answer...)...) == table.None &&
		(hasAny(keys, contractColumns) || !slices.Contains(keys, "") || slices.Contains(keys, "number") && hasAny(keys, optionKeys)) ||
		!slices.Contains(keys, "") && hasAny(keys, []string{"quantity", "math", oneChoice, alternatives})
}

// checkColumns lets a sheet keep columns of its own, such as a topic, but not one that was meant as a key.
func checkColumns(columns, keys []string) error {
	var faults problem.List
	for i, key := range keys {
		switch meant := mistyped(columns[i]); {
		case key != "" && slices.Index(keys, key) < i && !slices.Contains(repeatable, key):
			faults = append(faults, problem.Problem{Text: "two columns give the key " + problem.Quote(key), Hint: "keep one"})
		case key == "" && meant != "" && (!slices.Contains(keys, meant) || slices.Contains(repeatable, meant)):
			faults = append(faults, problem.Problem{Text: "unknown column " + problem.Quote(columns[i]), Hint: "did you mean " + problem.Quote(meant) + "?"})
		}
	}
	return faults.Err()
}

// mistyped returns the key that a column's name is a slip away from, or that it starts with.
func mistyped(heading string) string {
	name := table.Key(heading)
	firstWord := strings.ToLower(heading[:strings.IndexFunc(heading+" ", func(r rune) bool { return !unicode.IsLetter(r) })])
	for _, key := range columnKeys {
		// These keys are a slip away from ordinary headings, such as Part, Type and Quality.
		if slices.Contains([]string{"parts", "points", "forms", "typos", "quantity", "figures", "multiple", rightAnswer}, key) {
			continue
		}
		slips := len(key) / 4
		if len(key) > 4 && spelling.Distance([]rune(name), []rune(table.Key(key)), slips+1) <= slips ||
			firstWord == key && slices.Contains(contractColumns, key) {
			return key
		}
	}
	return ""
}
