package pack

import (
	"go.yaml.in/yaml/v4"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/problem"
)

// expansion measures a YAML document as if its aliases were written out, in one visit to each node.
type expansion struct {
	// anchored holds the extent of each node that an alias can name.
	anchored map[*yaml.Node]extent
	fault    error
}

type extent struct{ size, depth int }

// checkExpansion refuses a document that its aliases make too large, or that is nested too deeply.
func checkExpansion(document *yaml.Node) error {
	e := expansion{anchored: map[*yaml.Node]extent{}}
	e.measure(document)
	return e.fault
}

func (e *expansion) measure(y *yaml.Node) extent {
	// A node is charged for its memory too. The room is doubled so that this refuses no ordinary pack.
	const leastPerNode, room = 8, 2 * limit.PackBytes
	if y.Kind == yaml.AliasNode {
		return e.anchored[y.Alias]
	}
	if y.Anchor != "" {
		e.anchored[y] = extent{depth: limit.Depth} // An alias inside the node that it names has no end.
	}
	x := extent{size: max(len(y.Value), leastPerNode)}
	for _, child := range y.Content {
		inner := e.measure(child)
		x = extent{min(x.size+inner.size, room+1), max(x.depth, inner.depth)}
	}
	if y.Kind == yaml.SequenceNode || y.Kind == yaml.MappingNode {
		x.depth++
	}
	switch {
	case e.fault != nil:
	case x.depth > limit.Depth:
		e.fault = problem.Problem{Line: y.Line, Text: errTooDeep}
	case x.size > room:
		e.fault = problem.Problem{Line: y.Line, Text: "with its YAML aliases expanded, the pack is larger than " + limit.Size(limit.PackBytes), Code: limit.Code}
	}
	if y.Anchor != "" {
		e.anchored[y] = x
	}
	return x
}
