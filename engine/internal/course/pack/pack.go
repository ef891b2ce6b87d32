// Package pack reads a pack: a YAML or JSON file of items, with an optional lesson and lab.
package pack

import (
	"strconv"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/course/lab"
	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/format/tree"
	"goldspan/engine/internal/match/contract"
)

// Format is the version of the pack format that this engine writes, and the newest that it reads.
const Format = 1

// Keys lists the keys of a pack.
var Keys = []string{"goldspan", "id", "title", "lang", "intro", "texts", "items", "lesson", "lab"}

// Pack is a valid pack. Its JSON is a pack file again.
type Pack struct {
	Format int    `json:"goldspan"`
	ID     string `json:"id,omitempty"`
	Title  string `json:"title,omitempty"`
	// Intro is Markdown that a course opens with.
	Intro string `json:"intro,omitempty"`
	// Lang is the language of the page, and of each item that states none. Reading gives it to those items.
	Lang string `json:"lang,omitempty"`
	// Texts replaces what the page says to a learner, by the names of its catalogue.
	Texts  map[string]string `json:"texts,omitempty"`
	Items  []contract.Item   `json:"items"`
	Lesson []Step            `json:"lesson,omitempty"`
	Lab    *lab.Lab          `json:"lab,omitempty"`

	contracts map[string]*contract.Contract
	langLine  int
}

// Contract returns the compiled item with the given id, or nil.
func (p *Pack) Contract(id string) *contract.Contract { return p.contracts[id] }

// IDs lists the items' ids in order.
func (p *Pack) IDs() []string {
	ids := make([]string, len(p.Items))
	for i, it := range p.Items {
		ids[i] = it.ID
	}
	return ids
}

// UnmarshalJSON reads and checks a pack.
func (p *Pack) UnmarshalJSON(data []byte) error {
	n, err := tree.FromJSON(data, false)
	if err != nil {
		return err
	}
	read, err := FromTree(n)
	if err == nil {
		*p = *read
	}
	return err
}

// Read reads a pack file. Its error lists every problem, by line.
func Read(data []byte) (*Pack, error) {
	n, err := Parse(data)
	if err != nil {
		return nil, err
	}
	return FromTree(n)
}

// FromTree checks and compiles a parsed pack.
func FromTree(n *tree.Node) (*Pack, error) {
	if err := checkFormat(n); err != nil {
		return nil, err
	}
	d := new(tree.Decoder)
	d.Object(n, "a pack", Keys...)
	if n.Get("goldspan") == nil {
		d.Fail(n, "the pack does not state its format version", "start it with the line goldspan: 1")
	}
	p := &Pack{
		Format: Format,
		ID:     d.Text(n.Get("id"), "id"),
		Title:  d.Text(n.Get("title"), "title"),
		Intro:  d.Text(n.Get("intro"), "intro"),
		Lang:   d.Text(n.Get("lang"), "lang"),
		Texts:  readTexts(n.Get("texts"), d),
	}
	if p.Lang != "" {
		p.langLine = n.Get("lang").Line
	}
	items := d.List(n.Get("items"), "items")
	if err := CheckCount(items); err != nil {
		return nil, err
	}
	if len(items) == 0 && n.Get("lesson") == nil && len(d.Problems) == 0 {
		d.Fail(n, "the pack has no items", "list at least one question under items")
	}
	p.readItems(items, d)
	p.Lab = lab.Read(d, n.Get("lab"), p.IDs())
	p.readLesson(d.List(n.Get("lesson"), "lesson"), d)
	if err := d.Problems.Err(); err != nil {
		return nil, err
	}
	return p, nil
}

// CheckCount refuses more items than a pack may have.
func CheckCount(items []*tree.Node) error {
	if len(items) <= limit.PackItems {
		return nil
	}
	return problem.Problem{Line: items[limit.PackItems].Line, Code: limit.Code,
		Text: "the pack has " + strconv.Itoa(len(items)) + " items, more than " + limit.Count(limit.PackItems)}
}

// checkFormat refuses a file of another kind or of a later format, whose keys would only give noise.
func checkFormat(n *tree.Node) error {
	if !n.Is(jsonscan.Object) {
		return problem.Problem{Line: n.Line, Text: "this is not a pack: it holds " + n.Kind.String() + ", not keys",
			Hint: "a pack starts with goldspan: 1 and lists its questions under items"}
	}
	version := n.Get("goldspan")
	if version == nil || version.Text == "1" || version.Text == "1.0" {
		return nil
	}
	return problem.Problem{Line: version.Line,
		Text: "the pack has format version " + problem.Quote(version.Text) + ", and this Goldspan reads version 1",
		Hint: "open it with a newer Goldspan, or write goldspan: 1"}
}

func (p *Pack) readItems(nodes []*tree.Node, d *tree.Decoder) {
	p.Items, p.contracts = make([]contract.Item, len(nodes)), make(map[string]*contract.Contract, len(nodes))
	lines := map[string]int{}
	for i, n := range nodes {
		it := &p.Items[i]
		*it = p.decodeItem(n, d)
		if it.ID == "" {
			continue
		}
		if first, taken := lines[it.ID]; taken {
			d.Problems = append(d.Problems, problem.Problem{Line: n.Get("id").Line, Code: "duplicate_id",
				Text: "duplicate id " + problem.Quote(it.ID) + alsoOn(first), Hint: "give each item its own id"})
		}
		lines[it.ID] = n.Get("id").Line
	}
	for i := range p.Items {
		it := &p.Items[i]
		if it.ID == "" {
			it.ID = FreeID("q"+strconv.Itoa(i+1), lines)
		}
		p.contracts[it.ID] = contract.Check(*it, d)
	}
}

func alsoOn(line int) string {
	if line == 0 {
		return ""
	}
	return ", also on line " + strconv.Itoa(line)
}

// FreeID lengthens an id until it is none of those taken.
func FreeID[T any](id string, taken map[string]T) string {
	for {
		if _, is := taken[id]; !is {
			return id
		}
		id += "-2"
	}
}
