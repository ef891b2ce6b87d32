// Package report writes a result as one printable HTML file that runs no script and loads nothing.
//
// Callers hand over plain text only; every string is escaped here. The markup is written by hand
// because html/template would add more to the page's download than all the readers together.
package report

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/hex"
	"fmt"
	"math"
	"strconv"
	"strings"
)

//go:embed report.css
var styles string

// Document is a whole report. It carries no date, so the same input gives the same bytes.
type Document struct {
	Title string
	// Summary is the finding in a sentence or two.
	Summary string
	// Version is the engine's version.
	Version  string
	Inputs   []Input
	Sections []Section
}

// Input names a file that the result was computed from.
type Input struct {
	Name   string `json:"name"`
	Bytes  int    `json:"bytes"`
	SHA256 string `json:"sha256"`
}

// Fingerprint describes a file so that a reader can tell whether they hold the same one.
func Fingerprint(name string, data []byte) Input {
	sum := sha256.Sum256(data)
	return Input{name, len(data), hex.EncodeToString(sum[:])}
}

// Section is a heading and what stands under it.
type Section struct {
	Title  string
	Blocks []Block
}

// HTML returns the report as a complete page.
func (d Document) HTML() []byte {
	var p page
	p.WriteString(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
`)
	p.printf("<title>%s</title>\n", d.Title)
	p.WriteString("<style>\n" + styles + "</style>\n")
	p.printf("<header><p class=kicker>Goldspan report</p><h1>%s</h1><p class=summary>%s</p></header>\n<main>\n", d.Title, d.Summary)
	for _, s := range d.Sections {
		p.printf("<section><h2>%s</h2>\n", s.Title)
		for _, b := range s.Blocks {
			b.write(&p)
		}
		p.WriteString("</section>\n")
	}
	p.WriteString("</main>\n<footer><h2>Computed from</h2><dl>\n")
	for _, in := range d.Inputs {
		p.printf("<dt>%s</dt><dd>%d bytes, SHA-256 <code>%s</code></dd>\n", in.Name, in.Bytes, in.SHA256)
	}
	p.printf("<dt>Engine</dt><dd>Goldspan %s</dd>\n</dl></footer>\n</html>\n", d.Version)
	return p.Bytes()
}

// Percent writes a share from 0 to 1 as "42.0%". A half rounds up, as it does in the page.
func Percent(share float64) string {
	return strconv.FormatFloat(math.Round(1000*share)/10, 'f', 1, 64) + "%"
}

type page struct{ bytes.Buffer }

var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&#34;", "'", "&#39;", "\x00", "\uFFFD")

// printf writes markup with every string argument escaped.
func (p *page) printf(markup string, args ...any) {
	for i, arg := range args {
		if text, ok := arg.(string); ok {
			args[i] = escaper.Replace(strings.ToValidUTF8(text, "\uFFFD"))
		}
	}
	fmt.Fprintf(p, markup, args...)
}
