package table

import "bytes"

// isMarkdown reports whether the text starts with a Markdown table: names between bars, above a rule.
func (t *Table) isMarkdown() bool {
	header := skipSpace(t.text, t.start)
	rule := nextLine(t.text, header)
	line := t.text[rule:nextLine(t.text, rule)]
	return bytes.IndexByte(t.text[header:rule], '|') >= 0 && bytes.Contains(line, []byte("--")) && len(bytes.Trim(line, "|-:"+whiteSpace)) == 0
}

// openMarkdown rewrites the table as CSV, line for line. The spaces beside a bar are layout, and belong to no cell.
func (t *Table) openMarkdown() error {
	rule := nextLine(t.text, skipSpace(t.text, t.start))
	text := bytes.Clone(t.text[:t.start])
	for pos := t.start; pos < len(t.text); pos = nextLine(t.text, pos) {
		if pos != rule {
			text = appendMarkdownRow(text, bytes.TrimSpace(t.text[pos:nextLine(t.text, pos)]))
		}
		text = append(text, '\n')
	}
	t.text, t.Format = text, Markdown
	d := dialect{separator: ','}
	records := t.sample(d)
	if len(records) == 0 {
		return t.explainNoHeader()
	}
	return t.adopt(layout{dialect: d, records: records}, len(records[0].cells))
}

func appendMarkdownRow(dst, line []byte) []byte {
	line = bytes.TrimPrefix(line, []byte("|"))
	for start, end := 0, 0; start < len(line); start = end + 1 {
		for end = start; end < len(line) && (line[end] != '|' || end > 0 && line[end-1] == '\\'); {
			end++
		}
		if start > 0 {
			dst = append(dst, ',')
		}
		if cell := bytes.TrimSpace(line[start:end]); len(cell) > 0 {
			cell = bytes.ReplaceAll(bytes.ReplaceAll(cell, []byte(`\|`), []byte("|")), []byte(`"`), []byte(`""`))
			dst = append(append(append(dst, '"'), cell...), '"')
		}
	}
	return dst
}
