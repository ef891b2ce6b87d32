package contract

import (
	"slices"
	"unicode/utf16"
	"unicode/utf8"
)

// place sorts the marks and notes, and turns their byte offsets in the part that starts at shift
// into UTF-16 offsets in the whole answer. It is the one place where the two are converted.
func (r *Result) place(answer string, shift int) {
	slices.SortStableFunc(r.Marks, func(x, y Highlight) int {
		if x.Start != y.Start {
			return x.Start - y.Start
		}
		return y.End - x.End
	})
	slices.SortStableFunc(r.Notes, func(x, y Note) int { return x.Start - y.Start })
	offsets := make([]*int, 0, 2*(len(r.Marks)+len(r.Notes)))
	for i := range r.Marks {
		offsets = append(offsets, &r.Marks[i].Start, &r.Marks[i].End)
	}
	for i := range r.Notes {
		offsets = append(offsets, &r.Notes[i].Start, &r.Notes[i].End)
	}
	slices.SortFunc(offsets, func(x, y *int) int { return *x - *y })
	at, units := 0, 0
	for _, offset := range offsets {
		for at < *offset+shift {
			c, size := utf8.DecodeRuneInString(answer[at:])
			at, units = at+size, units+utf16.RuneLen(c)
		}
		*offset = units
	}
}
