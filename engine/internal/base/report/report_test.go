package report

import (
	"slices"
	"strings"
	"testing"
)

func TestEveryStringStaysText(t *testing.T) {
	const text = `"><script>alert(1)</script>`
	html := string(Document{
		Title: text, Summary: text, Version: text,
		Inputs: []Input{Fingerprint(text, nil)},
		Sections: []Section{{text, []Block{
			Paragraph(text), Code(text), Notes{text}, Figures{{text, text, text}}, Bars{{text, 0.5, text}},
			Table{Columns: []Column{{Title: text}}, Rows: [][]string{{text}}},
			Plot{text, text, []Line{{text, []Point{{0.5, 0, 1}, {0.6, 0, 1}}}}},
		}}},
	}.HTML())
	if strings.Contains(html, "<script") || strings.Count(html, "&#34;&gt;&lt;script&gt;") != 19 {
		t.Errorf("some text became markup, or was lost:\n%s", html)
	}
}

func TestNamesItsInputAndVersion(t *testing.T) {
	html := string(Document{Version: "9.8.7", Inputs: []Input{Fingerprint("a.csv", []byte("abc"))}}.HTML())
	for _, want := range []string{"a.csv", "Goldspan 9.8.7", "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"} {
		if !strings.Contains(html, want) {
			t.Errorf("the report lacks %q", want)
		}
	}
}

func TestLongTableSaysWhatItLeavesOut(t *testing.T) {
	for rows, cut := range map[int]bool{MostRows: false, MostRows + 1: true} {
		var p page
		Table{Columns: []Column{{Title: "x"}}, Rows: slices.Repeat([][]string{{"cell"}}, rows)}.write(&p)
		if strings.Count(p.String(), "cell") != MostRows || strings.Contains(p.String(), "The first 2000 of") != cut {
			t.Errorf("%d rows: the table ends %q", rows, p.String()[p.Len()-120:])
		}
	}
}
