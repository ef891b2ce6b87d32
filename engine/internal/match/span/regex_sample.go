package span

import (
	"regexp/syntax"
	"strings"
)

const longestSample = 4 << 10

// sampleOf makes a short text in the shape of a pattern, for an item that has no example. The
// pattern may still reject it, as one with \B does.
func sampleOf(pattern string) string {
	re, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil {
		return ""
	}
	var b strings.Builder
	writeSample(&b, re)
	return b.String()
}

func writeSample(b *strings.Builder, re *syntax.Regexp) {
	switch re.Op {
	case syntax.OpLiteral:
		if re.Flags&syntax.FoldCase != 0 {
			b.WriteString(strings.ToLower(string(re.Rune)))
		} else {
			b.WriteString(string(re.Rune))
		}
	case syntax.OpCharClass:
		b.WriteString(memberOf(re.Rune))
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		b.WriteByte(' ')
	case syntax.OpCapture, syntax.OpPlus, syntax.OpAlternate:
		writeSample(b, re.Sub[0])
	case syntax.OpStar:
		// A gap such as .* or \s* is there to keep two words apart.
		if sub := re.Sub[0]; sub.Op == syntax.OpAnyCharNotNL || sub.Op == syntax.OpCharClass && memberOf(sub.Rune) == " " {
			b.WriteByte(' ')
		}
	case syntax.OpRepeat:
		for i := 0; i < re.Min && b.Len() <= longestSample; i++ {
			writeSample(b, re.Sub[0])
		}
	case syntax.OpConcat:
		for _, sub := range re.Sub {
			writeSample(b, sub)
		}
	}
}

// memberOf picks a plain character from a class, which is pairs of a first and a last character.
func memberOf(class []rune) string {
	for _, plain := range "4x X" {
		for i := 0; i < len(class); i += 2 {
			if class[i] <= plain && plain <= class[i+1] {
				return string(plain)
			}
		}
	}
	return string(class[:min(len(class), 1)])
}
