package pack

import (
	"strconv"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/tree"
	"goldspan/engine/internal/match/contract"
)

// Step is one page of a lesson: Markdown text, and at most one of the activities Predict, Try and Lab.
type Step struct {
	ID    string `json:"id"`
	Title string `json:"title,omitempty"`
	Text  string `json:"text,omitempty"`
	// Predict names an item; the learner predicts the verdict on each of its examples.
	Predict string `json:"predict,omitempty"`
	Try     *Try   `json:"try,omitempty"`
	// Lab names an exercise of the pack's lab.
	Lab string `json:"lab,omitempty"`
	// After is Markdown that shows once the activity is done.
	After string `json:"after,omitempty"`
}

// Try is one answer box with graders side by side. Its goal is met when each gives the verdict wanted of it.
type Try struct {
	// Start is what the box holds at first, and Solution an answer that meets the goal.
	Start    string   `json:"start,omitempty"`
	Solution string   `json:"solution,omitempty"`
	Graders  []Grader `json:"graders"`

	line int
}

// Grader is one of the pack's items, or a contract of its own.
type Grader struct {
	Label    string           `json:"label"`
	Item     string           `json:"item,omitempty"`
	Contract *contract.Item   `json:"contract,omitempty"`
	Want     contract.Verdict `json:"want,omitempty"`

	compiled *contract.Contract
}

func (p *Pack) readLesson(nodes []*tree.Node, d *tree.Decoder) {
	seen := map[string]bool{}
	for i, n := range nodes {
		if !d.Object(n, "a lesson step", "id", "title", "text", "predict", "try", "lab", "after") {
			continue
		}
		step := p.readStep(n, d)
		if step.ID == "" {
			step.ID = "step-" + strconv.Itoa(i+1)
		}
		if seen[step.ID] {
			d.Fail(n, "duplicate step id "+problem.Quote(step.ID), "give each step its own id")
		}
		seen[step.ID] = true
		p.Lesson = append(p.Lesson, step)
	}
}

func (p *Pack) readStep(n *tree.Node, d *tree.Decoder) Step {
	step := Step{
		ID:    d.Text(n.Get("id"), "id"),
		Title: d.Text(n.Get("title"), "title"),
		Text:  d.Text(n.Get("text"), "text"),
		After: d.Text(n.Get("after"), "after"),
		Try:   p.readTry(n.Get("try"), d),
		Lab:   d.Text(n.Get("lab"), "lab"),
	}
	var c *contract.Contract
	if step.Predict, c = p.readItemID(n.Get("predict"), d); c != nil && len(c.Item().Examples) == 0 {
		d.Fail(n.Get("predict"), "the item "+problem.Quote(step.Predict)+" has no examples to predict", "")
	}
	if step.Lab != "" {
		for _, fault := range problem.From(p.Lab.Supports(step.Lab)) {
			d.Fail(n.Get("lab"), fault.Text, fault.Hint)
		}
	}
	if step.Predict != "" && (step.Try != nil || step.Lab != "") || step.Try != nil && step.Lab != "" {
		d.Fail(n, "a step has at most one of predict, try and lab", "split it in two")
	}
	return step
}

func (p *Pack) readItemID(n *tree.Node, d *tree.Decoder) (string, *contract.Contract) {
	id := d.Text(n, "an item's id")
	c, known := p.contracts[id]
	if n != nil && !known {
		d.Fail(n, "the pack has no item "+problem.Quote(id), problem.DidYouMean(id, p.IDs()))
	}
	return id, c
}

func (p *Pack) readTry(n *tree.Node, d *tree.Decoder) *Try {
	if !d.Object(n, "try", "start", "solution", "graders") {
		return nil
	}
	try := &Try{Start: d.Text(n.Get("start"), "start"), Solution: d.Text(n.Get("solution"), "solution"), line: n.Line}
	graders := d.List(n.Get("graders"), "graders")
	if len(graders) == 0 {
		d.Fail(n, "try needs at least one grader", "")
	}
	for _, g := range graders {
		if d.Object(g, "a grader", "label", "item", "contract", "want") {
			try.Graders = append(try.Graders, p.readGrader(g, d))
		}
	}
	return try
}

func (p *Pack) readGrader(n *tree.Node, d *tree.Decoder) Grader {
	g := Grader{
		Label: d.Text(d.Need(n, "a grader", "label"), "label"),
		Want:  contract.Verdict(d.Choice(n.Get("want"), "want", string(contract.Pass), string(contract.Fail))),
	}
	switch own := n.Get("contract"); {
	case (own == nil) == (n.Get("item") == nil):
		d.Fail(n, "a grader needs exactly one of item and contract", "")
	case own == nil:
		g.Item, g.compiled = p.readItemID(n.Get("item"), d)
	default:
		g.Contract = new(p.decodeItem(own, d))
		g.compiled = contract.Check(*g.Contract, d)
	}
	return g
}
