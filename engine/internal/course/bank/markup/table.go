package markup

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
)

// widest bounds the columns of a table, and so what a colspan can ask for.
const widest = 64

// table writes a Markdown table, which has no merged cells and always a heading row.
func (f *flow) table(n *html.Node, s style) {
	var rows [][]string
	// covered counts, for each column, the rows that a cell from above still spans.
	var covered [widest]int
	width, headed := 0, false
	for _, tr := range rowsOf(n) {
		var row []string
		for cell := range tr.ChildNodes() {
			if cell.Type != html.ElementNode {
				continue
			}
			for len(row) < widest && covered[len(row)] > 0 {
				row = append(row, "")
			}
			headed = headed || len(rows) == 0 && (cell.Data == "th" || tr.Parent.Data == "thead")
			text := strings.ReplaceAll(oneLine(f.inside(cell, s)), "|", `\|`)
			for range spanOf(cell, "colspan") {
				if len(row) < widest {
					covered[len(row)] = spanOf(cell, "rowspan")
					row, text = append(row, text), ""
				}
			}
			if text != "" {
				f.lose("its table is cut after " + strconv.Itoa(widest) + " columns")
			}
		}
		for i := range covered {
			covered[i] = max(covered[i]-1, 0)
		}
		rows, width = append(rows, row), max(width, len(row))
	}
	for child := range n.ChildNodes() {
		if child.Data == "caption" {
			f.add(f.inside(child, s))
		}
	}
	if width == 0 {
		return
	}
	if !headed {
		rows = slices.Insert(rows, 0, nil)
	}
	rows = slices.Insert(rows, 1, slices.Repeat([]string{"---"}, width))
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = "| " + strings.Join(append(row, make([]string, width-len(row))...), " | ") + " |"
	}
	f.add(strings.Join(lines, "\n"))
}

func rowsOf(table *html.Node) (rows []*html.Node) {
	for section := range table.ChildNodes() {
		for row := range section.ChildNodes() {
			if row.Type == html.ElementNode && row.Data == "tr" {
				rows = append(rows, row)
			}
		}
	}
	return rows
}

func spanOf(cell *html.Node, name string) int {
	n, _ := strconv.Atoi(attribute(cell, name))
	return min(max(n, 1), widest)
}
