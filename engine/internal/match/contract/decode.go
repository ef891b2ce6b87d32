package contract

import (
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/format/tree"
	"goldspan/engine/internal/match/span"
)

// Keys lists the keys of an item.
var Keys = []string{
	"id", "question", "lang", "match", "required", "forbidden", "or", "choices", "multiple", "parts", "points",
	"ordered", "at_least", "whole", "only", "typos", "forms", "accents", "negation",
	"extract", "exact", "hint", "explanation", "examples", "dismissed",
}

// Check compiles a decoded item and adds its faults to d. It returns nil if there are any.
func Check(it Item, d *tree.Decoder) *Contract {
	c, err := Compile(it)
	for _, p := range problem.From(err) {
		// A key that could not be read is reason enough for there being too little to check.
		if !it.misshapen || p.Code != NothingToCheck {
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
		Lang:        d.Text(n.Get("lang"), "lang"),
		Typos:       d.Int(n.Get("typos"), "typos", 0),
		Forms:       d.Bool(n.Get("forms"), "forms"),
		Accents:     d.Choice(n.Get("accents"), "accents", "ignore", KeepAccents),
		Only:        d.Bool(n.Get("only"), "only"),
		Choices:     decodeChoices(n.Get("choices"), d),
		Multiple:    d.Bool(n.Get("multiple"), "multiple"),
		Points:      d.Number(n.Get("points"), "points"),
		Exact:       d.Words(n.Get("exact"), "exact"),
		Hint:        d.Text(n.Get("hint"), "hint"),
		Explanation: d.Text(n.Get("explanation"), "explanation"),
		Dismissed:   d.Words(n.Get("dismissed"), "dismissed"),
	}
	for _, r := range tree.OneOrMany(n.Get("or")) {
		if d.Object(r, "a rule under or", "required", "forbidden", "credit", "hint") {
			it.Or = append(it.Or, decodeRule(r, d))
		}
	}
	if points := n.Get("points"); points != nil && it.Points == 0 && len(d.Problems) == before {
		d.Fail(points, "points must be more than 0", "")
	}
	for _, part := range d.List(n.Get("parts"), "parts") {
		it.Parts = append(it.Parts, Decode(part, d))
	}
	for _, e := range d.List(n.Get("examples"), "examples") {
		if d.Object(e, "an example", "name", "answer", "expect") {
			it.Examples = append(it.Examples, decodeExample(e, d, len(it.Parts) > 0))
		}
	}
	it.misshapen = len(d.Problems) > before
	return it
}

func decodeRule(n *tree.Node, d *tree.Decoder) Rule {
	r := Rule{Required: decodeSpans(n.Get("required"), d), Forbidden: decodeSpans(n.Get("forbidden"), d), Line: n.Line}
	if r.Hint = d.Text(n.Get("hint"), "hint"); n.Get("credit") != nil {
		r.Credit = new(d.Number(n.Get("credit"), "credit"))
	}
	return r
}

func decodeExample(n *tree.Node, d *tree.Decoder, takesList bool) Example {
	e := Example{Name: d.Text(n.Get("name"), "name"), Line: n.Line}
	e.Expect = Verdict(d.Choice(d.Need(n, "an example", "expect"), "expect", string(Pass), string(Fail), string(Unknown)))
	if expect := n.Get("expect"); expect != nil && d.Text(expect, "expect") == "" {
		d.Fail(expect, "expect must be pass, fail or unknown, but has no value", "")
	}
	// In YAML a bare null is the word, unless the example is about a missing answer.
	answer := d.Need(n, "an example", "answer")
	if answer.Is(jsonscan.Array) && takesList {
		list := []byte{'['}
		for _, text := range d.Words(answer, "answer") {
			list = jsonscan.AppendString(jsonscan.Comma(list), text)
		}
		e.Answer = new(string(list) + "]")
	} else if answer != nil && (!answer.Is(jsonscan.Null) || answer.Typed && e.Expect != Unknown) {
		e.Answer = new(d.Word(answer, "answer"))
	}
	return e
}

func decodeSpans(n *tree.Node, d *tree.Decoder) []Span {
	var spans []Span
	for _, item := range tree.OneOrMany(n) {
		before := len(d.Problems)
		if s := span.Decode(item, d); len(d.Problems) == before {
			spans = append(spans, s)
		}
	}
	return spans
}
