package report

// Block is one part of a section: a [Paragraph], [Code], [Notes], [Figures], [Bars], [Table] or [Plot].
type Block interface{ write(*page) }

// Paragraph is running text.
type Paragraph string

func (text Paragraph) write(p *page) { p.printf("<p>%s</p>\n", string(text)) }

// Code is text whose lines and spacing matter, such as a diff.
type Code string

func (text Code) write(p *page) { p.printf("<pre>%s</pre>\n", string(text)) }

// Notes are cautions that belong to the figures near them. An empty list writes nothing.
type Notes []string

func (notes Notes) write(p *page) {
	if len(notes) == 0 {
		return
	}
	p.WriteString("<ul class=notes>")
	for _, note := range notes {
		p.printf("<li>%s</li>", note)
	}
	p.WriteString("</ul>\n")
}

// Figure is one large number with a line of small print.
type Figure struct{ Label, Value, Detail string }

// Figures stand side by side.
type Figures []Figure

func (figures Figures) write(p *page) {
	p.WriteString("<dl class=figures>")
	for _, f := range figures {
		p.printf("<div><dt>%s</dt><dd class=value>%s</dd><dd>%s</dd></div>", f.Label, f.Value, f.Detail)
	}
	p.WriteString("</dl>\n")
}

// Bar is a share from 0 to 1, with the same in words.
type Bar struct {
	Label string
	Share float64
	Text  string
}

// Bars compare shares on one scale.
type Bars []Bar

func (bars Bars) write(p *page) {
	p.WriteString("<table class=bars>\n")
	for _, b := range bars {
		p.printf("<tr><th scope=row>%s</th><td class=track><span style=\"width:%.1f%%\"></span></td><td class=number>%s</td></tr>\n",
			b.Label, 100*b.Share, b.Text)
	}
	p.WriteString("</table>\n")
}

// Column heads a table's column. Numbers are set flush right.
type Column struct {
	Title  string
	Number bool
}

// MostRows is as many rows of one table as a report shows.
const MostRows = 2000

// Table shows its first [MostRows] rows and says how many it leaves out. Without rows it writes nothing.
type Table struct {
	Columns []Column
	Rows    [][]string
	// Total is the number of rows that exist, for a caller that built only the first of them.
	Total int
}

func (t Table) write(p *page) {
	if len(t.Rows) == 0 {
		return
	}
	p.WriteString("<div class=scroll tabindex=0><table>\n<thead><tr>")
	for _, c := range t.Columns {
		p.printf("<th scope=col class=%s>%s</th>", c.class(), c.Title)
	}
	p.WriteString("</tr></thead>\n")
	shown := t.Rows[:min(len(t.Rows), MostRows)]
	for _, row := range shown {
		p.WriteString("<tr>")
		for i, cell := range row {
			p.printf("<td class=%s>%s</td>", t.Columns[i].class(), cell)
		}
		p.WriteString("</tr>\n")
	}
	p.WriteString("</table></div>\n")
	if total := max(t.Total, len(t.Rows)); total > len(shown) {
		p.printf("<p class=small>The first %d of %d rows are shown. The figures count them all.</p>\n", len(shown), total)
	}
}

func (c Column) class() string {
	if c.Number {
		return "number"
	}
	return "text"
}
