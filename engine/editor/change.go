package editor

import (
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

var errLostPlace = problem.Problem{Text: "the form cannot make this change to the text as it is laid out", Hint: "make it in the YAML"}

// SetItem returns a piece's text with its item changed to the given JSON, which need not be valid.
func SetItem(text string, item []byte) (string, error) {
	next, err := tree.FromJSON(item, false)
	if err != nil {
		return "", err
	}
	return setEntry(text, next)
}

func setEntry(text string, next *tree.Node) (string, error) {
	next = normal(next)
	lines := linesOf(text)
	dash := slices.IndexFunc(lines, isEntry)
	if dash < 0 {
		return "", errLostPlace
	}
	whole, indent := block{lines[:dash], lines[dash:]}, indentOf(lines[dash])
	if changed, ok := changeEntry(whole, next); ok {
		if n := parseEntry(changed); n != nil && same(normal(n), next) {
			return changed, nil
		}
	}
	return joined(whole.replaced(yamltext.BlockEntry(next, indent), whole.comments())), nil
}

// normal gives an item as the engine would write it, so that two spellings of a key compare equal.
func normal(n *tree.Node) *tree.Node {
	var d tree.Decoder
	if tidy, err := packfile.Tree(contract.Decode(n, &d)); err == nil && len(d.Problems) == 0 {
		return tidy
	}
	return n
}

// changeEntry takes the dash off an item, changes it as a plain object, and puts the dash back.
func changeEntry(entry block, next *tree.Node) (string, bool) {
	lines, indent := slices.Clone(entry.body), indentOf(entry.body[0])
	lines[0] = strings.Replace(lines[0], "-", " ", 1)
	old, err := pack.Parse([]byte(joined(lines)))
	if err != nil {
		return "", false
	}
	lines, ok := changeKeys(lines, old, normal(old), next, contract.Keys)
	first := slices.IndexFunc(lines, func(line string) bool { return !isBlank(line) && !isComment(line) })
	if !ok || first < 0 || indentOf(lines[first]) < indent+2 {
		return "", false
	}
	lines[first] = lines[first][:indent] + "-" + lines[first][indent+1:]
	return joined(slices.Concat(entry.above, lines)), true
}

// SetFields returns a frame with the pack's own fields changed.
func SetFields(f Frame, fields Fields) (Frame, error) {
	old, err := pack.Parse([]byte(f.Head + f.Tail))
	if err != nil {
		return f, err
	}
	next, err := packfile.Tree(fields)
	if err != nil {
		return f, err
	}
	order := []string{"goldspan", "id", "title", "lang", "intro", "items"}
	for _, m := range old.Members {
		if !slices.Contains(order[1:5], m.Key) {
			next.Members = append(next.Members, m)
		}
	}
	lines, ok := changeKeys(linesOf(f.Head+f.Tail), old, old, next, order)
	changed, err := pack.Parse([]byte(joined(lines)))
	if !ok || err != nil || !same(changed, next) || changed.Get("items") == nil {
		return f, errLostPlace
	}
	head := changed.Members[slices.IndexFunc(changed.Members, func(m tree.Member) bool { return m.Key == "items" })].Line
	return Frame{joined(lines[:head]), joined(lines[head:])}, nil
}

// changeKeys rewrites those keys of a block object whose meaning differs from next. A new key goes
// after the nearest one that precedes it in order. It reports false if the object is not a block.
func changeKeys(lines []string, old, meaning, next *tree.Node, order []string) ([]string, bool) {
	starts := make([]int, len(old.Members))
	for i, m := range old.Members {
		if starts[i] = m.Line - 1; i > 0 && starts[i] <= starts[i-1] || !strings.HasPrefix(strings.TrimLeft(lines[starts[i]], ` "'`), m.Key) {
			return nil, false
		}
	}
	if len(starts) == 0 {
		return nil, false
	}
	blocks, end := cut(lines, 0, len(lines), starts)
	indent := indentOf(lines[starts[0]])
	added, anchor := map[string][]string{}, ""
	for _, key := range order {
		if old.Get(key) != nil {
			anchor = key
		} else if value := next.Get(key); value != nil {
			added[anchor] = append(added[anchor], yamltext.Member(tree.Member{Key: key, Value: value}, indent)...)
		}
	}
	changed := slices.Concat(blocks[0].above, added[""])
	blocks[0].above = nil
	for i, m := range old.Members {
		changed = append(changed, changeKey(blocks[i], m.Key, meaning.Get(m.Key), next.Get(m.Key))...)
		changed = append(changed, added[m.Key]...)
	}
	return append(changed, lines[end:]...), true
}

func changeKey(b block, key string, old, next *tree.Node) []string {
	if same(old, next) {
		return b.lines()
	}
	if next == nil {
		return b.replaced(nil, b.comments())
	}
	if entries, indent, end := listEntries(b.body, 0); old != nil && len(entries) > 0 && len(entries) == len(old.Items) && len(next.Items) > 0 {
		return slices.Concat(b.above, b.body[:1], changeEntries(entries, old.Items, next.Items, indent), b.body[end:])
	}
	return b.replaced(yamltext.Member(tree.Member{Key: key, Value: next}, indentOf(b.body[0])), b.comments())
}

// changeEntries keeps the lines of each entry that is still there. A changed entry inherits the comments of one that is gone.
func changeEntries(entries []block, old, next []*tree.Node, indent int) (lines []string) {
	kept, taken := make([]int, len(next)), make([]bool, len(old))
	for i, n := range next {
		kept[i] = -1
		for k := range old {
			if j := (i + k) % len(old); !taken[j] && same(old[j], n) {
				kept[i], taken[j] = j, true
				break
			}
		}
	}
	for i, n := range next {
		if kept[i] >= 0 {
			lines = append(lines, entries[kept[i]].lines()...)
		} else if gone := slices.Index(taken, false); gone >= 0 {
			taken[gone] = true
			lines = append(lines, entries[gone].replaced(yamltext.Entry(n, indent), entries[gone].comments())...)
		} else {
			lines = append(lines, yamltext.Entry(n, indent)...)
		}
	}
	return lines
}

// same compares two values as a pack reads them: scalars by their text, and keys in any order.
func same(a, b *tree.Node) bool {
	if a == nil || b == nil {
		return a == b
	}
	if a.Is(jsonscan.Null) || b.Is(jsonscan.Null) {
		return a.Kind == b.Kind
	}
	return a.Text == b.Text && len(a.Members) == len(b.Members) && slices.EqualFunc(a.Items, b.Items, same) &&
		!slices.ContainsFunc(a.Members, func(m tree.Member) bool { return !same(m.Value, b.Get(m.Key)) })
}
