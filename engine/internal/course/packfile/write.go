package packfile

import (
	"bytes"
	"encoding/json"

	"goldspan/engine/internal/course/pack"
	"goldspan/engine/internal/format/tree"
	"goldspan/engine/internal/format/yamltext"
)

// JSON writes a pack as an indented JSON file.
func JSON(p *pack.Pack) ([]byte, error) {
	n, err := document(p)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err = encoder.Encode(n)
	return out.Bytes(), err
}

// YAML writes a pack as a YAML file.
func YAML(p *pack.Pack) ([]byte, error) {
	n, err := document(p)
	if err != nil {
		return nil, err
	}
	return []byte(yamltext.Document(n)), nil
}

func document(p *pack.Pack) (*tree.Node, error) {
	n, err := Tree(p)
	if err == nil {
		pack.DropInherited(n)
	}
	return n, err
}

// Tree gives a pack, or a part of one, as the document that its JSON is.
func Tree(part any) (*tree.Node, error) {
	data, err := json.Marshal(part)
	if err != nil {
		return nil, err
	}
	return tree.FromJSON(data, false)
}
