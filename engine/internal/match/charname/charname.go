// Package charname names the characters that cause near misses.
//
// Unicode's full table would add a fifth to the small grader. This short one serves every build,
// so that a note reads the same wherever it was made. Other characters go by number and glyph.
package charname

import (
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Describe gives a character's code point and name: "U+2013 EN DASH".
func Describe(r rune) string {
	hex := strings.ToUpper(strconv.FormatInt(int64(r), 16))
	point := "U+" + strings.Repeat("0", max(4-len(hex), 0)) + hex
	switch name := Name(r); {
	case name != "":
		return point + " " + name
	case unicode.IsGraphic(r):
		return point + " “" + string(r) + "”"
	}
	return point
}

// Name returns a character's Unicode name, or "" if it is not among those known here.
func Name(r rune) string {
	if _, rest, ok := strings.Cut(names, "\n"+string(r)); ok && r != '\n' {
		name, _, _ := strings.Cut(rest, "\n")
		return name
	}
	switch lower := unicode.ToLower(r); {
	case r >= '0' && r <= '9':
		return "DIGIT " + nth(digits, r-'0')
	case r >= '₀' && r <= '₉':
		return "SUBSCRIPT " + nth(digits, r-'₀')
	case r >= 'A' && r <= 'Z' || r >= 'a' && r <= 'z':
		return letter("LATIN", r, string(unicode.ToUpper(r)))
	case r < 0x3f0 && lower >= 'α' && lower <= 'ω':
		return letter("GREEK", r, nth(greek, lower-'α'))
	case lower >= 'а' && lower <= 'я':
		return letter("CYRILLIC", r, nth(cyrillic, lower-'а'))
	case r >= '！' && r <= '～':
		return "FULLWIDTH " + Name(r-'！'+'!')
	case r >= 'À' && r <= 'ž':
		return accented(r)
	}
	return ""
}

func nth(list string, n rune) string { return strings.ReplaceAll(strings.Fields(list)[n], "_", " ") }

func letter(script string, r rune, name string) string {
	if unicode.IsUpper(r) {
		return script + " CAPITAL LETTER " + name
	}
	return script + " SMALL LETTER " + name
}

func accented(r rune) string {
	parts := []rune(string(norm.NFD.PropertiesString(string(r)).Decomposition()))
	if len(parts) != 2 {
		return ""
	}
	accent := strings.TrimSuffix(strings.TrimPrefix(Name(parts[1]), "COMBINING "), " ACCENT")
	return Name(parts[0]) + " WITH " + accent
}
