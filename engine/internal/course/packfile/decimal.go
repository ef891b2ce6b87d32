package packfile

import (
	"regexp"
	"strings"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/table"
)

var (
	withComma = regexp.MustCompile(`^[-+−]?\d+,\d+(?:[eE][-+]?\d+)?$`)
	// eitherWay reads as thousands and as a decimal.
	eitherWay = regexp.MustCompile(`^[-+−]?[1-9]\d{0,2},\d{3}$`)
)

// withDecimalPoint respells a number such as 9,81, whose comma cannot divide thousands.
func withDecimalPoint(cell string) string {
	if withComma.MatchString(cell) && !eitherWay.MatchString(cell) {
		return strings.Replace(cell, ",", ".", 1)
	}
	return cell
}

// checkCommas refuses a number such as 1,500. It is for files divided by semicolons, which
// spreadsheets write where the decimal sign is a comma.
func checkCommas(rows *table.Rows, keys []string) error {
	for column, key := range keys {
		if key != "number" && key != "tolerance" {
			continue
		}
		if cell := strings.TrimSpace(rows.Cell(column).String()); eitherWay.MatchString(cell) {
			return rows.Problem("the comma in the "+key+" "+problem.Quote(cell)+" may mark decimals or thousands",
				"write "+strings.Replace(cell, ",", ".", 1)+" or "+strings.Replace(cell, ",", "", 1))
		}
	}
	return nil
}
