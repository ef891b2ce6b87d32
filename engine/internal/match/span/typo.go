package span

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"goldspan/engine/internal/base/spelling"
	"goldspan/engine/internal/match/fold"
)

// typo finds the run of tokens that is closest to the phrase, if it is within a slip or two of the keys.
func (p *phrase) typo(a *Answer) (Note, bool) {
	const longest = 80
	var wantBuffer, haveBuffer [longest + 8]rune
	want := appendSkeleton(wantBuffer[:0], p.words.Key, longest+1)
	if len(want) > longest || !strings.ContainsFunc(string(want), unicode.IsLetter) {
		return Note{}, false
	}
	w, most := a.Words(), allowedSlips(len(want))
	best, least := Range{}, most+1
	for first := 0; first < w.Len() && least > 0; first++ {
		if !sharesStart(w.Solid()[w.SolidAt(first):], p.words.Solid()) {
			continue
		}
		have := haveBuffer[:0]
		for last := first; last < w.Len() && len(have) < len(want)+most; last++ {
			have = appendSkeleton(have, w.Text(last), len(want)+most+1)
			if len(have) < len(want)-most || len(want) < 6 && have[0] != want[0] && (len(have) != len(want) || have[0] < utf8.RuneSelf) {
				continue
			}
			if d := spelling.Distance(have, want, least-1); d < least && w.Tokens[last].Kind != fold.Symbol || d == 0 {
				if at := a.place(first, last); !a.isClaimed(at) {
					best, least = at, d
				}
			}
		}
	}
	if least > most {
		return Note{}, false
	}
	note := missedBy(a, best, appendNew(nil, difference(a.text[best.Start:best.End], p.words.Source(), false))).because(p.causeAt(a, best))
	note.Text += " It may be a typo."
	return note, true
}

// sharesStart is false if two ASCII texts have fewer than two of their first four letters in common, which takes three slips.
func sharesStart(have, want []byte) bool {
	if len(have) < 4 || len(want) < 4 || have[0]|have[1]|have[2]|have[3]|want[0]|want[1]|want[2]|want[3] >= utf8.RuneSelf {
		return true
	}
	shared := 0
	for _, c := range have[:4] {
		if c == want[0] || c == want[1] || c == want[2] || c == want[3] {
			shared++
		}
	}
	return shared >= 2
}

func allowedSlips(letters int) int {
	switch {
	case letters < 4:
		return 0
	case letters < 9:
		return 1
	}
	return 2
}

// lookalikes pairs Cyrillic and Greek letters with the Latin ones that they pass for.
const lookalikes = "аaвbеeкkмmнhоoрpсcтtуyхxіiѕsјjαaβbεeοoρpνvτtκkιi"

// appendSkeleton adds folded text without its spaces and marks, and with lookalikes as Latin, up to most runes in all.
func appendSkeleton(dst []rune, text []byte, most int) []rune {
	for len(text) > 0 && len(dst) < most {
		r, size := utf8.DecodeRune(text)
		text = text[size:]
		if r >= 'α' && r <= 'ј' {
			if i := strings.IndexRune(lookalikes, r); i >= 0 {
				r = rune(lookalikes[i+size])
			}
		}
		if r >= 'À' && r <= 'ž' {
			if parts := norm.NFD.PropertiesString(string(r)).Decomposition(); len(parts) > 0 {
				r = rune(parts[0])
			}
		}
		if r != ' ' {
			dst = append(dst, r)
		}
	}
	return dst
}
