package span

import (
	"goldspan/engine/internal/match/value"
	"goldspan/engine/internal/match/value/equal"
)

// The codes of the notes that show how a value was read, and where it differs from the right one.
const (
	ReadAs  = "read_as"
	Differs = "differs"
)

// missWords says for each cause why a value does not count.
var missWords = map[string]string{
	value.Bound:                 "is a bound, and not the value itself",
	value.Part:                  "has the value only as a part of a larger one",
	value.Sign:                  "has the wrong sign",
	value.FiguresFew:            "has too few significant figures",
	value.FiguresMany:           "has too many significant figures",
	value.Unworked:              "is not worked out to a number",
	value.Unconverted:           "is right, but not in the unit that is asked for",
	value.Tolerance:             "is close, but not close enough",
	value.Comma:                 "does not count: a comma is not read as a decimal point here",
	value.Case:                  "would be right with its letters in another case",
	value.Label:                 "has the right number, with other words after it",
	equal.UnitWrong:             "has the right number, but the wrong unit",
	equal.UnitMissing:           "has the right number, but no unit",
	equal.Rounding:              "is rounded, and the exact value is asked for",
	equal.GrowthSymbol:          "grows at the right rate, but is not the kind of bound that is asked for",
	equal.TooBig:                "is too large, too deep or too finely balanced to be worked out",
	"form_" + equal.Expanded:    "is equal, but not expanded",
	"form_" + equal.Factored:    "is equal, but not fully factored",
	"form_" + equal.LowestTerms: "is equal, but not a fraction in lowest terms",
}

var forgivenWords = map[string]string{
	equal.WithinTolerance: "it is within the tolerance",
	equal.Domain:          "it is equal wherever both are real, which is not everywhere",
	equal.Rounding:        "one of the two values is the other, rounded",
	equal.UnitMissing:     "it leaves out the unit",
	value.Spelling:        "it is the same number in another spelling",
	value.Converted:       "it is the same quantity in another unit",
}

func (f *valueFinder) forgiven(a *Answer, at Range) string {
	hit, _ := f.hitFrom(a, at.Start)
	return f.searchIn(a).Forgiven(hit)
}

func (f *valueFinder) remarks(a *Answer, at Range) []Note {
	if cause := f.forgiven(a, at); cause != "" {
		return []Note{forgaveIn(a, at, []string{forgivenWords[cause]}).because(cause)}
	}
	return nil
}

func (f *valueFinder) isPartial(a *Answer, at Range) bool {
	if !f.MayForgive() {
		return false
	}
	cause := f.forgiven(a, at)
	return cause == equal.Domain || cause == equal.Rounding && f.Figures == 0
}

func (f *valueFinder) nearMiss(a *Answer) (Note, bool) {
	r, ok := f.searchIn(a).Miss()
	n := Note{Code: NearMiss, Cause: r.Cause, Range: Range{r.Start, r.End}}
	switch {
	// A learner is not told what comes close to a wrong answer.
	case !ok || f.forbidden || a.isClaimed(n.Range) && r.Cause != value.Hedged:
		return n, false
	case r.Cause == value.Hedged:
		n.Code, n.Text = Hedged, a.quote(n.Range)+" offers more than one value, so none of them counts."
	case r.Cause == value.Unreadable:
		n.Text = a.quote(n.Range) + " cannot be read: " + r.Detail + "."
	default:
		n.Text = a.quote(n.Range) + " " + missWords[r.Cause] + "."
	}
	return n, true
}

func (f *valueFinder) isClose(a *Answer) bool { return f.searchIn(a).IsClose() }

// ValueNotes says how the answer's value was read and, for a wrong expression, where it differs. It is for a required span.
func (s *Span) ValueNotes(a *Answer) (notes []Note) {
	f, ok := s.alternatives[0].(*valueFinder)
	if !ok {
		return nil
	}
	hits := f.hits(a)
	shown, ok := f.searchIn(a).Show(hits)
	at := Range{shown.Start, shown.End}
	if !ok || len(hits) == 0 && a.isClaimed(at) || f.Kind != value.Math && shown.Text == string(a.text[at.Start:at.End]) {
		return nil
	}
	notes = append(notes, Note{Code: ReadAs, Cause: "read", Range: at, Minor: true, TeX: shown.TeX,
		Text: a.quote(at) + " was read as " + shown.Text + "."})
	if shown.Witness != "" {
		notes = append(notes, Note{Code: Differs, Cause: "witness", Range: at, Spoiler: true, Text: "It is not equal: " + shown.Witness + "."})
	}
	return notes
}
