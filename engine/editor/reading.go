package editor

import (
	"goldspan/engine/internal/author/probe"
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/tree"
	"goldspan/engine/internal/match/contract"
	"goldspan/engine/internal/match/lang"
	"goldspan/engine/internal/match/span"
	"goldspan/engine/internal/match/value"
)

// Reading is what an author is told under the box of one span.
type Reading struct {
	// Text and TeX show how a value was read.
	Text string `json:"text,omitempty"`
	TeX  string `json:"tex,omitempty"`
	// Problem is why the span is refused. Its column, if it has one, counts the span's characters from 1.
	Problem *problem.Problem `json:"problem,omitempty"`
	// Alternatives is what a text with bars probably means.
	Alternatives []string `json:"alternatives,omitempty"`
}

// ReadSpan reads a span's JSON in a language.
func ReadSpan(data []byte, tag string) (Reading, error) {
	n, err := tree.FromJSON(data, false)
	if err != nil {
		return Reading{}, err
	}
	var d tree.Decoder
	spec := span.Decode(n, &d)
	var reading value.Reading
	if err = d.Problems.Err(); err == nil && len(spec.Trials(lang.For(tag))) > 0 {
		reading, err = value.Read(spec.Kind().Key, spec.Label(), lang.For(tag))
	}
	if err == nil {
		_, err = contract.Compile(contract.Item{Lang: tag, Required: []contract.Span{spec}})
	}
	if problems := problem.From(err); len(problems) > 0 {
		return Reading{Problem: &problems[0]}, nil
	}
	if spec.Kind() == nil {
		return Reading{Alternatives: probe.Alternatives(spec.Label())}, nil
	}
	return Reading{Text: reading.Text, TeX: reading.TeX}, nil
}

// Language is one that the engine has rules for.
type Language struct {
	Tag  string `json:"tag"`
	Name string `json:"name"`
}

// Languages lists them, with their English names.
func Languages() (all []Language) {
	for _, tag := range lang.Tags() {
		all = append(all, Language{tag, lang.Name(tag)})
	}
	return all
}

// CheckLanguage warns of a tag that has no rules.
func CheckLanguage(tag string) problem.List {
	if warning, applies := contract.LanguageWarning(tag, 0); applies {
		return problem.List{warning}
	}
	return problem.List{}
}
