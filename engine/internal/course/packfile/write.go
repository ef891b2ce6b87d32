package packfile

import (
	"bytes"
	"encoding/json"
	"strings"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/course/pack"
	"goldspan/engine/internal/format/tree"
	"goldspan/engine/internal/format/yamltext"
)

// JSON writes a pack as an indented JSON file.
func JSON(p *pack.Pack) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(p)
	return out.Bytes(), err
}

// YAML writes a pack as a YAML file.
func YAML(p *pack.Pack) ([]byte, error) {
	n, err := Tree(p)
	if err != nil {
		return nil, err
	}
	return []byte(yamltext.Document(n)), nil
}

// Tree gives a pack, or a part of one, as the document that its JSON is.
func Tree(part any) (*tree.Node, error) {
	data, err := json.Marshal(part)
	if err != nil {
		return nil, err
	}
	return tree.FromJSON(data, false)
}

// Sources gives each pack in a file as YAML to be edited, whether or not it is valid. What an author
// wrote as YAML comes back as written, and so does text that cannot be parsed, for them to mend.
func Sources(data []byte) ([]string, error) {
	switch f := identify(data); {
	case f.err != nil:
		return nil, f.err
	case f.questions != nil:
		s, err := readSheet(f.questions)
		if err != nil {
			return nil, err
		}
		return []string{s.yaml()}, nil
	case f.page:
		courses, err := coursesOf(f.text)
		sources := make([]string, len(courses))
		for i, c := range courses {
			sources[i] = c.source()
		}
		return sources, err
	default:
		if _, err := pack.Read(f.text); err != nil && (!f.declared || len(f.text) > limit.PackBytes) {
			return nil, err
		}
		return []string{asYAML(f.text)}, nil
	}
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
		return yamltext.Document(n)
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text))
}
