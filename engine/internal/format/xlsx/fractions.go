package xlsx

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// fraction is how a format such as "# ?/?" shows a number.
type fraction struct {
	// least and most bound the denominator. Both are 0 in a format that is no fraction.
	least, most int
	mixed       bool
}

func parseFraction(code string) (f fraction) {
	above, below, found := strings.Cut(code, "/")
	above, below = strings.TrimSpace(above), strings.TrimSpace(below)
	if !found || above == "" || below == "" || strings.Trim(above, "#?0 ,") != "" {
		return f
	}
	f.mixed = strings.Contains(above, " ")
	if fixed, err := strconv.Atoi(below); err == nil && fixed > 0 {
		f.least, f.most = fixed, fixed
	} else if strings.Trim(below, "#?0") == "" {
		f.least, f.most = 1, int(math.Pow10(min(len(below), 3)))-1
	}
	return f
}

// show reports false for a number that the format could show only by rounding it.
func (f fraction) show(n float64) (text string, ok bool) {
	size := math.Abs(n)
	for below := f.least; below <= f.most && below > 0 && size < 1e9; below++ {
		exact := float64(size * float64(below))
		above := int(math.Round(exact))
		if math.Abs(exact-float64(above)) > 1e-9 {
			continue
		}
		switch {
		case above%below == 0:
			text = strconv.Itoa(above / below)
		case f.mixed && above > below:
			text = fmt.Sprintf("%d %d/%d", above/below, above%below, below)
		default:
			text = fmt.Sprintf("%d/%d", above, below)
		}
		if n < 0 {
			text = "-" + text
		}
		return text, true
	}
	return "", false
}
