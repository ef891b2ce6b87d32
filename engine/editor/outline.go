// Package editor is the engine's side of the page's editor. It is public only so that the wasm
// binary can import it, and is no part of the interface that releases keep.
//
// A draft is YAML text, which [Open] has brought into UTF-8 if it came from a file. To edit it in a
// form, [Outline] cuts it into a frame and one piece for each item. A change then rewrites only the
// lines of the keys that changed, in one piece, so it keeps the author's comments and layout and costs
// the same in a pack of any size.
package editor

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/course/pack"
	"goldspan/engine/internal/course/packfile"
	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/format/tree"
	"goldspan/engine/internal/format/yamltext"
	"goldspan/engine/internal/match/contract"
)

// Frame is a pack's text without its items. Head ends with the line that opens their list.
type Frame struct {
	Head string `json:"head"`
	Tail string `json:"tail"`
}

// Fields are the keys of a pack that the form edits beside its items.
type Fields struct {
	ID    string `json:"id,omitempty"`
	Title string `json:"title,omitempty"`
	Lang  string `json:"lang,omitempty"`
	Intro string `json:"intro,omitempty"`
}

// Piece is one item, with its lines and the comments above them.
type Piece struct {
	Text string        `json:"text"`
	Item contract.Item `json:"item"`
	// Line is where the item starts in the text that was outlined.
	Line int `json:"line"`
	// Misshapen is true if Item lacks something that the text has, such as an unknown key.
	Misshapen bool `json:"misshapen,omitempty"`
}

// Outlined is a draft in pieces: its head, the pieces and its tail make the same pack again.
type Outlined struct {
	Frame
	Fields Fields  `json:"fields"`
	Pieces []Piece `json:"pieces"`
	// Indent is that of the items' dashes.
	Indent    int  `json:"indent"`
	HasLesson bool `json:"hasLesson"`
	// Rewritten is true if the text could not be cut as it stood, and so was written anew.
	Rewritten bool `json:"rewritten"`
}

// Template is a spreadsheet of questions to start from, as CSV.
const Template = packfile.Template

// Source is a pack as YAML, with the account of what its file brought and left out.
type Source = packfile.Source

// Open gives each pack in a file as YAML, whether or not it is valid.
func Open(name string, data []byte) ([]Source, error) {
	sources, err := packfile.Open(name, data)
	return sources, problem.InFile(name, err)
}

// Outline cuts a draft into pieces. It needs the text to parse, but not to be a valid pack.
func Outline(text string) (Outlined, error) {
	root, err := pack.Parse([]byte(text))
	if err != nil {
		return Outlined{}, err
	}
	var d tree.Decoder
	if root.Kind != jsonscan.Object {
		d.Object(root, "a pack", pack.Keys...)
	}
	fields := Fields{d.Text(root.Get("id"), "id"), d.Text(root.Get("title"), "title"), d.Text(root.Get("lang"), "lang"), d.Text(root.Get("intro"), "intro")}
	items := d.List(root.Get("items"), "items")
	if err := cmp.Or(d.Problems.Err(), pack.CheckCount(items)); err != nil {
		return Outlined{}, err
	}
	o, ok := cutDraft(text, root)
	if !ok {
		if o, err = cutAnew(root); err != nil {
			return Outlined{}, err
		}
	}
	o.Fields, o.HasLesson = fields, root.Get("lesson") != nil
	for i, n := range items {
		var d tree.Decoder
		piece := &o.Pieces[i]
		piece.Item, piece.Line = contract.Decode(n, &d), n.Line
		piece.Misshapen = len(d.Problems) > 0
	}
	return o, nil
}

func cutAnew(root *tree.Node) (Outlined, error) {
	if root.Get("items") == nil {
		root.Members = append(root.Members, tree.Member{Key: "items", Value: &tree.Node{Kind: jsonscan.Array}})
	}
	text := yamltext.Document(root)
	root, err := pack.Parse([]byte(text))
	if err != nil {
		return Outlined{}, err
	}
	o, ok := cutDraft(text, root)
	if o.Rewritten = true; !ok {
		return o, problem.Problem{Text: "the items cannot be told apart", Hint: "write each as an entry of the list under items"}
	}
	return o, nil
}

var (
	itemsLine = regexp.MustCompile(`^( *["']?items["']?:) *(?:\[ *\]|null|~)?( +#.*)?$`)
	alias     = regexp.MustCompile(`(?:[:-] +|[\[{,]\s*|\n +)\*[\w-]`)
	// keepsEmptyLines opens a block of text that owns the empty lines after it.
	keepsEmptyLines = regexp.MustCompile(`(?m)[:-] +[|>]\d?\+\d? *(?:#.*)?$`)
)

// hasKeptLines and hasAlias spare most drafts a search that takes longer than parsing them does.
func hasKeptLines(text string) bool {
	for line := range strings.Lines(text) {
		if strings.Contains(line, "+") && strings.ContainsAny(line, "|>") && keepsEmptyLines.MatchString(line) {
			return true
		}
	}
	return false
}

func hasAlias(text string) bool { return strings.Contains(text, "&") && alias.MatchString(text) }

// cutDraft reports false where the items are not a block list, or lines are not what YAML takes them for.
func cutDraft(text string, root *tree.Node) (o Outlined, ok bool) {
	at := slices.IndexFunc(root.Members, func(m tree.Member) bool { return m.Key == "items" })
	if strings.ContainsAny(text, "\r\u0085\u2028\u2029") || hasKeptLines(text) || !strings.HasSuffix(text, "\n") && !meansSame(text+"\n", root) {
		return o, false
	}
	lines := linesOf(text)
	if at < 0 {
		text = joined(append(lines, "items:"))
		root, err := pack.Parse([]byte(text))
		if err != nil || root.Get("items") == nil {
			return o, false
		}
		return cutDraft(text, root)
	}
	keyLine, items := root.Members[at].Line-1, root.Members[at].Value.Items
	opening := itemsLine.FindStringSubmatch(lines[keyLine])
	if opening == nil {
		return o, false
	}
	lines[keyLine] = opening[1] + opening[2]
	entries, indent, end := listEntries(lines, keyLine)
	if len(entries) != len(items) {
		return o, false
	}
	o = Outlined{Frame: Frame{joined(lines[:keyLine+1]), joined(lines[end:])}, Indent: indent, Pieces: make([]Piece, len(items))}
	for i, entry := range entries {
		o.Pieces[i].Text = joined(entry.lines())
	}
	return o, !hasAlias(text) || o.expandAliases(entries, items)
}

// expandAliases writes out each item that leans on another, so that either can be moved or deleted.
func (o *Outlined) expandAliases(entries []block, items []*tree.Node) bool {
	for i, n := range items {
		if alone := parseEntry(o.Pieces[i].Text); alone == nil || !same(alone, n) {
			o.Pieces[i].Text = joined(entries[i].replaced(yamltext.BlockEntry(n, o.Indent), trailingComments(entries[i].body)))
		}
	}
	_, err := pack.Parse([]byte(o.Head + o.Tail))
	return err == nil
}

func meansSame(text string, meaning *tree.Node) bool {
	n, err := pack.Parse([]byte(text))
	return err == nil && same(n, meaning)
}

// parseEntry reads the text of a list with one entry, or returns nil.
func parseEntry(text string) *tree.Node {
	n, err := pack.Parse([]byte(text))
	if err != nil || len(n.Items) != 1 {
		return nil
	}
	return n.Items[0]
}
