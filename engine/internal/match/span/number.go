package span

import (
	"bytes"
	"math"
	"strconv"
	"strings"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/match/fold"
	"goldspan/engine/internal/match/quantity"
)

var numberKind = &Kind{
	Key:     "number",
	Options: []string{"tolerance", "unit", "figures"},
	Field:   func(s *Spec) *string { return &s.Number },
	Sample: func(s Spec) string {
		if len(s.Unit) > 0 {
			return s.Number + " " + s.Unit[0]
		}
		return s.Number
	},
	compile: func(s Spec, _ Options) (finder, error) { return newNumber(s) },
}

// numberFinder finds a number by its value, however it is spelled.
type numberFinder struct {
	typed            string
	value, tolerance float64
	// digits is the number written out, if it is one plain token. It tells apart what a float64 cannot.
	digits []byte
	units  []*phrase
}

// IsNumber reports whether text is one number and nothing else.
func IsNumber(text string) bool {
	_, ok := readNumber(fold.NewWords(text, false))
	return ok
}

func readNumber(w *fold.Words) (float64, bool) {
	q, ok := quantity.Next(w, 0)
	alone := q.First == 0 || q.First == 1 && w.Is(0, "+")
	return q.Value, ok && alone && q.Last == w.Len()-1 && !math.IsNaN(q.Value) && !math.IsInf(q.Value, 0)
}

func newNumber(spec Spec) (*numberFinder, error) {
	w := fold.NewWords(spec.Number, false)
	value, ok := readNumber(w)
	if !ok {
		return nil, problem.Problem{Text: "number must be a number, not " + problem.Quote(spec.Number), Hint: "write it as 1.5 or 3/2, with any unit under unit"}
	}
	f := &numberFinder{typed: spec.Number, value: value}
	if w.Len() == 1 {
		f.digits = plainDigits(w.Text(0))
	}
	if spec.Tolerance != "" {
		if f.tolerance, ok = readNumber(fold.NewWords(spec.Tolerance, false)); !ok || f.tolerance < 0 {
			return nil, problem.Problem{Text: "tolerance must be a number of 0 or more, not " + problem.Quote(spec.Tolerance)}
		}
	}
	for _, text := range spec.Unit {
		unit, err := newPhrase(text, spec.Case)
		if err != nil {
			return nil, err
		}
		f.units = append(f.units, unit)
	}
	return f, nil
}

// plainDigits drops the sign and the zeros that change nothing. It is nil for a number with an exponent.
func plainDigits(text []byte) []byte {
	if bytes.IndexByte(text, 'e') >= 0 {
		return nil
	}
	if bytes.IndexByte(text, '.') >= 0 {
		text = bytes.TrimSuffix(bytes.TrimRight(text, "0"), []byte{'.'})
	}
	return bytes.TrimLeft(text, "-0")
}

func (f *numberFinder) identity(keepCase bool) string {
	parts := []string{"number", strconv.FormatFloat(f.value, 'g', -1, 64), string(f.digits), strconv.FormatFloat(f.tolerance, 'g', -1, 64)}
	for _, unit := range f.units {
		parts = append(parts, unit.identity(keepCase))
	}
	return strings.Join(parts, " ")
}

func (f *numberFinder) next(a *Answer, from int) (Range, bool) {
	w := a.Words()
	for q, ok := quantity.Next(w, w.From(from)); ok; q, ok = quantity.Next(w, q.Last+1) {
		last, ok := f.accepts(a, q)
		if scaled := q.Last + 1; !ok && scaled < w.Len() && quantity.Scale(w.Text(scaled)) > 0 {
			last, ok = f.accepts(a, quantity.Quantity{Value: q.Value * quantity.Scale(w.Text(scaled)), First: q.First, Last: scaled})
		}
		if ok && w.Start(q.First) >= from {
			return a.place(q.First, last), true
		}
	}
	return Range{}, false
}

// accepts returns the last token of the number with its unit.
func (f *numberFinder) accepts(a *Answer, q quantity.Quantity) (int, bool) {
	if !f.hasValue(a.Words(), q) {
		return 0, false
	}
	if len(f.units) == 0 {
		return q.Last, true
	}
	return f.unitAfter(a, q.Last)
}

func (f *numberFinder) hasValue(w *fold.Words, q quantity.Quantity) bool {
	// The slack absorbs binary rounding, so that 9.86 is within 0.05 of 9.81.
	slack := 1e-14 * (math.Abs(f.value) + f.tolerance)
	if !(math.Abs(q.Value-f.value) <= f.tolerance+slack) {
		return false
	}
	if f.tolerance > 0 || f.digits == nil || q.First != q.Last {
		return true
	}
	digits := plainDigits(w.Text(q.First))
	return digits == nil || bytes.Equal(digits, f.digits)
}

// unitAfter returns the last token of the longest unit that follows the given token.
func (f *numberFinder) unitAfter(a *Answer, number int) (last int, found bool) {
	w := a.Words()
	if w.Tokens[number+1].Gap&(fold.Stop|fold.Comma|fold.Colon) != 0 {
		return 0, false
	}
	for _, unit := range f.units {
		end := number + unit.words.Len()
		// A slash that follows makes another unit: m/s is not m.
		if unit.at(a, number+1) && !(w.Is(end+1, "/") && w.Tokens[end+1].Gap == 0) {
			last, found = max(last, end), true
		}
	}
	return last, found
}

func (f *numberFinder) remarks(a *Answer, at Range) []Note {
	w := a.Words()
	q, _ := quantity.Next(w, w.From(at.Start))
	number := a.place(q.First, q.Last)
	var causes []string
	switch exact := (&numberFinder{value: f.value}).hasValue(w, q); {
	case !exact && f.hasValue(w, q):
		causes = append(causes, "it is within the tolerance")
	case string(a.text[number.Start:number.End]) != f.typed:
		causes = append(causes, "it is the contract's number in another spelling")
	}
	for _, unit := range f.units {
		if q.Last+1 < w.Len() && unit.at(a, q.Last+1) {
			causes = append(causes, unit.differences(a, a.place(q.Last+1, q.Last+unit.words.Len()), true)...)
			break
		}
	}
	if len(causes) == 0 {
		return nil
	}
	return []Note{forgaveIn(a, at, causes)}
}

func (f *numberFinder) nearMiss(a *Answer) (Note, bool) {
	w := a.Words()
	for q, ok := quantity.Next(w, 0); ok; q, ok = quantity.Next(w, q.Last+1) {
		at := a.place(q.First, q.Last)
		if cause := f.missedBecause(w, q); cause != "" && !a.isClaimed(at) {
			return missedBy(a, at, []string{cause}), true
		}
	}
	return Note{}, false
}

func (f *numberFinder) missedBecause(w *fold.Words, q quantity.Quantity) string {
	negated := q
	negated.Value = -q.Value
	switch {
	case len(f.units) > 0 && f.hasValue(w, q):
		return "the unit that the contract asks for does not follow it"
	case f.value != 0 && f.hasValue(w, negated):
		return "its sign differs"
	case math.Abs(q.Value-f.value) <= max(2*f.tolerance, math.Abs(f.value)/100):
		return "it is outside the tolerance"
	case math.IsNaN(q.Value) && q.Last == q.First+1 && w.Tokens[q.Last].Gap&fold.Comma != 0:
		if v, err := strconv.ParseFloat(string(w.Text(q.First))+"."+string(w.Text(q.Last)), 64); err == nil && f.hasValue(w, quantity.Quantity{Value: v, First: q.First, Last: q.Last}) {
			return "a comma is not read as a decimal point"
		}
	}
	return ""
}

// LastNumber finds the answer's last number. If a span of the set asks for a unit and that unit
// follows the number, the unit is included.
func (set *Set) LastNumber(a *Answer) (Range, bool) {
	w := a.Words()
	var last quantity.Quantity
	found := false
	for q, ok := quantity.Next(w, 0); ok; q, ok = quantity.Next(w, q.Last+1) {
		last, found = q, true
	}
	if !found {
		return Range{}, false
	}
	end := last.Last
	for _, i := range set.rest {
		if f, ok := set.Spans[i].alternatives[0].(*numberFinder); ok {
			if unitEnd, ok := f.unitAfter(a, last.Last); ok {
				end = max(end, unitEnd)
			}
		}
	}
	return a.place(last.First, end), true
}
