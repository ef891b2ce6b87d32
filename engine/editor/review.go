package editor

import (
	"slices"
	"sort"
	"strings"

	"goldspan/engine/internal/author/probe"
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/course/pack"
	"goldspan/engine/internal/format/tree"
	"goldspan/engine/internal/match/contract"
)

// Reviewed is what an author sees of one item while typing. With any problem, the rest is empty.
type Reviewed struct {
	Problems problem.List    `json:"problems"`
	Examples []GradedExample `json:"examples"`
	// Wrong counts the examples that do not hold.
	Wrong    int             `json:"wrong"`
	Findings []probe.Finding `json:"findings"`
	// Dismissed counts the further findings that the item has set aside.
	Dismissed int `json:"dismissed"`
	// Warnings lists the settings that do not do what they seem to.
	Warnings problem.List `json:"warnings"`
}

// GradedExample is an example's result, and whether that is the verdict it expects.
type GradedExample struct {
	Result contract.Result `json:"result"`
	Holds  bool            `json:"holds"`
}

// Review checks an item's JSON, grades its examples and probes it.
func Review(item []byte, inLesson bool) (Reviewed, error) {
	n, err := tree.FromJSON(item, false)
	if err != nil {
		return Reviewed{}, err
	}
	var d tree.Decoder
	c := contract.Check(contract.Decode(n, &d), &d)
	r := Reviewed{Problems: append(problem.List{}, d.Problems...), Examples: []GradedExample{}, Findings: []probe.Finding{}, Warnings: problem.List{}}
	if c == nil {
		return r, nil
	}
	for _, e := range c.Item().Examples {
		result := c.GradeExample(e)
		if r.Examples = append(r.Examples, GradedExample{result, result.Verdict == e.Expect}); result.Verdict != e.Expect {
			r.Wrong++
		}
	}
	open, dismissed := probe.Examine(c, inLesson)
	r.Findings, r.Dismissed = append(r.Findings, open...), dismissed
	r.Warnings = append(r.Warnings, contract.Warnings(c.Item())...)
	return r, nil
}

// Fault is a problem in a draft, with the index of the item that it is in, or -1.
type Fault struct {
	problem.Problem
	Item int `json:"item"`
}

// Checked is the state of a whole draft.
type Checked struct {
	// Pack is nil if there are problems.
	Pack     *pack.Pack `json:"pack,omitempty"`
	Problems []Fault    `json:"problems"`
	// Wrong lists the examples and solutions that do not get the verdict expected of them.
	Wrong []Fault `json:"wrong"`
	// Warnings lists what leaves a valid pack unfinished or misread, such as a question with no text.
	Warnings []Fault `json:"warnings"`
	// Probed lists the indexes of the items on which the probe finds something.
	Probed []int `json:"probed"`
}

// Check reads a draft as a pack and grades its examples. With probing, it also probes every item.
func Check(text string, probing bool) Checked {
	c := Checked{Wrong: []Fault{}, Warnings: []Fault{}, Probed: []int{}}
	root, err := pack.Parse([]byte(text))
	if err == nil {
		c.Pack, err = pack.FromTree(root)
	}
	if c.Problems = placed(err, root); err != nil {
		return c
	}
	c.Wrong = placed(c.Pack.CheckExamples(), root)
	c.Warnings = placed(c.Pack.Warnings().Err(), root)
	for i, it := range c.Pack.Items {
		if isUnasked(it) {
			c.Warnings = append(c.Warnings, Fault{problem.Problem{Code: "no_question", Line: it.Line,
				Text: "the question has no text", Hint: "a learner would see only a place to answer"}, i})
		}
		if probing && len(probe.Item(c.Pack.Contract(it.ID), len(c.Pack.Lesson) > 0)) > 0 {
			c.Probed = append(c.Probed, i)
		}
	}
	return c
}

// isUnasked reports whether neither an item nor each of its parts says what is asked.
func isUnasked(it contract.Item) bool {
	return strings.TrimSpace(it.Question) == "" && (len(it.Parts) == 0 || slices.ContainsFunc(it.Parts, isUnasked))
}

func placed(err error, root *tree.Node) []Fault {
	faults := []Fault{}
	for _, p := range problem.From(err) {
		faults = append(faults, Fault{p, itemAt(root, p.Line)})
	}
	return faults
}

func itemAt(root *tree.Node, line int) int {
	if root == nil {
		return -1
	}
	key := sort.Search(len(root.Members), func(i int) bool { return root.Members[i].Line > line }) - 1
	if key < 0 || root.Members[key].Key != "items" {
		return -1
	}
	items := root.Members[key].Value.Items
	return sort.Search(len(items), func(i int) bool { return items[i].Line > line }) - 1
}
