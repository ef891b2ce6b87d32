package lab

import (
	"strings"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/tree"
)

// Sample is a set of labelled cases to try a judge on.
type Sample struct {
	Name string `json:"name"`
	// HeldOut asks a page to keep the sample closed until the learner opens it.
	HeldOut bool `json:"held_out"`

	cases []labelled
	ids   map[string]bool
}

// labelled is a case whose label is stated, or else comes from the contract of item.
type labelled struct {
	id string
	Given
	label, item string
}

func (r reader) samples(n *tree.Node) []Sample {
	var samples []Sample
	names := map[string]bool{}
	for _, s := range r.some(n, "samples") {
		if !r.Object(s, "a sample", "name", "held_out", "cases") {
			continue
		}
		sample := Sample{Name: r.name(s, "a sample", "name"), HeldOut: r.Bool(s.Get("held_out"), "held_out"), ids: map[string]bool{}}
		r.once(names, s, "sample", sample.Name)
		for _, c := range r.some(r.Need(s, "a sample", "cases"), "cases") {
			if r.withInputs(c, "a case", "id", "answer", "label") {
				next := r.labelled(c)
				r.once(sample.ids, c, "case", next.id)
				sample.cases = append(sample.cases, next)
			}
		}
		samples = append(samples, sample)
	}
	return samples
}

func (r reader) labelled(n *tree.Node) labelled {
	c := labelled{id: r.name(n, "a case", "id"), Given: r.given(n, "a case")}
	if n.Get("label") != nil {
		c.label = r.verdict(n, "a case", "label")
	} else if c.item = r.lab.itemFor(c.Inputs); c.item == "" {
		r.Fail(n, "no question of the lab has the inputs of the case "+problem.Quote(c.id), `add one under "questions", or give the case a "label"`)
	}
	return c
}

// Sample returns the sample of that name, or the first if name is empty.
func (l *Lab) Sample(name string) (Sample, error) {
	return pick(l.Samples, "sample", name, func(s Sample) string { return s.Name })
}

func pick[T any](list []T, kind, name string, nameOf func(T) string) (none T, err error) {
	var names []string
	for _, item := range list {
		if name == "" || nameOf(item) == name {
			return item, nil
		}
		names = append(names, nameOf(item))
	}
	return none, problem.Problem{Text: "the lab has no " + kind + " " + problem.Quote(name), Hint: "it has " + strings.Join(names, ", ")}
}
