package lab

import (
	"bytes"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/charset"
	"goldspan/engine/internal/format/fence"
	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/format/tree"
)

// Replay is what a judge said under one rubric.
type Replay struct {
	Name, Rubric string

	// entries are by sample, then by case.
	entries map[string]map[string]entry
}

// entry is one verdict, with what the judge was shown.
type entry struct {
	Given
	verdict, reason string
}

// Replay returns the lab's replay of that name, or the first if name is empty.
func (l *Lab) Replay(name string) (Replay, error) {
	return pick(l.replays, "replay", name, func(r Replay) string { return r.Name })
}

// ReplayNames lists the lab's replays.
func (l *Lab) ReplayNames() (names []string) {
	for _, r := range l.replays {
		names = append(names, r.Name)
	}
	return names
}

func (r reader) replays(n *tree.Node) []Replay {
	var replays []Replay
	names := map[string]bool{}
	for _, p := range r.some(n, "replays") {
		if !r.Object(p, "a replay", "name", "rubric", "verdicts") {
			continue
		}
		replay := Replay{r.name(p, "a replay", "name"), r.Text(p.Get("rubric"), "rubric"), map[string]map[string]entry{}}
		r.once(names, p, "replay", replay.Name)
		for _, m := range r.members(r.Need(p, "a replay", "verdicts"), "verdicts") {
			if sample, err := r.lab.Sample(m.Key); err != nil {
				r.Fail(&tree.Node{Line: m.Line}, err.Error(), "")
			} else {
				replay.entries[sample.Name] = r.entries(r.List(m.Value, "a sample's verdicts"), sample)
			}
		}
		replays = append(replays, replay)
	}
	return replays
}

// entries refuses one that is extra, duplicated or malformed, since any of these could tilt the result.
func (r reader) entries(nodes []*tree.Node, sample Sample) map[string]entry {
	const what = "an entry of the replay"
	entries, seen := map[string]entry{}, map[string]bool{}
	for _, n := range nodes {
		if !r.withInputs(n, what, "id", "answer", "verdict", "reason") {
			continue
		}
		id := r.name(n, what, "id")
		if id != "" && !sample.ids[id] {
			r.Fail(n, "the entry "+problem.Quote(id)+" is extra: the sample "+problem.Quote(sample.Name)+" has no such case", "remove it, or choose the sample that it belongs to")
		}
		r.once(seen, n, "entry", id)
		r.Need(n, what, "answer")
		entries[id] = entry{r.given(n, what), r.verdict(n, what, "verdict"), r.Text(n.Get("reason"), "reason")}
	}
	return entries
}

// ReadReplay reads a judge's verdicts on one sample: a JSON list of entries, or JSON Lines.
func (l *Lab) ReadReplay(name string, data []byte, sample Sample) (Replay, error) {
	nodes, err := entryNodes(data)
	if err != nil {
		return Replay{}, problem.InFile(name, err)
	}
	var d tree.Decoder
	entries := reader{&d, l}.entries(nodes, sample)
	return Replay{Name: name, entries: map[string]map[string]entry{sample.Name: entries}}, problem.InFile(name, d.Problems.Err())
}

func entryNodes(data []byte) ([]*tree.Node, error) {
	if len(data) > limit.PackBytes {
		return nil, problem.Problem{Code: limit.Code, Text: "the replay is larger than " + limit.Size(limit.PackBytes)}
	}
	data, _, err := charset.Decode(data)
	if err != nil {
		return nil, err
	}
	if data = fence.Strip(data); len(bytes.TrimSpace(data)) == 0 {
		return nil, problem.Problem{Text: "the replay is empty", Hint: "give one entry a line, or a list of them"}
	}
	if !bytes.Contains(data, []byte("\n")) {
		data = bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))
	}
	first, _, _ := bytes.Cut(bytes.TrimSpace(data), []byte("\n"))
	if v, err := jsonscan.Parse(first, false); err == nil && v.Kind == jsonscan.Object {
		return entryLines(data)
	}
	list, err := tree.FromJSON(data, true)
	if err != nil {
		return nil, err
	}
	if list.Kind != jsonscan.Array {
		return nil, problem.Problem{Text: "a replay must be a list of entries, not " + list.Kind.String(), Hint: "start from one of the lab's own", Option: "export"}
	}
	return list.Items, nil
}

func entryLines(data []byte) (nodes []*tree.Node, err error) {
	number := 0
	for line := range bytes.Lines(data) {
		if number++; len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		n, err := tree.FromJSON(line, false)
		if err != nil {
			fault := problem.From(err)[0]
			fault.Line = number
			return nil, fault
		}
		n.Line = number
		for i := range n.Members {
			n.Members[i].Line, n.Members[i].Value.Line = number, number
		}
		nodes = append(nodes, n)
	}
	return nodes, nil
}

// WriteReplay gives a replay's entries for one sample as JSON Lines, which ReadReplay reads back.
func (l *Lab) WriteReplay(replay Replay, sample Sample) (out []byte) {
	for _, c := range sample.cases {
		e, ok := replay.entries[sample.Name][c.id]
		if !ok {
			continue
		}
		out = jsonscan.AppendText(append(out, '{'), "id", c.id)
		for _, name := range l.Inputs {
			out = append(jsonscan.AppendKey(out, name), e.Inputs[name]...)
		}
		out = append(jsonscan.AppendKey(out, "answer"), e.Answer...)
		out = jsonscan.AppendText(jsonscan.AppendText(out, "verdict", e.verdict), "reason", e.reason)
		out = append(out, "}\n"...)
	}
	return out
}
