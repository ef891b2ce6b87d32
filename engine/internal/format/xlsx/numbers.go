package xlsx

import (
	"math"
	"strconv"
	"strings"
	"time"
)

// format is as much of a number format as it takes to give back what was typed.
type format struct {
	date, clock, percent bool
	// digits and decimals are the least to show before and after the point. Nothing is ever rounded away.
	digits, decimals int
}

// builtIn holds the codes of the formats that a workbook refers to by number alone.
var builtIn = map[string]string{
	"2": "0.00", "4": "0.00", "9": "0%", "10": "0.00%",
	"14": "d", "15": "d", "16": "d", "17": "d", "18": "h", "19": "h", "20": "h", "21": "h", "22": "d h", "45": "s", "47": "s",
}

func (w *Workbook) readStyles(member string) error {
	if !w.zip.Has(member) {
		return nil
	}
	custom := map[string]format{}
	inCellStyles := false
	return w.walk(member, func(e *element) error {
		switch id := e.attr("numFmtId"); {
		case e.name == "cellXfs":
			inCellStyles = !e.closing
		case e.opens("numFmt"):
			custom[id] = parseFormat(e.attr("formatCode"))
		case e.opens("xf") && inCellStyles:
			f, ok := custom[id]
			if !ok {
				f = parseFormat(builtIn[id])
			}
			w.formats = append(w.formats, f)
		}
		return nil
	})
}

func parseFormat(code string) format {
	code, _, _ = strings.Cut(strings.ToLower(withoutLiterals(code)), ";")
	whole, fraction, _ := strings.Cut(code, ".")
	f := format{clock: strings.ContainsAny(code, "hs"), percent: strings.Contains(code, "%")}
	f.date = strings.ContainsAny(code, "dy") || !f.clock && strings.Contains(code, "m")
	if !strings.Contains(code, "e") {
		const most = 30
		f.digits, f.decimals = min(strings.Count(whole, "0"), most), min(strings.Count(fraction, "0"), most)
	}
	return f
}

// withoutLiterals drops a format's quoted text, bracketed colours and locales, and escaped characters.
func withoutLiterals(code string) string {
	var kept []byte
	for i := 0; i < len(code); i++ {
		switch code[i] {
		case '"':
			i += 1 + strings.IndexByte(code[i+1:], '"')
		case '[':
			i += 1 + strings.IndexByte(code[i+1:], ']')
		case '\\', '_', '*':
			i++
		default:
			kept = append(kept, code[i])
		}
	}
	return string(kept)
}

// showNumber writes a stored number without the noise of binary fractions, and a date as ISO 8601.
func (w *Workbook) showNumber(stored, style string) string {
	n, err := strconv.ParseFloat(stored, 64)
	if err != nil {
		return stored
	}
	var f format
	if i, err := strconv.Atoi(style); err == nil && i >= 0 && i < len(w.formats) {
		f = w.formats[i]
	}
	const lastDay = 2_958_465
	switch {
	case (f.date || f.clock) && n >= 0 && n <= lastDay:
		return w.showDate(n, f)
	case f.percent:
		return f.pad(decimal(n*100)) + "%"
	case strings.Trim(stored, "-0123456789") == "":
		return f.pad(stored)
	}
	return f.pad(decimal(n))
}

// decimal keeps the 15 digits that a spreadsheet does.
func decimal(n float64) string {
	short := strconv.FormatFloat(n, 'g', 15, 64)
	if size := math.Abs(n); size < 1e-9 || size >= 1e21 {
		return short
	}
	n, _ = strconv.ParseFloat(short, 64)
	return strconv.FormatFloat(n, 'f', -1, 64)
}

func (f format) pad(number string) string {
	if strings.Contains(number, "e") {
		return number
	}
	unsigned := strings.TrimPrefix(number, "-")
	whole, fraction, _ := strings.Cut(unsigned, ".")
	text := number[:len(number)-len(unsigned)] + strings.Repeat("0", max(0, f.digits-len(whole))) + whole
	if fraction += strings.Repeat("0", max(0, f.decimals-len(fraction))); fraction != "" {
		text += "." + fraction
	}
	return text
}

func (w *Workbook) showDate(days float64, f format) string {
	epoch := time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)
	switch {
	case w.from1904:
		days += 1462
	case days < 60:
		// Spreadsheets count a 29 February 1900 that never was.
		days++
	}
	t := time.Unix(epoch.Unix()+int64(math.Round(days*24*60*60)), 0).UTC()
	clock := strings.TrimSuffix(t.Format(time.TimeOnly), ":00")
	switch {
	case !f.clock:
		return t.Format(time.DateOnly)
	case !f.date:
		return clock
	}
	return t.Format(time.DateOnly) + " " + clock
}
