package pack

import (
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/match/contract"
)

// CheckExamples grades every example and every lesson step's solution. Its error lists, by line,
// each that does not get the verdict its author expects.
func (p *Pack) CheckExamples() error {
	var wrong problem.List
	expect := func(line int, what string, got, want contract.Verdict) {
		if want != "" && got != want {
			wrong = append(wrong, problem.Problem{Line: line, Text: what + " is expected to " + said(want) + ", but gets " + string(got)})
		}
	}
	for _, it := range p.Items {
		for _, e := range it.Examples {
			what := "the example"
			if e.Answer != nil {
				what += " " + problem.Quote(*e.Answer)
			}
			expect(e.Line, what+" of "+problem.Quote(it.ID), p.contracts[it.ID].GradeExample(e).Verdict, e.Expect)
		}
	}
	for _, step := range p.Lesson {
		if step.Try == nil || step.Try.Solution == "" {
			continue
		}
		for _, g := range step.Try.Graders {
			what := "under " + problem.Quote(g.Label) + ", the solution of step " + problem.Quote(step.ID)
			expect(step.Try.line, what, g.compiled.Verdict([]byte(step.Try.Solution)), g.Want)
		}
	}
	return wrong.Err()
}

func said(v contract.Verdict) string {
	if v == contract.Unknown {
		return "be unknown"
	}
	return string(v)
}
