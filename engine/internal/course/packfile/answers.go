package packfile

import (
	"slices"
	"strings"

	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/format/tree"
	"goldspan/engine/internal/match/choice"
	"goldspan/engine/internal/match/span"
)

var yes = tree.Node{Kind: jsonscan.Bool, Text: "true"}

// gatherChoices marks as correct the options that start with * or that the right answer names.
func (r row) gatherChoices() {
	options := append(r["choices"], r[oneChoice]...)
	if len(options) == 0 {
		return
	}
	right := make([]bool, len(options))
	named := func(name string) int {
		i := slices.IndexFunc(options, func(o *tree.Node) bool { return o.Text == name })
		for j := 0; i < 0 && j < len(options); j++ {
			if strings.EqualFold(options[j].Text, name) {
				i = j
			}
		}
		for j := 0; i < 0 && j < len(options); j++ {
			if strings.EqualFold(choice.Letter(j), strings.Trim(name, "().")) {
				i = j
			}
		}
		return i
	}
	for _, answer := range r[rightAnswer] {
		names := []string{answer.Text}
		if named(answer.Text) < 0 {
			names = split(answer.Text, "\n;,|")
		}
		// One name that fits no option leaves none marked, which the pack's checks then refuse.
		if !slices.ContainsFunc(names, func(name string) bool { return named(name) < 0 }) {
			for _, name := range names {
				right[named(name)] = true
			}
		}
	}
	for i, option := range options {
		if starred, is := strings.CutPrefix(option.Text, "*"); is && len(r[rightAnswer]) == 0 && !strings.HasSuffix(option.Text, "*") {
			option, right[i] = text(strings.TrimSpace(starred)), true
		}
		if right[i] {
			options[i] = object(member("text", option), member("correct", new(yes)))
		}
	}
	r["choices"], r[rightAnswer] = options, nil
}

// gatherAnswer makes the right answer a required span, or an example where the row has spans of its own.
func (r row) gatherAnswer() {
	var given []*tree.Node
	for _, cell := range r[rightAnswer] {
		if cell.Kind == jsonscan.Object {
			given = append(given, cell)
		} else {
			given = append(given, texts(alternativesIn(cell.Text))...)
		}
	}
	switch {
	case len(given) == 0:
	case len(r["required"])+len(r["exact"]) > 0 || slices.ContainsFunc(kindKeys, func(key string) bool { return len(r[key]) > 0 }):
		r[passExample] = append(r[passExample], given...)
	default:
		r["required"], r[alternatives] = given[:1:1], append(given[1:], r[alternatives]...)
	}
}

// gatherSpans turns the columns that are kinds of span into required spans, each with the options that it takes.
func (r row) gatherSpans() {
	unclaimed := func(key string) bool {
		return len(r[key]) > 0 && !slices.ContainsFunc(span.Kinds, func(k *span.Kind) bool { return len(r[k.Key]) > 0 && k.Takes(key) })
	}
	// A lone answer beside a tolerance, a unit or a form is of the first kind that takes them all.
	if options := slices.DeleteFunc(slices.Clone(optionKeys), func(key string) bool { return !unclaimed(key) }); len(options) > 0 {
		fits := slices.IndexFunc(span.Kinds, func(k *span.Kind) bool {
			return len(r[k.Key]) == 0 && !slices.ContainsFunc(options, func(key string) bool { return !k.Takes(key) })
		})
		if fits >= 0 && len(r["required"]) == 1 {
			r["required"][0].Text = withDecimalPoint(r["required"][0].Text)
			r[span.Kinds[fits].Key], r["required"] = r["required"], nil
		} else {
			r["required"] = append(r["required"], r.spanOf(options))
		}
	}
	for _, k := range span.Kinds {
		if len(r[k.Key]) > 0 {
			r["required"] = append(r["required"], r.spanOf(append([]string{k.Key}, k.Options...)))
		}
	}
}

func (r row) spanOf(keys []string) *tree.Node {
	s := object()
	for _, key := range keys {
		if values := r[key]; key == "unit" && len(values) > 0 {
			s.Members = append(s.Members, member(key, list(values...)))
		} else if len(values) > 0 {
			s.Members = append(s.Members, member(key, values[0]))
		}
	}
	return s
}

// gatherAlternatives adds them to the row's one text, or else makes each a rule of its own.
func (r row) gatherAlternatives() {
	others, spans := r[alternatives], r["required"]
	switch {
	case len(others) == 0:
	case len(r["exact"]) > 0:
		r["exact"] = append(r["exact"], others...)
	case len(spans) == 1 && spans[0].Kind != jsonscan.Object:
		spans[0] = object(member("any", list(append(spans[:1:1], others...)...)))
	case len(spans) == 1 && spans[0].Get("any").Is(jsonscan.Array):
		spans[0].Get("any").Items = append(spans[0].Get("any").Items, others...)
	default:
		r["or"] = append(r["or"], object(member("required", list(r.cased(object(member("any", list(others...))))))))
	}
	for i, s := range spans {
		spans[i] = r.cased(s)
	}
}

// cased gives a required span the row's setting for case.
func (r row) cased(s *tree.Node) *tree.Node {
	if len(r["case"]) == 0 || r["case"][0].Text == "false" {
		return s
	}
	if s.Kind != jsonscan.Object {
		s = object(member("any", list(s)))
	}
	if s.Get("case") == nil {
		s.Members = append(s.Members, member("case", r["case"][0]))
	}
	return s
}

func (r row) gatherExamples() {
	for _, key := range []string{passExample, failExample} {
		verdict, _, _ := strings.Cut(key, " ")
		for _, answer := range r[key] {
			r["examples"] = append(r["examples"], object(member("answer", answer), member("expect", text(verdict))))
		}
	}
}
