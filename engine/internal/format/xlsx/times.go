package xlsx

import (
	"fmt"
	"math"
	"strings"
	"time"
)

// clock is how a format shows a time of day or a duration.
type clock struct {
	// largest is the first unit shown: 'h', 'm' or 's'. It is 0 in a format without a time.
	largest byte
	// elapsed lets the largest unit run on, as in [h]:mm, and padded gives the hour two digits.
	elapsed, padded bool
	seconds, twelve bool
	decimals        int
}

// parseClock takes a format's code as written, and with its literals taken out.
func parseClock(written, code string) (c clock) {
	for _, unit := range []string{"s", "m", "h"} {
		if strings.Contains(written, "["+unit+"]") || strings.Contains(written, "["+unit+unit+"]") {
			c.largest, c.elapsed = unit[0], true
		}
	}
	c.seconds, c.twelve, c.padded = strings.Contains(code, "s"), strings.Contains(code, "am/pm"), strings.Contains(code, "hh")
	switch {
	case c.elapsed:
	case strings.Contains(code, "h"):
		c.largest = 'h'
	case c.seconds:
		c.largest = 'm'
	}
	if _, fraction, found := strings.Cut(code, "s."); found {
		c.decimals = min(strings.Count(fraction, "0"), 3)
	}
	return c
}

// show writes a time as the cell does. It adds seconds and hours that the format would hide, if there are any.
func (c clock) show(days float64) string {
	steps := math.Pow10(c.decimals)
	ticks := int64(math.Round(float64(days*24*60*60) * steps))
	total, fraction := ticks/int64(steps), ""
	if c.decimals > 0 {
		fraction = fmt.Sprintf(".%0*d", c.decimals, ticks%int64(steps))
	}
	if !c.elapsed {
		total %= 24 * 60 * 60
	}
	hours, seconds, half := total/3600, fmt.Sprintf(":%02d%s", total%60, fraction), ""
	if !c.seconds && total%60 == 0 {
		seconds = ""
	}
	switch {
	case c.largest == 's':
		return fmt.Sprint(total) + fraction
	case c.largest == 'm' && (c.elapsed || hours == 0):
		return fmt.Sprint(total/60) + seconds
	case c.twelve:
		hours, half = (hours+11)%12+1, [...]string{" AM", " PM"}[hours/12%2]
	}
	if c.padded {
		return fmt.Sprintf("%02d:%02d", hours, total/60%60) + seconds + half
	}
	return fmt.Sprintf("%d:%02d", hours, total/60%60) + seconds + half
}

// showDate writes a date as ISO 8601, since the order of its parts in a cell depends on the reader's country.
func (w *Workbook) showDate(days float64, withTime bool) string {
	epoch := time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)
	switch {
	case w.from1904:
		days += 1462
	case days < 60:
		// Spreadsheets count a 29 February 1900 that never was.
		days++
	}
	t := time.Unix(epoch.Unix()+int64(math.Round(days*24*60*60)), 0).UTC()
	if !withTime {
		return t.Format(time.DateOnly)
	}
	return strings.TrimSuffix(t.Format(time.DateTime), ":00")
}
