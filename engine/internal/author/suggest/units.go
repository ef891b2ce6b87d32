package suggest

import (
	"goldspan/engine/internal/match/fold"
	"goldspan/engine/internal/match/lang"
)

// unit is a word of an answer, with whatever is joined to it.
type unit struct {
	stem, key  string
	start, end int
	filler     bool
}

// cutter cuts texts into units, and remembers each word's stem.
type cutter struct {
	language *lang.Language
	stems    map[string]unit
}

// units gives a text's units. One with no stem is a break.
func (c *cutter) units(text string) (units []unit) {
	w := c.language.Read(text)
	for i := 0; i < w.Len() && len(units) < mostWords; i++ {
		if w.Tokens[i].Gap&fold.Stop != 0 || w.Tokens[i].Kind == fold.Symbol {
			units = append(units, unit{})
		}
		if w.Tokens[i].Kind != fold.Symbol {
			_, last := w.Unit(i, i)
			u, known := c.stems[string(w.Run(i, last))]
			if !known {
				u.key = string(w.Run(i, last))
				u.stem, u.filler = c.language.Root(u.key)
				c.stems[u.key] = u
			}
			u.start, u.end = w.Start(i), w.End(last)
			units, i = append(units, u), last
		}
	}
	return units
}
