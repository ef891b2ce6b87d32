package span

import (
	"bytes"
	"sort"
	"unicode/utf8"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/match/fold"
	"goldspan/engine/internal/match/value"
)

var formulaKind = &Kind{
	Key:     "formula",
	Field:   func(s *Spec) *string { return &s.Formula },
	Sample:  func(s Spec) string { return s.Formula },
	compile: func(s Spec, _ Options) (finder, error) { return newFormula(s.Formula) },
}

// formulaFinder finds a whole mathematical expression. It keeps case and does no algebra.
type formulaFinder struct {
	typed string
	key   []byte
}

func newFormula(typed string) (*formulaFinder, error) {
	var e expression
	if e.read(fold.NewWords(typed, true)); len(e.key) == 0 {
		return nil, problem.Problem{Text: "the formula " + problem.Quote(typed) + " is blank after folding"}
	}
	return &formulaFinder{typed, e.key}, nil
}

func (a *Answer) expression() *expression {
	if a.needs(formulaView) {
		a.formula.read(a.casedWords())
	}
	return &a.formula
}

func (f *formulaFinder) identity(bool) string { return "formula " + string(f.key) }

func (f *formulaFinder) next(a *Answer, from int) (Range, bool) {
	e, token := a.expression(), int32(a.Words().From(from))
	first := sort.Search(len(e.atoms), func(i int) bool { return e.atoms[i].first >= token })
	for ; first < len(e.atoms); first++ {
		if !bytes.HasPrefix(e.key[e.atoms[first].key:], f.key) {
			continue
		}
		if last, ok := e.endOf(first, len(f.key)); ok && e.isWhole(first, last) {
			return e.place(a, first, last), true
		}
	}
	return Range{}, false
}

func (e *expression) place(a *Answer, first, last int) Range {
	return a.place(int(e.atoms[first].first), int(e.atoms[last].last))
}

// endOf returns the atom at which a key of the given length ends, if it ends with an atom.
func (e *expression) endOf(first, length int) (int, bool) {
	end := int(e.atoms[first].key) + length
	next := sort.Search(len(e.atoms), func(i int) bool { return int(e.atoms[i].key) >= end })
	return next - 1, end == len(e.key) || next < len(e.atoms) && int(e.atoms[next].key) == end
}

// isWhole reports whether atoms first to last are not part of a larger expression.
// Prose, a comma and a relation such as = end an expression; plain brackets around it change nothing.
func (e *expression) isWhole(first, last int) bool {
	for depth := 0; depth < 8 && e.is(first-1, "(") && e.is(last+1, ")"); depth++ {
		first, last = first-1, last+1
	}
	if e.is(first-1, "(") && !e.atoms[first-1].spaced && e.isOperand(first-2) && !e.atoms[first-1].apart {
		return false
	}
	return !e.continues(first, -1) && !e.continues(last, 1)
}

// continues reports whether the expression goes on past the atom at its edge, in a direction.
func (e *expression) continues(edge, direction int) bool {
	n := edge + direction
	if n < 0 || n >= len(e.atoms) {
		return false
	}
	between, text := e.atoms[max(edge, n)], e.text(n)
	switch {
	case between.apart || e.atoms[n].kind == fold.Glyph:
		return false
	case between.starred:
		return e.isOperand(n) || e.is(n, "(") || e.is(n, ")")
	case e.is(n, "^"), e.is(n, "!") && direction > 0 && !e.is(n+1, "="):
		return true
	case e.is(n, "*"):
		return !between.spaced
	case len(text) == 1 && bytes.ContainsAny(text, "+-/"):
		unary := direction < 0 && !between.spaced && (n == 0 || e.atoms[n].spaced || e.is(n-1, "="))
		return unary || e.isOperand(n+direction) || e.is(n+direction, "(") && direction > 0 || e.is(n+direction, ")") && direction < 0
	case e.atoms[n].kind == fold.Symbol:
		return !between.spaced && (direction > 0 && e.is(n, "(") || direction < 0 && e.is(n, ")"))
	case !between.spaced:
		return true
	}
	// Across a space, only a function or a variable beside a variable is read as a product.
	variable := e.atoms[edge].kind != fold.Symbol && !e.is(edge+1, "(")
	return isListed(string(text), functions) && variable || variable && e.isOperand(n) && (direction < 0 || e.atoms[n].kind == fold.Word) &&
		!isListed(string(text), shortWords) && e.atoms[edge].kind+e.atoms[n].kind != 2*fold.Number
}

const (
	functions  = " log ln lg exp sin cos tan sqrt min max "
	shortWords = " a A I is in of to it so or as at be by if on we no an It So If In "
)

func (e *expression) is(i int, text string) bool {
	return i >= 0 && i < len(e.atoms) && string(e.text(i)) == text
}

// isOperand tells a number, a variable or a function from a word of prose.
func (e *expression) isOperand(i int) bool {
	if i < 0 || i >= len(e.atoms) {
		return false
	}
	text := e.text(i)
	switch e.atoms[i].kind {
	case fold.Number:
		return true
	case fold.Word:
		return utf8.RuneCount(text) <= 2 && (len(text) == 1 || !isListed(string(text), shortWords)) || isListed(string(text), functions) ||
			bytes.Contains(text, []byte("log")) && len(text) <= 5 || e.is(i+1, "(") && !e.atoms[i+1].spaced
	}
	return false
}

func (f *formulaFinder) remarks(a *Answer, at Range) []Note {
	if string(a.text[at.Start:at.End]) == f.typed {
		return nil
	}
	return []Note{forgaveIn(a, at, []string{"it is the contract's formula in other spacing or notation"}).because(Spacing)}
}

func (f *formulaFinder) nearMiss(a *Answer) (Note, bool) {
	e := a.expression()
	for first, start := range e.atoms {
		rest := e.key[start.key:]
		if len(rest) < len(f.key) || !bytes.EqualFold(rest[:len(f.key)], f.key) {
			continue
		}
		if last, ok := e.endOf(first, len(f.key)); ok {
			why, cause := "it is only part of a larger expression", value.Part
			if !bytes.HasPrefix(rest, f.key) {
				why, cause = "case counts in a formula", Case
			}
			return missedBy(a, e.place(a, first, last), []string{why}).because(cause), true
		}
	}
	return Note{}, false
}
