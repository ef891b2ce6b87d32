package loose

import "strings"

// likeness is how a term of the answer stands for a term of the span.
type likeness uint8

const (
	unlike likeness = iota
	same
	otherForm
	otherNumeral
	sameDate
	// lessExact is a date that stops at the year or the month.
	lessExact
	typo
	otherSpacing
	// shortName is an initial, or a given name cut short. It counts only beside a fuller match.
	shortName
	acronym
)

func compare(have, want *term) likeness {
	switch want.kind {
	case word:
		return compareWords(have, want)
	case number:
		if have.kind == number && sameNumber(have, want) {
			return otherNumeral
		}
		if have.kind == date && want.form == cardinal && want.value == float64(have.date.year) && want.value > 0 {
			return same
		}
	case date:
		return compareDates(have, want)
	case negation:
		if have.kind == negation {
			return otherForm
		}
	case initial:
		if have.kind == word && have.text[0] == want.text[0] {
			return shortName
		}
		fallthrough
	case label:
		if have.text == want.text {
			return same
		}
	}
	return unlike
}

func compareWords(have, want *term) likeness {
	switch {
	case have.text == "" || have.text[0] != want.text[0]:
		return unlike
	case have.text == want.text:
		return same
	case have.kind == initial && want.capital:
		return shortName
	case have.kind != word:
		return unlike
	case have.stem == want.stem, have.stem == want.text, have.text == want.stem, isExtended(have.stem, want.stem), want.capital && isDerived(have.text, want.text):
		return otherForm
	case IsTypo(have.text, want.text) && !areOpposed(have.stem, want.stem):
		return typo
	case want.capital && len(have.text) > 2 && len(want.text) > 2 && have.text[:3] == want.text[:3]:
		return shortName
	}
	return unlike
}

// joins reports whether one word is two others written without a space: "heartbeat" and "heart beat".
func joins(one, first, second *term) bool {
	if one.kind != word || second.link != tight || first.text == "" || second.text == "" {
		return false
	}
	rest, ok := strings.CutPrefix(one.text, first.text)
	return ok && strings.TrimSuffix(rest, "s") == strings.TrimSuffix(second.text, "s")
}

const longestAcronym = 6

// spelledOut returns how many terms, from the first on, the acronym stands for, or 0.
// They are its letters one by one, as in U.S.A., or words with capitals.
func spelledOut(short *term, terms []term) int {
	size := len(short.text)
	if short.kind != word || size < 2 || size > longestAcronym || size > len(terms) {
		return 0
	}
	for i := range size {
		x := &terms[i]
		if x.text == "" || x.text[0] != short.text[i] || i > 0 && x.link > afterFiller && x.link != afterAnd ||
			len(x.text) > 1 && !(short.upper && (x.capital || size > 2)) {
			return 0
		}
	}
	return size
}

// areInitials reports whether the terms begin with a dotted letter for each word of the span: U.S.
func areInitials(terms, wants []term) bool {
	if len(wants) < 2 || len(wants) > min(len(terms), longestAcronym) || len(terms) > len(wants) && terms[len(wants)].kind == initial {
		return false
	}
	for i := range wants {
		if terms[i].kind != initial || !strings.HasPrefix(wants[i].text, terms[i].text) {
			return false
		}
	}
	return true
}
