package lab

import (
	"encoding/json"
	"slices"
	"strings"
	"unicode"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/course/script"
	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/format/tree"
)

// reserved are the keys that stand beside the inputs in a case.
var reserved = []string{"id", "item", "answer", "expect", "why", "skip", "label", "verdict", "reason"}

// reader decodes the parts of one lab.
type reader struct {
	*tree.Decoder
	lab *Lab
}

// Read decodes a pack's lab and adds its faults to d. items are the ids of the pack's items.
func Read(d *tree.Decoder, n *tree.Node, items []string) *Lab {
	if !d.Object(n, "the lab", "inputs", "questions", "starter", "reference", "checks", "samples", "replays",
		"calibration", "runs", "workspace", "changes", "gate") {
		return nil
	}
	l := &Lab{source: n}
	r := reader{d, l}
	l.Inputs = r.inputNames(n.Get("inputs"))
	l.questions = r.questions(n.Get("questions"), items)
	l.Starter = d.Text(n.Get("starter"), "starter")
	l.Reference = r.reference(n.Get("reference"))
	l.checks = r.checks(n.Get("checks"))
	l.Samples = r.samples(n.Get("samples"))
	l.replays = r.replays(n.Get("replays"))
	l.example = r.example(n.Get("calibration"))
	l.gate = r.gate(n.Get("gate"))
	l.table = r.table(n)
	return l
}

func (r reader) inputNames(n *tree.Node) []string {
	var names []string
	for _, name := range r.Words(n, "an input") {
		switch {
		case !isIdentifier(name):
			r.Fail(n, "the input "+problem.Quote(name)+" cannot name a parameter", "use letters, digits and _")
		case slices.Contains(reserved, name) || slices.Contains(names, name):
			r.Fail(n, "the name "+problem.Quote(name)+" is taken", "give the input another")
		default:
			names = append(names, name)
		}
	}
	return names
}

func isIdentifier(name string) bool {
	rest := strings.TrimLeftFunc(name, func(c rune) bool { return c == '_' || unicode.IsLetter(c) || unicode.IsDigit(c) })
	return name != "" && rest == "" && !unicode.IsDigit(rune(name[0]))
}

// reference must compile. A starter need not: mending it may be the exercise.
func (r reader) reference(n *tree.Node) string {
	source := r.Text(n, "reference")
	if n != nil {
		for _, p := range problem.From(script.Check(source, r.lab.Params())) {
			r.Fail(n, "in the reference scorer, "+p.Error(), "")
		}
	}
	return source
}

func (r reader) questions(n *tree.Node, items []string) []question {
	var questions []question
	for _, q := range r.List(n, "questions") {
		if !r.withInputs(q, "a question of the lab", "item") {
			continue
		}
		item := r.Text(r.Need(q, "a question of the lab", "item"), "item")
		if q.Get("item") != nil && !slices.Contains(items, item) {
			r.Fail(q, "the pack has no item "+problem.Quote(item), problem.DidYouMean(item, items))
		}
		inputs := r.inputs(q, "a question of the lab")
		if slices.ContainsFunc(questions, func(q question) bool { return q.inputs.equal(inputs) }) {
			r.Fail(q, "two questions of the lab have the same inputs", "add an input that tells them apart")
		}
		questions = append(questions, question{item, inputs})
	}
	return questions
}

// some reads a list that may be absent but not empty, since nothing to check would pass anything.
func (r reader) some(n *tree.Node, what string) []*tree.Node {
	items := r.List(n, what)
	if len(items) == 0 && (n.Is(jsonscan.Array) || n.Is(jsonscan.Null)) {
		r.Fail(n, what+" must not be empty", "")
	}
	return items
}

// members reads an object whose keys are the author's own.
func (r reader) members(n *tree.Node, what string) []tree.Member {
	if n == nil {
		return nil
	}
	if n.Kind != jsonscan.Object {
		r.Fail(n, what+" must be an object with keys, not "+n.Kind.String(), "")
	}
	seen := map[string]bool{}
	for _, m := range n.Members {
		r.once(seen, m.Value, "key", m.Key)
	}
	return n.Members
}

// withInputs reports whether n is an object that holds only the lab's inputs and keys.
func (r reader) withInputs(n *tree.Node, what string, keys ...string) bool {
	return r.Object(n, what, slices.Concat(r.lab.Inputs, keys)...)
}

func (r reader) inputs(n *tree.Node, what string) Inputs {
	inputs := Inputs{}
	for _, name := range r.lab.Inputs {
		inputs[name] = asJSON(r.Need(n, what, name))
	}
	return inputs
}

func (r reader) given(n *tree.Node, what string) Given {
	return Given{r.inputs(n, what), asJSON(n.Get("answer"))}
}

// name reads text that must be present and not blank.
func (r reader) name(n *tree.Node, what, key string) string {
	before := len(r.Problems)
	text := r.Text(r.Need(n, what, key), key)
	if text == "" && len(r.Problems) == before {
		r.Fail(n, "the "+key+" of "+what+" is blank", "")
	}
	return text
}

func (r reader) verdict(n *tree.Node, what, key string) string {
	if r.name(n, what, key) == "" {
		return ""
	}
	return r.Choice(n.Get(key), key, pass, fail, unknown)
}

// once adds a problem if name has been seen before.
func (r reader) once(seen map[string]bool, n *tree.Node, kind, name string) {
	if seen[name] && name != "" {
		r.Fail(n, "the "+kind+" "+problem.Quote(name)+" is duplicated", "keep one")
	}
	seen[name] = true
}

// asJSON gives one spelling to each string, so that values can be compared as bytes.
func asJSON(n *tree.Node) json.RawMessage {
	data, _ := n.MarshalJSON() // never fails
	return data
}
