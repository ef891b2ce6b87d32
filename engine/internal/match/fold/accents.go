package fold

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// SameAccents reports whether two stretches had the same accents before they were folded. If they are
// spelled differently, the letters that they start and end with in common are compared, but for the
// two before the difference: an ending may move an accent there, as in canción and canciones.
func SameAccents(x *Words, xs Stretch, y *Words, ys Stretch) bool {
	a, b := x.SolidRun(xs), y.SolidRun(ys)
	head, tail := 0, 0
	for head < min(len(a), len(b)) && a[head] == b[head] {
		head++
	}
	for head+tail < min(len(a), len(b)) && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	if head < max(len(a), len(b)) {
		head -= 2
	}
	agree := func(i, j int) bool { return x.accentAt(xs, i) == y.accentAt(ys, j) }
	for i := range head {
		if !agree(i, i) {
			return false
		}
	}
	for i := range tail {
		if !agree(len(a)-1-i, len(b)-1-i) {
			return false
		}
	}
	return true
}

// accentAt sums the marks that were dropped from the letter at an offset in a stretch's solid text.
func (w *Words) accentAt(s Stretch, offset int) (marks rune) {
	if !w.mapped {
		return 0
	}
	i := s.First
	for offset += w.SolidAt(i); w.SolidAt(i+1) <= offset; {
		i++
	}
	t := w.Tokens[i]
	at := int(t.start) + offset - w.SolidAt(i)
	if t.Kind != Word || at >= int(t.end) || at > 0 && w.buffer.origin[at] == w.buffer.origin[at-1] {
		return 0
	}
	source := w.source[w.buffer.origin[at]:]
	base, size := utf8.DecodeRune(source)
	if len(letterWithoutStroke(base)) == 1 {
		marks = unicode.ToLower(base)
	}
	parts := norm.NFD.Properties(source).Decomposition()
	if len(parts) > 0 {
		var n int
		base, n = utf8.DecodeRune(parts)
		parts = parts[n:]
	}
	return marks + w.sumMarks(base, parts) + w.sumMarks(base, source[size:])
}

// sumMarks adds up the combining marks that text starts with, but for those that make a letter of the language.
func (w *Words) sumMarks(base rune, text []byte) (sum rune) {
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		if r < 0x300 || !unicode.Is(unicode.Mn, r) {
			break
		}
		if _, _, isLetter := w.Rules.letterOf(base, r); !isLetter {
			sum += r
		}
		text = text[size:]
	}
	return sum
}

// Accents is a text that is equal for two texts with the same letters if they had the same accents.
func (w *Words) Accents() string {
	var accents []rune
	for i := range w.Len() {
		for offset := range len(w.Text(i)) {
			if marks := w.accentAt(Stretch{i, i}, offset); marks != 0 {
				accents = append(accents, rune(w.SolidAt(i)+offset), marks)
			}
		}
	}
	return string(accents)
}
