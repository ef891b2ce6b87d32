package pack

import (
	"bytes"
	"strconv"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/charset"
	"goldspan/engine/internal/format/tree"
)

// Parse reads a pack file's YAML or JSON without checking its keys.
func Parse(data []byte) (*tree.Node, error) {
	if len(data) > limit.PackBytes {
		return nil, problem.Problem{Text: "the pack has " + strconv.Itoa(len(data)) + " bytes, more than " + limit.Size(limit.PackBytes), Code: limit.Code}
	}
	text, _, err := charset.Decode(data)
	if err != nil {
		return nil, err
	}
	if start := bytes.TrimSpace(text); len(start) == 0 || start[0] != '{' && start[0] != '[' {
		return fromYAML(text)
	}
	n, jsonErr := tree.FromJSON(text, true)
	if jsonErr == nil {
		return n, nil
	}
	// What starts like JSON may be YAML's flow style. If it is neither, JSON's message is the more exact.
	if n, err := fromYAML(text); err == nil {
		return n, nil
	}
	return nil, jsonErr
}
