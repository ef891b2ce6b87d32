package logs

import (
	"cmp"
	"slices"
	"strings"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/evals/runs"
	"goldspan/engine/internal/format/jsonscan"
)

// inspect reads the samples of one log. A sample that crashed names no scorer and yet belongs to
// each, so the attempts are gathered once and each scorer's values are laid over a copy at the end.
type inspect struct {
	header   *record
	attempts *runs.Builder
	names    []string
	scores   map[string][]sampleScore
	kept     runs.Budget
}

// sampleScore is one scorer's value for one attempt.
type sampleScore struct {
	score
	task    string
	attempt int
	// unscored is true for a value that is null or NaN.
	unscored    bool
	answer      *string
	explanation string
}

func readInspect(d *document, _ Options) (*Log, error) {
	if err := d.single(); err != nil {
		return nil, err
	}
	in, err := newInspect(&d.first)
	if err != nil {
		return nil, err
	}
	samples := d.first.get("samples")
	if present(samples) && samples.Kind != jsonscan.Array {
		return nil, wrong("samples", "a list", samples)
	}
	if err := d.rowsOf(samples, in.readSample); err != nil {
		return nil, err
	}
	return in.finish()
}

// newInspect owes the attempts that the header declares.
func newInspect(header *record) (*inspect, error) {
	b := new(runs.Budget).NewTable("")
	in := &inspect{header: header, attempts: b, scores: map[string][]sampleScore{}}
	if spec := header.get("eval"); spec.Kind != jsonscan.Object {
		return nil, wrong("eval", "an object", spec)
	}
	var ids []string
	for v := range header.get("eval", "dataset", "sample_ids").Elements() {
		id, ok := runs.Name(v)
		if !ok {
			return nil, wrong("sample_ids", "a list of ids", v)
		}
		if ids = append(ids, id); len(ids) > limit.Rows {
			return nil, runs.ErrTooMany
		}
	}
	b.Inferred = len(ids) == 0 && in.total() == 0
	if in.outnumbersTotal(len(ids)) {
		return in, nil
	}
	for _, id := range ids {
		if err := b.Owe(b.Task(id), in.epochs()); err != nil {
			return nil, err
		}
	}
	return in, nil
}

func (in *inspect) epochs() int {
	n, _ := runs.Whole(in.header.get("eval", "config", "epochs"))
	return max(n, 1)
}

// total is the number of attempts that the results declare, or 0.
func (in *inspect) total() int {
	n, _ := runs.Whole(in.header.get("results", "total_samples"))
	return max(n, 0)
}

// outnumbersTotal reports whether every epoch of so many samples is more than the results declare.
func (in *inspect) outnumbersTotal(samples int) bool {
	return in.total() > 0 && samples > in.total()/in.epochs()
}

func (in *inspect) readSample(r *record) error {
	id, err := r.id("id")
	if err != nil {
		return err
	}
	attempt, err := r.attempt("epoch", 1)
	if err != nil {
		return err
	}
	task := in.attempts.Named(id)
	if task.Learn(value{}, r.get("target")); task.Question() == "" {
		task.Describe(inputText(r), nil)
	}
	if err := in.attempts.Put(task, attempt, sampleRow(r)); err != nil {
		return err
	}
	at := sampleScore{task: task.ID, attempt: attempt}
	for scorer, s := range r.get("scores").Members() {
		if err := in.readScore(scorer.Text(), s, at); err != nil {
			return err
		}
	}
	// The first version of the format had one scorer.
	if only := r.get("score"); present(only) && !present(r.get("scores")) {
		return in.readScore(cmp.Or(text(in.header.get("results", "scorer", "name")), "score"), only, at)
	}
	return nil
}

// readScore keeps a scorer's value. Each key of an object is a scoring of its own.
func (in *inspect) readScore(scorer string, v value, at sampleScore) error {
	members := membersOf(v)
	if answer := members.get("answer"); answer.Kind == jsonscan.String {
		at.answer = new(answer.Text())
	}
	at.explanation = detail(members.get("explanation"))
	given := members.get("value")
	if given.Kind != jsonscan.Object {
		return in.keep(scorer, given, at)
	}
	for key, part := range given.Members() {
		if err := in.keep(scorer+"/"+key.Text(), part, at); err != nil {
			return err
		}
	}
	return nil
}

func (in *inspect) keep(name string, v value, at sampleScore) error {
	if in.scores[name] == nil {
		if in.names = append(in.names, name); len(in.names) > mostGroups {
			return errTooManyGroups
		}
	}
	at.score, at.unscored = scoreOf(v), !present(v) || string(v.Raw) == "NaN"
	in.scores[name] = append(in.scores[name], at)
	return in.kept.Spend(1)
}

func (in *inspect) finish() (*Log, error) {
	b := in.attempts
	if in.total() > limit.Rows {
		return nil, runs.ErrTooMany
	}
	if !in.outnumbersTotal(b.Tasks.Len()) {
		if err := b.OweAll(in.epochs()); err != nil {
			return nil, err
		}
	}
	b.RaiseTotal(in.total())
	if status := text(in.header.get("status")); status != "" && status != "success" {
		b.Note("unfinished", "The run did not end in success: its status is "+problem.Quote(status)+".")
	}
	title := []string{text(in.header.get("eval", "task")), text(in.header.get("eval", "model"))}
	log := &Log{Format: Inspect, Title: strings.Trim(strings.Join(title, " · "), " ·")}
	var budget runs.Budget
	claims := inspectClaims(in.header.get("results"))
	for _, name := range in.groupNames() {
		if err := budget.Spend(b.Declared()); err != nil {
			return nil, err
		}
		t := in.scored(name)
		t.Claim, log.Groups = claims[name], append(log.Groups, t)
	}
	return log, nil
}

// groupNames lists the scorers. One that gives objects stands for their keys, even if it left some sample a bare NaN.
func (in *inspect) groupNames() []string {
	names := slices.DeleteFunc(slices.Clone(in.names), func(name string) bool {
		return slices.ContainsFunc(in.names, func(other string) bool { return strings.HasPrefix(other, name+"/") }) &&
			!slices.ContainsFunc(in.scores[name], func(s sampleScore) bool { return !s.unscored })
	})
	if len(names) > 0 {
		return names
	}
	for s := range in.header.get("results", "scores").Elements() {
		if name := summaryName(s); !slices.Contains(names, name) && len(names) < mostGroups {
			names = append(names, name)
		}
	}
	if len(names) > 0 {
		return names
	}
	return []string{soleGroup}
}

// scored is the attempts as one scorer saw them. One that met a limit is a timeout only if it has no score.
func (in *inspect) scored(name string) *runs.Table {
	t := in.attempts.Clone()
	t.Name = name
	tasks := t.ByID()
	for _, s := range in.scores[name] {
		row := tasks[s.task].Attempt(s.attempt)
		s.writeTo(row)
		row.Verdict = row.Recorded
		row.SetDetail(cmp.Or(row.Detail(), s.explanation))
		if row.State == runs.TimedOut && !s.unscored {
			row.State = runs.Finished
		}
		if s.answer != nil {
			row.SetToolAnswer(*s.answer)
		}
	}
	return t
}

// summaryName is the group that an entry of results.scores is about.
func summaryName(entry value) string {
	name, scorer := text(entry.Get("name")), text(entry.Get("scorer"))
	if scorer == "" || scorer == name {
		return cmp.Or(name, soleGroup)
	}
	return scorer + "/" + name
}

// inspectClaims finds each scorer's first figure that is not a measure of spread.
func inspectClaims(results value) map[string]*runs.Claim {
	claims := map[string]*runs.Claim{}
	for entry := range results.Get("scores").Elements() {
		name, reducer := summaryName(entry), text(entry.Get("reducer"))
		for key, metric := range entry.Get("metrics").Members() {
			label := key.Text()
			figure, ok := finite(metric.Get("value"))
			if !ok || claims[name] != nil || strings.Contains(label, "std") || label == "var" {
				continue
			}
			if reducer != "" && reducer != "mean" {
				label += " (" + reducer + ")"
			}
			claims[name] = &runs.Claim{Name: label, Value: figure, Stated: true}
		}
	}
	return claims
}
