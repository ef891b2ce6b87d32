package logs

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/evals/runs"
	"goldspan/engine/internal/format/jsonscan"
)

// promptfoo reads an eval's results. Each prompt and provider is a group, and the repeats of one test are its attempts.
type promptfoo struct {
	groups
	tests   map[uint64]*promptfooTest
	results []promptfooResult
	// columns holds the groups under each entry of results.prompts: one, unless a test names its own provider.
	columns map[int][]*group
}

type promptfooResult struct {
	group *group
	test  *promptfooTest
	order int
	row   runs.Row
}

func isPromptfooRow(r *record) bool {
	return r.has("success") && r.has("promptIdx", "testCase", "gradingResult", "failureReason")
}

// summary is the object that holds the rows: under "results" in the command's file, and the whole of what the library returns.
func (d *document) summary() *record {
	if results := d.first.get("results"); results.Kind == jsonscan.Object {
		return membersOf(results)
	}
	return &d.first
}

func (d *document) holdsPromptfooRows() bool {
	return isPromptfooRow(firstOf(d.summary().get("results")))
}

func readPromptfoo(d *document, _ Options) (*Log, error) {
	p := promptfoo{tests: map[uint64]*promptfooTest{}, columns: map[int][]*group{}}
	summary := d.summary()
	var err error
	if isPromptfooRow(&d.first) {
		err = d.rows(p.readResult)
	} else if err = d.single(); err == nil {
		err = d.rowsOf(summary.get("results"), p.readResult)
	}
	if err == nil {
		err = p.place(repeatOf(&d.first))
	}
	if err == nil {
		err = p.readColumns(summary.get("prompts"))
	}
	return &Log{Format: Promptfoo, Title: text(d.first.get("config", "description")), Groups: p.tables()}, err
}

func repeatOf(file *record) int {
	n, ok := runs.Whole(file.get("runtimeOptions", "repeat"))
	if !ok {
		n, _ = runs.Whole(file.get("config", "evaluateOptions", "repeat"))
	}
	return n
}

func (p *promptfoo) readResult(r *record) error {
	success := r.get("success")
	if success.Kind != jsonscan.Bool {
		return wrong("success", "true or false", success)
	}
	provider, prompt := r.get("provider"), r.get("prompt")
	column, numbered := runs.Whole(r.get("promptIdx"))
	label := cmp.Or(text(prompt.Get("label")), text(prompt.Get("display")))
	which := cmp.Or(text(r.get("promptId")), label)
	if numbered {
		which = strconv.Itoa(column)
	}
	g, err := p.column(column, which, cmp.Or(text(provider.Get("label")), text(provider.Get("id")), text(provider)), label)
	if err != nil {
		return err
	}
	g.mean.add(success)
	order, _ := runs.Whole(r.get("testIdx"))
	p.results = append(p.results, promptfooResult{g, p.testOf(r), order, promptfooRow(r)})
	return nil
}

// column returns the group of a prompt and a provider.
func (p *promptfoo) column(index int, which, provider, label string) (*group, error) {
	before := len(p.all)
	g, err := p.get([]byte(which + "\x00" + provider))
	if len(p.all) > before {
		g.Name = cmp.Or(strings.Trim(provider+" · "+shorten(label, 48), " ·"), soleGroup)
		g.Inferred, p.columns[index] = true, append(p.columns[index], g)
	}
	return g, err
}

func promptfooRow(r *record) runs.Row {
	row, passed, grading := runs.Row{State: runs.Finished}, r.get("success").True(), membersOf(r.get("gradingResult"))
	passIf(passed).writeTo(&row)
	if output := r.get("response", "output"); present(output) {
		row.SetAnswer(output.Text())
	}
	// "error" is also set on a plain failure, so in a file without failureReason an error is what was never graded.
	const assertion, crash = 1, 2
	switch reason, _ := runs.Whole(r.get("failureReason")); {
	case passed && hasNoAssertions(r, grading):
		row.Flags |= runs.NotEarned
		row.SetDetail("the test has no assertions")
	case passed:
	case reason == crash, reason != assertion && len(grading.keys) == 0 && present(r.get("error")):
		row.State = runs.Crashed
		row.SetDetail(detail(r.get("error")))
		if strings.HasPrefix(row.Detail(), "Evaluation timed out") || strings.HasPrefix(row.Detail(), "Evaluation exceeded max duration") {
			row.State = runs.TimedOut
		}
	default:
		row.SetDetail(cmp.Or(detail(grading.get("reason")), detail(r.get("error"))))
	}
	return row
}

func hasNoAssertions(r, grading *record) bool {
	if present(first(grading.get("componentResults"))) || present(grading.get("assertion")) {
		return false
	}
	test := r.get("testCase")
	return grading.get("reason").Is("No assertions") || present(test) && !present(first(test.Get("assert")))
}

// place puts the results, which come unsorted, in the order in which they were planned.
func (p *promptfoo) place(repeat int) error {
	p.nameTests()
	slices.SortStableFunc(p.results, func(a, b promptfooResult) int { return cmp.Compare(a.order, b.order) })
	for _, result := range p.results {
		g, test := result.group, result.test
		task := g.Task(test.name)
		task.Describe(test.question, test.targets)
		if err := cmp.Or(g.Owe(task, repeat), g.Append(task, result.row)); err != nil {
			return err
		}
	}
	for _, g := range p.all {
		g.Claim = g.mean.claim("pass rate")
	}
	return nil
}

// readColumns takes promptfoo's own counts for its headline, and owes any result that they count and the file lacks.
func (p *promptfoo) readColumns(prompts value) error {
	index := -1
	for prompt := range prompts.Elements() {
		index++
		count := func(key string) int {
			n, _ := runs.Whole(prompt.Get("metrics", key))
			return min(max(n, 0), limit.Rows+1)
		}
		total := count("testPassCount") + count("testFailCount") + count("testErrorCount")
		if total == 0 || len(p.columns[index]) > 1 {
			continue
		}
		if len(p.results) == 0 {
			if _, err := p.column(index, strconv.Itoa(index), text(prompt.Get("provider")), text(prompt.Get("label"))); err != nil {
				return err
			}
		}
		for _, g := range p.columns[index] {
			if err := p.budget.Spend(max(total-g.Declared(), 0)); err != nil {
				return err
			}
			g.RaiseTotal(total)
			g.Claim = &runs.Claim{Name: "pass rate", Value: float64(count("testPassCount")) / float64(total), Stated: true}
		}
	}
	return nil
}

// shorten puts text on one line of at most so many bytes.
func shorten(text string, most int) string {
	return brief([]byte(strings.Join(strings.Fields(text[:min(len(text), 8*most)]), " ")), most)
}
