package span

import (
	"slices"
	"strings"

	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/format/tree"
)

var (
	kindKeys, optionKeys = listKeys()
	// Keys lists the keys of a span.
	Keys = slices.Concat(kindKeys, optionKeys, []string{"case", "except", "hint"})
)

func listKeys() (kinds, options []string) {
	kinds = []string{"any"}
	for _, k := range Kinds {
		kinds = append(kinds, k.Key)
		for _, option := range k.Options {
			if !slices.Contains(options, option) {
				options = append(options, option)
			}
		}
	}
	return kinds, options
}

// Decode reads a span's keys. It checks their shapes only; [Compile] checks what they say.
func Decode(n *tree.Node, d *tree.Decoder) Spec {
	if n.Kind == jsonscan.Array {
		d.Fail(n, "a span cannot be a list", "for alternatives write {any: [one, other]}")
		return Spec{}
	}
	if n.Kind != jsonscan.Object {
		return Spec{Any: []string{d.Word(n, "a span")}, Line: n.Line}
	}
	before := len(d.Problems)
	d.Object(n, "a span", Keys...)
	checkKind(n, d, len(d.Problems) == before)
	s := Spec{
		Line:      n.Line,
		Any:       d.Words(n.Get("any"), "an alternative"),
		Tolerance: d.Text(n.Get("tolerance"), "tolerance"),
		Unit:      d.Words(n.Get("unit"), "unit"),
		Figures:   d.Int(n.Get("figures"), "figures", 1),
		Form:      d.Choice(n.Get("form"), "form", Forms...),
		Case:      d.Bool(n.Get("case"), "case"),
		Except:    d.Words(n.Get("except"), "except"),
		Hint:      d.Text(n.Get("hint"), "hint"),
	}
	for _, k := range Kinds {
		*k.Field(&s) = d.Text(n.Get(k.Key), k.Key)
	}
	return s
}

// checkKind asks for one kind, and only its own options. A mistyped key may be the kind that is missing.
func checkKind(n *tree.Node, d *tree.Decoder, keysKnown bool) {
	isAbsent := func(key string) bool { return n.Get(key) == nil }
	given := slices.DeleteFunc(slices.Clone(kindKeys), isAbsent)
	if len(given) == 0 && !keysKnown {
		return
	}
	for _, option := range slices.DeleteFunc(slices.Clone(optionKeys), isAbsent) {
		var takers []string
		for _, k := range Kinds {
			if k.Takes(option) {
				takers = append(takers, k.Key)
			}
		}
		if len(given) <= 1 && !slices.ContainsFunc(takers, func(key string) bool { return !isAbsent(key) }) {
			d.Fail(n, option+" belongs to a "+strings.Join(takers, " or ")+" span", "give the "+takers[0]+", or remove "+option)
			return
		}
	}
	if len(given) != 1 {
		d.Fail(n, "a span needs exactly one of "+strings.Join(kindKeys, ", "), "")
	}
}
