package unit

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"goldspan/engine/internal/match/value/num"
)

// base is a unit without a prefix.
type base struct {
	symbol     string
	dimensions dimensions
	scale      num.Number
	// prefixed is 0 for no prefixes, 1 for those of SI, and 2 for those of data.
	prefixed int
	// spells is the unit itself, or what it stands for if it is only a spelling.
	spells Unit
}

type index struct {
	symbols, names map[string]*base
	// folded holds symbols in lower case.
	folded map[string][]*base
}

var known = sync.OnceValue(func() *index {
	x := &index{map[string]*base{}, map[string]*base{}, map[string][]*base{}}
	dimension := 0
	for line := range strings.SplitSeq(strings.TrimSpace(definitions), "\n") {
		cells := strings.Split(line, "|")
		symbols := strings.Fields(strings.ReplaceAll(cells[0], "+", ""))
		b := &base{symbol: symbols[0], prefixed: strings.Count(cells[0], "+"), scale: num.Int(1)}
		b.spells = Unit{{b, nil, 1}}
		if cells[2] == "" {
			b.dimensions[dimension] = 1
			dimension++
		} else {
			x.define(b, strings.Fields(cells[2]))
		}
		for _, symbol := range symbols {
			lower := strings.ToLower(symbol)
			x.symbols[symbol], x.folded[lower] = b, append(x.folded[lower], b)
		}
		for _, name := range strings.Fields(cells[1]) {
			x.names[name] = b
		}
	}
	return x
})

func (x *index) define(b *base, terms []string) {
	c := num.NewCalc()
	var u Unit
	for _, term := range terms[1:] {
		symbol := strings.TrimRight(term, "-0123456789")
		power, err := strconv.Atoi(term[len(symbol):])
		if err != nil {
			power = 1
		}
		if symbol == "π" {
			b.scale = num.Pi()
		} else {
			u = u.Times(x.bySymbol(symbol), power)
		}
	}
	if terms[0] == "=" {
		b.spells = u
		return
	}
	above, below, isFraction := strings.Cut(terms[0], "/")
	b.dimensions, b.scale = u.dimensions(), c.Mul(c.Mul(b.scale, decimal(c, above)), u.scale(c))
	if isFraction {
		b.scale = c.Div(b.scale, decimal(c, below))
	}
}

func decimal(c *num.Calc, text string) num.Number {
	text, exponent, _ := strings.Cut(text, "e")
	whole, part, _ := strings.Cut(text, ".")
	power, _ := strconv.Atoi(exponent)
	return c.Decimal(whole+part, int64(power-len(part)))
}

// with returns nil if b does not take the prefix.
func (b *base) with(p *prefix) Unit {
	switch {
	case b == nil, p != nil && (b.prefixed == 0 || b.prefixed == 1 && p.base == 2 || b.prefixed == 2 && p.power < 3):
		return nil
	case p == nil:
		return b.spells
	}
	u := slices.Clone(b.spells)
	u[0].prefix = p
	return u
}

func (x *index) bySymbol(word string) Unit {
	if b := x.symbols[word]; b != nil {
		return b.with(nil)
	}
	if word[0] == 'u' {
		word = "μ" + word[1:]
	}
	for i := range prefixes {
		if rest, ok := strings.CutPrefix(word, prefixes[i].symbol); ok {
			if b := x.symbols[rest]; b != nil && (rest == b.symbol || strings.Contains(" l b sec ohm ", " "+rest+" ")) {
				if u := b.with(&prefixes[i]); u != nil {
					return u
				}
			}
		}
	}
	return nil
}

func (x *index) byName(word string) Unit {
	for _, ending := range [...]string{"", "s", "es"} {
		name, ok := strings.CutSuffix(word, ending)
		if !ok {
			break
		}
		if b := x.names[name]; b != nil {
			return b.with(nil)
		}
		for i := range prefixes {
			if rest, ok := strings.CutPrefix(name, prefixes[i].name); ok && x.names[rest] != nil {
				return x.names[rest].with(&prefixes[i])
			}
		}
	}
	return nil
}

// inOtherCase reads a symbol whose case makes it no unit. It must be made of one that is expected.
func (x *index) inOtherCase(word string, expected Unit) (found Unit) {
	for i := -1; i < len(prefixes); i++ {
		var p *prefix
		rest := word
		if i >= 0 {
			p = &prefixes[i]
			if len(word) <= len(p.symbol) || !strings.EqualFold(word[:len(p.symbol)], p.symbol) {
				continue
			}
			rest = word[len(p.symbol):]
		}
		for _, b := range x.folded[string(appendLower(make([]byte, 0, 2*longestWord), rest))] {
			u := b.with(p)
			if u == nil {
				continue
			}
			for _, f := range expected {
				switch {
				case f.base == u[0].base && f.prefix == u[0].prefix:
					return u
				case (f.base == u[0].base || u.Measures(expected)) && (found == nil || p != nil && strings.HasPrefix(word, p.symbol)):
					found = u
				}
			}
		}
	}
	return found
}

// runTogether reads symbols with nothing between them, as in kgm or Jmol, if each is expected.
func (x *index) runTogether(word string, expected Unit) Unit {
	for _, f := range expected {
		if rest, ok := strings.CutPrefix(word, f.symbol()); ok {
			if rest == "" {
				return Unit{{f.base, f.prefix, 1}}
			}
			if u := x.runTogether(rest, expected); u != nil {
				return append(Unit{{f.base, f.prefix, 1}}, u...)
			}
		}
	}
	return nil
}

// longestWord is the length in bytes past which a word is no unit.
const longestWord = 24

// Named returns the unit whose name a word is, such as "kilowatts", or nil.
func Named(word string) Unit {
	if len(word) > longestWord {
		return nil
	}
	return known().byName(respelled(string(appendLower(make([]byte, 0, 2*longestWord), word))))
}

// appendLower spares the allocation of strings.ToLower.
func appendLower(dst []byte, word string) []byte {
	for _, c := range word {
		dst = utf8.AppendRune(dst, unicode.ToLower(c))
	}
	return dst
}

// Lookup returns the unit that a word names or is the symbol of, or nil. Where the word is no unit as it
// stands, the unit that is expected, which may be nil, helps to read it: 1.5v is volts, but MW is never mW.
func Lookup(word string, expected Unit) Unit {
	if word == "" || len(word) > longestWord {
		return nil
	}
	x := known()
	word = respelled(word)
	if (word == "C" || word == "F") && slices.ContainsFunc(expected, factor.isTemperature) {
		word = "°" + word
	}
	u := x.bySymbol(word)
	if u == nil {
		u = Named(word)
	}
	if u == nil && expected != nil {
		if u = x.inOtherCase(word, expected); u == nil {
			u = x.runTogether(word, expected)
		}
	}
	return u
}

func respelled(word string) string {
	for _, pair := range otherSpellings {
		if rest, ok := strings.CutPrefix(word, pair[0]); ok {
			word = pair[1] + rest
		} else if rest, ok := strings.CutSuffix(word, pair[0]); ok {
			word = rest + pair[1]
		}
	}
	return word
}
