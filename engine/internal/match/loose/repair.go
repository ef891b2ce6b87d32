package loose

import (
	"slices"
	"unicode/utf8"
)

// windowsHigh is what Windows-1252 has from 0x80 to 0x9F. Its other bytes are Latin-1's.
var windowsHigh = []rune("€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ")

// repair undoes a reading of UTF-8 as Windows-1252, which turns "café" into "cafÃ©". A column of right
// answers that has been through a spreadsheet often suffers it. Sound text almost never forms valid UTF-8 this way.
func repair(text []byte) (string, bool) {
	if utf8.RuneCount(text) == len(text) {
		return "", false
	}
	raw := make([]byte, 0, len(text))
	for _, r := range string(text) {
		if r > 0xff {
			i := slices.Index(windowsHigh, r)
			if i < 0 {
				return "", false
			}
			r = rune(0x80 + i)
		}
		raw = append(raw, byte(r))
	}
	return string(raw), utf8.Valid(raw)
}
