package packfile

import (
	"slices"
	"strconv"
	"strings"

	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/format/table"
	"goldspan/engine/internal/format/tree"
	"goldspan/engine/internal/match/contract"
)

// row gathers the values of one row by key, as a pack would hold them.
type row map[string][]*tree.Node

// readRow gives a row as an item. It refuses nothing: what makes no sense is left for the pack's checks to name.
func readRow(rows *table.Rows, keys []string, line int, withDefaults bool) *tree.Node {
	r := row{}
	for column, key := range keys {
		if cell := rows.Cell(column); key != "" && !cell.Blank() {
			r[key] = append(r[key], readCell(key, cell)...)
		}
	}
	r.gatherChoices()
	r.gatherAnswer()
	r.gatherSpans()
	r.gatherAlternatives()
	r.gatherExamples()
	// A question starts as the editor's new ones do.
	if withDefaults && len(r["negation"])+len(r["choices"]) == 0 {
		r["negation"] = texts([]string{contract.Aware})
	}
	item := &tree.Node{Kind: jsonscan.Object}
	for _, key := range contract.Keys {
		switch values := r[key]; {
		case len(values) == 0:
		case len(values) == 1 && !slices.Contains([]string{"required", "forbidden", "or", "choices", "parts", "examples"}, key):
			item.Members = append(item.Members, member(key, values[0]))
		default:
			item.Members = append(item.Members, member(key, list(values...)))
		}
	}
	setLine(item, line)
	return item
}

func readCell(key string, cell table.Cell) []*tree.Node {
	if cell.Kind == table.List || cell.Kind == table.Object {
		if n, err := tree.FromJSON(cell.Bytes, false); err == nil {
			return tree.OneOrMany(n)
		}
	}
	typed := strings.ReplaceAll(cell.String(), "\r\n", "\n")
	trimmed := strings.TrimSpace(typed)
	switch key {
	case "required", "forbidden":
		return spansIn(trimmed)
	case "unit", "dismissed":
		return texts(split(trimmed, "\n;,|"))
	case "choices":
		if written := writtenOut(trimmed); written != nil {
			return written
		}
		return texts(byStrongest(trimmed, "\n", ";", "|", ","))
	case alternatives:
		return texts(byStrongest(trimmed, "\n", ";", "|", ","))
	case "exact", "or", "parts", "examples":
		if written := writtenOut(trimmed); written != nil {
			return written
		}
		return texts([]string{typed})
	case passExample, failExample:
		return texts([]string{typed})
	case "ordered", "whole", "case", "only", "forms", "multiple":
		return []*tree.Node{truthIn(trimmed)}
	case "typos", "accents":
		if truth := truthIn(trimmed); truth.Text == "false" {
			return nil
		} else if truth.Text == "true" {
			trimmed = map[string]string{"typos": "1", "accents": "keep"}[key]
		}
		fallthrough
	case "match", "negation", "form":
		trimmed = strings.ReplaceAll(strings.ToLower(trimmed), " ", "_")
	case "points":
		// Only a weight is one of a pack's points; a sheet's may be "0" or "bonus".
		if points, err := strconv.ParseFloat(withDecimalPoint(trimmed), 64); err != nil || !(points > 0) {
			return nil
		}
		fallthrough
	case "number", "tolerance":
		trimmed = withDecimalPoint(trimmed)
	case "at_least", "figures":
		if n, err := strconv.ParseFloat(trimmed, 64); err == nil {
			trimmed = strconv.FormatFloat(n, 'f', -1, 64)
		}
	}
	return texts([]string{trimmed})
}

func truthIn(cell string) *tree.Node {
	switch strings.ToLower(cell) {
	case "true", "yes", "y", "1", "x":
		return &tree.Node{Kind: jsonscan.Bool, Text: "true"}
	case "false", "no", "n", "0":
		return &tree.Node{Kind: jsonscan.Bool, Text: "false"}
	}
	return text(cell)
}

func setLine(n *tree.Node, line int) {
	n.Line = line
	for _, entry := range n.Items {
		setLine(entry, line)
	}
	for i := range n.Members {
		n.Members[i].Line = line
		setLine(n.Members[i].Value, line)
	}
}

func text(s string) *tree.Node { return &tree.Node{Kind: jsonscan.String, Text: s} }

func texts(all []string) []*tree.Node {
	nodes := make([]*tree.Node, len(all))
	for i, s := range all {
		nodes[i] = text(s)
	}
	return nodes
}

func list(entries ...*tree.Node) *tree.Node { return &tree.Node{Kind: jsonscan.Array, Items: entries} }

func object(members ...tree.Member) *tree.Node {
	return &tree.Node{Kind: jsonscan.Object, Members: members}
}

func member(key string, value *tree.Node) tree.Member { return tree.Member{Key: key, Value: value} }
