package table

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/problem"
)

// None is the index of a column that the table lacks. Its cell is [Absent] in every row.
const None = -1

// maxColumns leaves room for a form with one column for each item of the largest pack.
const maxColumns = 32_768

var errTooWide = problem.Problem{Code: limit.Code, Text: "the table has more than " + limit.Count(maxColumns) + " columns"}

// Key is the form in which names are compared: case, spaces, hyphens and underscores don't count.
func Key(name string) string { return string(AppendKey(make([]byte, 0, 64), name)) }

// AppendKey appends the name's [Key].
func AppendKey(dst []byte, name string) []byte {
	for _, r := range norm.NFKC.String(name) {
		if r != '_' && r != '-' && !unicode.IsSpace(r) && (r < utf8.RuneSelf || !unicode.Is(unicode.Cf, r)) {
			dst = utf8.AppendRune(dst, unicode.ToLower(r))
		}
	}
	return dst
}

// Index finds the first of names among columns, as written or else by [Key]. It returns None if there is none.
func Index(columns []string, names ...string) int {
	var keys []string
	for _, name := range names {
		if i := slices.Index(columns, name); i >= 0 {
			return i
		}
		for _, column := range columns[len(keys):] {
			keys = append(keys, Key(column))
		}
		if i := slices.Index(keys, Key(name)); i >= 0 && keys[i] != "" {
			return i
		}
	}
	return None
}

// Find is [Index] on the table's columns. Before it gives up on JSON, it looks through every row's keys.
func (t *Table) Find(names ...string) int {
	if i := Index(t.Columns, names...); i != None || t.surveyed {
		return i
	}
	// A faulty row ends the survey early; whoever reads the rows is told of it.
	for rows := t.Rows(); rows.Next(); {
	}
	t.surveyed = true
	return Index(t.Columns, names...)
}

// Column is Find for a column that has to be there. The error lists those that are.
func (t *Table) Column(name string) (int, error) {
	if i := t.Find(name); i != None {
		return i, nil
	}
	return None, t.Lacks(name)
}

// Lacks is the problem of a column that is not there.
func (t *Table) Lacks(name string) problem.Problem {
	return problem.Problem{
		Code: "no_column",
		Text: "there is no column " + problem.Quote(name) + "; the columns are " + QuoteSome(t.Columns),
		Hint: problem.DidYouMean(name, t.Columns),
	}
}

// QuoteSome lists the first few names for a message.
func QuoteSome(names []string) string {
	const most = 12
	if len(names) == 0 {
		return "none"
	}
	var quoted []string
	for _, name := range names[:min(len(names), most)] {
		quoted = append(quoted, problem.Quote(name))
	}
	if len(names) > most {
		quoted = append(quoted, "and "+strconv.Itoa(len(names)-most)+" more")
	}
	return strings.Join(quoted, ", ")
}

// nameColumns gives every column of a header a name of its own.
func (t *Table) nameColumns(header []string) {
	seen := map[string]int{}
	for i, name := range header {
		if name = strings.TrimSpace(name); name == "" {
			name = "column " + strconv.Itoa(i+1)
		}
		if seen[name]++; seen[name] > 1 {
			renamed := name + " (" + strconv.Itoa(seen[name]) + ")"
			if seen[name] == 2 {
				t.note("More than one column is named %s; the second is called %s here.", problem.Quote(name), problem.Quote(renamed))
			}
			name = renamed
		}
		t.Columns = append(t.Columns, name)
	}
	t.surveyed = true
}
