package xlsx

import (
	"math"
	"strconv"
	"strings"
)

// format is as much of a number format as it takes to give back what was typed.
type format struct {
	date, percent bool
	clock         clock
	fraction      fraction
	// digits and decimals are the least to show before and after the point. Nothing is ever rounded away.
	digits, decimals int
}

// builtIn holds the codes of the formats that a workbook refers to by number alone.
var builtIn = map[string]string{
	"2": "0.00", "4": "0.00", "9": "0%", "10": "0.00%", "12": "# ?/?", "13": "# ??/??",
	"14": "d", "15": "d", "16": "d", "17": "d", "22": "d h",
	"18": "h:mm AM/PM", "19": "h:mm:ss AM/PM", "20": "h:mm", "21": "h:mm:ss", "45": "mm:ss", "46": "[h]:mm:ss", "47": "mm:ss.0",
}

func (w *Workbook) readStyles(member string) error {
	if !w.zip.Has(member) {
		return nil
	}
	custom := map[string]format{}
	inCellStyles := false
	return w.walk(member, func(e *element) error {
		switch id := e.attr("numFmtId"); {
		case e.is("cellXfs"):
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

func parseFormat(written string) format {
	written = strings.ToLower(written)
	code, _, _ := strings.Cut(withoutLiterals(written), ";")
	whole, decimals, _ := strings.Cut(code, ".")
	f := format{clock: parseClock(written, code), fraction: parseFraction(code), percent: strings.Contains(code, "%")}
	f.date = strings.ContainsAny(code, "dy") || f.clock.largest == 0 && strings.Contains(code, "m")
	if !strings.ContainsAny(code, "e/") {
		const most = 30
		f.digits, f.decimals = min(strings.Count(whole, "0"), most), min(strings.Count(decimals, "0"), most)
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
		case '\\':
			// The space in a mixed fraction is often escaped.
			if i++; i < len(code) && code[i] == ' ' {
				kept = append(kept, ' ')
			}
		case '_', '*':
			i++
		default:
			kept = append(kept, code[i])
		}
	}
	return string(kept)
}

// showNumber writes a stored number without the noise of binary fractions.
func (w *Workbook) showNumber(stored string, style []byte) string {
	n, err := strconv.ParseFloat(stored, 64)
	if err != nil {
		return stored
	}
	var f format
	if len(style) == 0 {
		style = []byte("0")
	}
	if i, err := strconv.Atoi(string(style)); err == nil && i >= 0 && i < len(w.formats) {
		f = w.formats[i]
	}
	const lastDay = 2_958_465
	if text, ok := f.fraction.show(n); ok {
		return text
	}
	switch isTime := n >= 0 && n <= lastDay; {
	case isTime && f.date:
		return w.showDate(n, f.clock.largest != 0)
	case isTime && f.clock.largest != 0:
		return f.clock.show(n)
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
