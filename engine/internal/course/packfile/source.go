package packfile

import (
	"bytes"
	"strings"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/course/bank"
	"goldspan/engine/internal/course/pack"
	"goldspan/engine/internal/format/tree"
	"goldspan/engine/internal/format/yamltext"
)

// Source is a pack as YAML to be edited, with what was lost on the way there.
type Source struct {
	Text   string      `json:"text"`
	Report bank.Report `json:"report"`
}

// Open gives each pack in a file as YAML, whether or not it is valid. What an author wrote as
// YAML comes back as written, and so does text that cannot be parsed, for them to mend.
func Open(name string, data []byte) ([]Source, error) {
	switch f := identify(data); {
	case f.err != nil:
		return nil, f.err
	case f.questions != nil:
		s, err := readSheet(name, data, f.questions)
		if err != nil {
			return nil, err
		}
		return s.convert(true).sources(), nil
	case f.isBank():
		c, err := f.convertBank(name)
		if err != nil {
			return nil, err
		}
		return c.sources(), nil
	case f.page:
		courses, err := coursesOf(f.text)
		sources := make([]Source, len(courses))
		for i, c := range courses {
			_, report, _ := readWhole("page", c.Pack)
			sources[i] = Source{c.source(), bank.NewReport("page", report.Imported)}
		}
		return sources, err
	default:
		_, report, err := readWhole("pack", f.text)
		if err != nil && (!f.declared || len(f.text) > limit.PackBytes) {
			return nil, err
		}
		return []Source{{asYAML(f.text), bank.NewReport("pack", report.Imported)}}, nil
	}
}

// sources keeps the notes at the top of the draft too, where they outlast the summary.
func (c converted) sources() []Source {
	var comments strings.Builder
	for _, note := range c.report.Notes {
		comments.WriteString("# " + note + "\n")
	}
	return []Source{{comments.String() + c.yaml, c.report}}
}

// source is the author's own text, unless it has come apart from the pack that the page shows.
func (c course) source() string {
	shown, errShown := pack.Read(c.Pack)
	written, errWritten := pack.Read([]byte(c.Source.Text))
	if errShown != nil || errWritten != nil || !sameItems(shown, written) {
		return asYAML(c.Pack)
	}
	return asYAML([]byte(c.Source.Text))
}

// sameItems leaves the lab out, since a page respells its numbers as JavaScript does.
func sameItems(a, b *pack.Pack) bool {
	a.Lab, b.Lab = nil, nil
	first, _ := JSON(a) // A pack that was read can be written.
	second, _ := JSON(b)
	return bytes.Equal(first, second)
}

func asYAML(text []byte) string {
	if n, err := tree.FromJSON(text, false); err == nil && len(n.Members) > 0 {
		pack.DropInherited(n)
		return yamltext.Document(n)
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text))
}
