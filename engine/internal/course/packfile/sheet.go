package packfile

import (
	"slices"
	"strings"
	"unicode"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/base/spelling"
	"goldspan/engine/internal/course/bank"
	"goldspan/engine/internal/course/pack"
	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/format/table"
	"goldspan/engine/internal/format/tree"
	"goldspan/engine/internal/format/yamltext"
	"goldspan/engine/internal/match/contract"
)

var (
	// contractColumns give an item something to check. A table with one of them is a table of questions.
	contractColumns = []string{"required", "forbidden", "exact", "regex", "formula"}
	// columnKeys are an item's own keys, those of a span, and the two kinds of example.
	columnKeys = slices.Concat(contract.Keys, []string{"number", "tolerance", "unit", "regex", "formula", "case", passExample, failExample})
	// repeatable keys may have several columns, numbered as in "required 2".
	repeatable = []string{"required", "forbidden", "exact", passExample, failExample}
)

const (
	passExample = "pass example"
	failExample = "fail example"
)

// sheet is a table of questions, read as far as the keys of its items.
type sheet struct {
	items []*tree.Node
	// places gives the row that an item's line stands for. Rows of JSON may share a line; items never do.
	places map[int]problem.Problem
	// notes tell what was passed over.
	notes []string
}

func hasContractColumn(t *table.Table) bool {
	t.Find(contractColumns...) // In JSON, this brings in the keys of later rows if it has to.
	return slices.ContainsFunc(t.Columns, func(name string) bool { return slices.Contains(contractColumns, keyOf(name)) }) ||
		t.Find("question") != table.None && t.Find("number") != table.None && t.Find("tolerance", "unit") != table.None
}

// keyOf returns the key that a column stands for, or "".
func keyOf(column string) string {
	if i := table.Index(columnKeys, column); i != table.None {
		return columnKeys[i]
	}
	if i := table.Index(repeatable, strings.TrimRight(column, "0123456789 ().")); i != table.None {
		return repeatable[i]
	}
	return ""
}

func readSheet(t *table.Table) (*sheet, error) {
	s := &sheet{places: map[int]problem.Problem{}}
	var keys []string
	rows := t.Rows()
	for line := 0; rows.Next(); {
		if rows.Number() > limit.PackItems {
			return nil, rows.Problem("the table has more questions than the limit of 20,000 items in a pack", "")
		}
		for _, column := range t.Columns[len(keys):] {
			keys = append(keys, keyOf(column))
		}
		if t.Separator() == ';' {
			if err := checkCommas(rows, keys); err != nil {
				return nil, err
			}
		}
		line = max(rows.Line(), line+1)
		s.places[line] = rows.Problem("", "")
		s.items = append(s.items, readRow(rows, keys, line))
	}
	if err := rows.Err(); err != nil {
		return nil, err
	}
	if len(s.items) == 0 {
		return nil, problem.Problem{Text: "the table has column names, but no questions under them"}
	}
	s.notes = rows.Notes()
	return s, s.checkColumns(t.Columns, keys)
}

// checkColumns lets a sheet keep columns of its own, such as a topic, but not one that was meant as a key.
func (s *sheet) checkColumns(columns, keys []string) error {
	var faults problem.List
	for i, key := range keys {
		name := problem.Quote(columns[i])
		switch meant := mistyped(columns[i]); {
		case key != "" && slices.Index(keys, key) < i && !slices.Contains(repeatable, key):
			faults = append(faults, problem.Problem{Text: "two columns give the key " + problem.Quote(key), Hint: "keep one"})
		case key != "":
		case meant != "" && (!slices.Contains(keys, meant) || slices.Contains(repeatable, meant)):
			faults = append(faults, problem.Problem{Text: "unknown column " + name, Hint: "did you mean " + problem.Quote(meant) + "?"})
		default:
			s.notes = append(s.notes, "The column "+name+" is no key of an item, and was left out.")
		}
	}
	return faults.Err()
}

// mistyped returns the key that a column's name is a slip away from, or that it starts with.
func mistyped(column string) string {
	name := table.Key(column)
	firstWord := strings.ToLower(column[:strings.IndexFunc(column+" ", func(r rune) bool { return !unicode.IsLetter(r) })])
	for _, key := range columnKeys {
		slips := len(key) / 4
		if len(key) > 4 && spelling.Distance([]rune(name), []rune(table.Key(key)), slips+1) <= slips ||
			firstWord == key && slices.Contains(contractColumns, key) {
			return key
		}
	}
	return ""
}

func (s *sheet) document() *tree.Node {
	return &tree.Node{Kind: jsonscan.Object, Members: []tree.Member{
		{Key: "goldspan", Value: &tree.Node{Kind: jsonscan.Number, Text: "1"}},
		{Key: "items", Value: &tree.Node{Kind: jsonscan.Array, Items: s.items}},
	}}
}

func (s *sheet) pack() (*pack.Pack, error) {
	p, err := pack.FromTree(s.document())
	faults := problem.From(err)
	for i, fault := range faults {
		place := s.places[fault.Line]
		faults[i].Row, faults[i].Line = place.Row, place.Line
	}
	return p, faults.Err()
}

func (s *sheet) report() bank.Report {
	r := bank.NewReport("sheet", len(s.items))
	r.Notes = append(r.Notes, s.notes...)
	return r
}

func (s *sheet) yaml() string {
	var comments strings.Builder
	for _, note := range s.notes {
		comments.WriteString("# " + note + "\n")
	}
	return comments.String() + yamltext.Document(s.document())
}
