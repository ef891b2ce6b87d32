package lang

import (
	"strings"

	"goldspan/engine/internal/match/fold"
)

// denialSigns holds a run of letters from each word or phrase by which a mention can be denied.
type denialSigns struct {
	runs fold.RunList
	// partial is true if some have no run of ASCII letters.
	partial bool
}

func (s *denialSigns) add(key string) {
	sign := ""
	for run := range strings.FieldsFuncSeq(key, func(r rune) bool { return r < 'a' || r > 'z' }) {
		// What follows an apostrophe is the rarer part: the t of can't.
		if len(run) > len(sign) || strings.HasSuffix(key, "'"+run) {
			sign = run
		}
	}
	if s.partial = s.partial || sign == ""; sign != "" {
		s.runs.Add([]byte(sign))
	}
}

// DenialSigns lists runs of letters of which a text must hold one to deny anything, unless the list is partial.
func (l *Language) DenialSigns() (runs *fold.RunList, partial bool) {
	return &l.signs.runs, l.signs.partial
}
