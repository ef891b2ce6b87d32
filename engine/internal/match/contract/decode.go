package contract

import (
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/format/tree"
	"goldspan/engine/internal/match/span"
)

// Keys lists the keys of an item.
var Keys = []string{
	"id", "question", "match", "required", "forbidden", "or", "ordered", "at_least", "whole", "negation",
	"extract", "exact", "hint", "explanation", "examples", "dismissed",
}

// Check compiles a decoded item and adds its faults to d. It returns nil if there are any.
func Check(it Item, d *tree.Decoder) *Contract {
	c, err := Compile(it)
	for _, p := range problem.From(err) {
		// A key that could not be read is reason enough for there being too little to check.
		if !it.misshapen || p.Text != nothingToCheck {
			d.Problems = append(d.Problems, p)
		}
	}
	if it.misshapen {
		return nil
	}
	return c
}

// Decode reads an item's keys. It checks their shapes only; [Check] checks what they say.
func Decode(n *tree.Node, d *tree.Decoder) Item {
	before := len(d.Problems)
	if !d.Object(n, "an item", Keys...) {
		return Item{misshapen: true}
	}
	it := Item{
		Line:        n.Line,
		ID:          d.Text(n.Get("id"), "id"),
		Question:    d.Text(n.Get("question"), "question"),
		Match:       Mode(d.Choice(n.Get("match"), "match", string(Literal), string(Words), string(Loose))),
		Required:    decodeSpans(n.Get("required"), d),
		Forbidden:   decodeSpans(n.Get("forbidden"), d),
		Ordered:     d.Bool(n.Get("ordered"), "ordered"),
		AtLeast:     d.Int(n.Get("at_least"), "at_least", 1),
		Whole:       d.Bool(n.Get("whole"), "whole"),
		Negation:    d.Choice(n.Get("negation"), "negation", "note", Aware),
		Extract:     decodeExtract(n.Get("extract"), d),
		Exact:       d.Words(n.Get("exact"), "exact"),
		Hint:        d.Text(n.Get("hint"), "hint"),
		Explanation: d.Text(n.Get("explanation"), "explanation"),
		Dismissed:   d.Words(n.Get("dismissed"), "dismissed"),
	}
	for _, r := range tree.OneOrMany(n.Get("or")) {
		if d.Object(r, "a rule under or", "required", "forbidden") {
			it.Or = append(it.Or, Rule{decodeSpans(r.Get("required"), d), decodeSpans(r.Get("forbidden"), d), r.Line})
		}
	}
	for _, e := range d.List(n.Get("examples"), "examples") {
		if d.Object(e, "an example", "name", "answer", "expect") {
			it.Examples = append(it.Examples, decodeExample(e, d))
		}
	}
	it.misshapen = len(d.Problems) > before
	return it
}

func decodeExample(n *tree.Node, d *tree.Decoder) Example {
	e := Example{Name: d.Text(n.Get("name"), "name"), Line: n.Line}
	e.Expect = Verdict(d.Choice(d.Need(n, "an example", "expect"), "expect", string(Pass), string(Fail), string(Unknown)))
	if expect := n.Get("expect"); expect != nil && d.Text(expect, "expect") == "" {
		d.Fail(expect, "expect must be pass, fail or unknown, but has no value", "")
	}
	// In YAML a bare null is the word, unless the example is about a missing answer.
	if answer := d.Need(n, "an example", "answer"); answer != nil && (!answer.Is(jsonscan.Null) || answer.Typed && e.Expect != Unknown) {
		e.Answer = new(d.Word(answer, "answer"))
	}
	return e
}

func decodeSpans(n *tree.Node, d *tree.Decoder) []Span {
	var spans []Span
	for _, item := range tree.OneOrMany(n) {
		before := len(d.Problems)
		if s := decodeSpan(item, d); len(d.Problems) == before {
			spans = append(spans, s)
		}
	}
	return spans
}

var spanKinds = []string{"any", "regex", "number", "formula"}

func decodeSpan(n *tree.Node, d *tree.Decoder) Span {
	if n.Kind == jsonscan.Array {
		d.Fail(n, "a span cannot be a list", "for alternatives write {any: [one, other]}")
		return Span{}
	}
	if n.Kind != jsonscan.Object {
		s := span.Text(d.Word(n, "a span"))
		s.Line = n.Line
		return s
	}
	before := len(d.Problems)
	d.Object(n, "a span", "any", "regex", "number", "formula", "tolerance", "unit", "case", "except", "hint")
	kinds := 0
	for _, kind := range spanKinds {
		if n.Get(kind) != nil {
			kinds++
		}
	}
	switch {
	case (kinds == 1 || len(d.Problems) == before) && n.Get("number") == nil && (n.Get("tolerance") != nil || n.Get("unit") != nil):
		d.Fail(n, "tolerance and unit belong to a number span", "give the number, or remove them")
	case kinds > 1 || kinds == 0 && len(d.Problems) == before:
		d.Fail(n, "a span needs exactly one of any, regex, number and formula", "")
	}
	return Span{
		Line:      n.Line,
		Any:       d.Words(n.Get("any"), "an alternative"),
		Regex:     d.Text(n.Get("regex"), "regex"),
		Number:    d.Text(n.Get("number"), "number"),
		Tolerance: d.Text(n.Get("tolerance"), "tolerance"),
		Unit:      d.Words(n.Get("unit"), "unit"),
		Formula:   d.Text(n.Get("formula"), "formula"),
		Case:      d.Bool(n.Get("case"), "case"),
		Except:    d.Words(n.Get("except"), "except"),
		Hint:      d.Text(n.Get("hint"), "hint"),
	}
}
