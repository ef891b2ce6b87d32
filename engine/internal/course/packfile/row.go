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
func readRow(rows *table.Rows, keys []string, line int) *tree.Node {
	r := row{}
	for column, key := range keys {
		if cell := rows.Cell(column); key != "" && !cell.Blank() {
			r[key] = append(r[key], readCell(key, cell)...)
		}
	}
	r.gatherSpans()
	r.gatherExamples()
	item := &tree.Node{Kind: jsonscan.Object}
	for _, key := range contract.Keys {
		switch values := r[key]; {
		case len(values) == 0:
		case len(values) == 1 && !slices.Contains([]string{"required", "forbidden", "or", "examples"}, key):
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
	case "exact", "or", "examples":
		if written := writtenOut(trimmed); written != nil {
			return written
		}
		return texts([]string{typed})
	case passExample, failExample:
		return texts([]string{typed})
	case "ordered", "whole", "case":
		return []*tree.Node{truthIn(trimmed)}
	case "match", "negation":
		trimmed = strings.ToLower(trimmed)
	case "number", "tolerance":
		trimmed = withDecimalPoint(trimmed)
	case "at_least":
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

// gatherSpans turns the columns that are keys of a span into required spans.
func (r row) gatherSpans() {
	// A sheet's "number" is as often the question's own. It is an answer only where nothing else is.
	if len(r["tolerance"])+len(r["unit"]) == 0 && len(r["required"])+len(r["forbidden"])+len(r["exact"])+len(r["regex"])+len(r["formula"]) > 0 {
		delete(r, "number")
	}
	if len(r["number"]) == 0 && len(r["tolerance"])+len(r["unit"]) > 0 && len(r["required"]) == 1 {
		r["number"], r["required"] = r["required"], nil
	}
	for _, keys := range [][]string{{"regex"}, {"formula"}, {"number", "tolerance", "unit"}} {
		span := object()
		for _, key := range keys {
			if values := r[key]; key == "unit" && len(values) > 0 {
				span.Members = append(span.Members, member(key, list(values...)))
			} else if len(values) > 0 {
				span.Members = append(span.Members, member(key, values[0]))
			}
		}
		if len(span.Members) > 0 {
			r["required"] = append(r["required"], span)
		}
	}
	if len(r["case"]) == 0 || r["case"][0].Text == "false" {
		return
	}
	for i, span := range r["required"] {
		if span.Kind != jsonscan.Object {
			span = object(member("any", list(span)))
		}
		if span.Get("case") == nil {
			span.Members = append(span.Members, member("case", r["case"][0]))
		}
		r["required"][i] = span
	}
}

func (r row) gatherExamples() {
	for _, key := range []string{passExample, failExample} {
		verdict, _, _ := strings.Cut(key, " ")
		for _, answer := range r[key] {
			r["examples"] = append(r["examples"], object(member("answer", answer), member("expect", text(verdict))))
		}
	}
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
