package qti

import (
	"cmp"
	"slices"
	"strings"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/course/bank"
	"goldspan/engine/internal/course/bank/markup"
	"goldspan/engine/internal/course/bank/xmldoc"
)

// condition is one rule of an item's scoring.
type condition struct {
	when *xmldoc.Element
	// scores is false for a rule that only shows feedback and lets the next ones run.
	scores   bool
	score    float64
	feedback string
}

// mostConditions keeps the work on one item, which goes through them for each option, in bounds.
const mostConditions = 1000

func (r *reader) readConditions(item *xmldoc.Element) {
	all, joint := item.All("respcondition"), 0
	if len(all) > mostConditions {
		r.Fail("it has more conditions than " + limit.Count(mostConditions))
		return
	}
	variable := r.scoreVariable(all)
	for _, e := range all {
		c := condition{when: e.First("conditionvar"), scores: !strings.EqualFold(e.Attr("continue"), "yes")}
		for _, set := range e.All("setvar") {
			if variableOf(set) == variable {
				c.score, c.scores = r.scoreOf(set), true
			}
		}
		for _, shown := range e.All("displayfeedback") {
			c.feedback = bank.Paragraphs(c.feedback, r.feedback[shown.Attr("linkrefid")])
		}
		tests := c.tests("")
		if c.score > 0 && slices.ContainsFunc(tests, func(t *xmldoc.Element) bool { return t.Attr("respident") != tests[0].Attr("respident") }) {
			joint++
		}
		if c.score > 0 && slices.ContainsFunc(tests, func(t *xmldoc.Element) bool { return cmp.Or(t.Attr("index"), "1") != "1" }) {
			r.Fail("its scoring goes by the order of several entries in one response")
		}
		if c.when.First("other") != nil && c.score <= 0 {
			r.Hint = bank.Paragraphs(r.Hint, c.feedback)
		}
		r.conditions = append(r.conditions, c)
	}
	if joint > 1 {
		r.Fail("what is right in one of its blanks depends on the others")
	}
}

// tests lists the comparisons that the condition wants to hold for a response, or with "" for any.
func (c condition) tests(response string) []*xmldoc.Element { return testsIn(c.when, response) }

func testsIn(e *xmldoc.Element, response string) (tests []*xmldoc.Element) {
	if e == nil {
		return nil
	}
	for _, child := range e.Children {
		switch {
		case child.Name == "and" || child.Name == "or":
			tests = append(tests, testsIn(child, response)...)
		case strings.HasPrefix(child.Name, "var") && (response == "" || child.Attr("respident") == response):
			tests = append(tests, child)
		}
	}
	return tests
}

// verdicts gives the score and the feedback that the conditions have for each value of a response.
func (r *reader) verdicts(response string) map[string]bank.Answer {
	found := map[string]bank.Answer{}
	for _, c := range r.conditions {
		for _, test := range c.tests(response) {
			a := found[test.Text()]
			found[test.Text()] = bank.Answer{Credit: cmp.Or(a.Credit, c.score), Feedback: bank.Paragraphs(a.Feedback, c.feedback)}
		}
	}
	return found
}

// scale turns scores into credits, and the best of them into the field's points.
func scale(f bank.Field) bank.Field {
	for _, a := range f.Answers {
		f.Points = max(f.Points, a.Credit)
	}
	for i := range f.Answers {
		f.Answers[i].Credit /= cmp.Or(f.Points, 1)
	}
	return f
}

func (r *reader) choice(id string, response *xmldoc.Element) bank.Field {
	f, verdicts := bank.Field{Kind: bank.OneOf}, r.verdicts(id)
	for _, label := range response.All("response_label") {
		a := verdicts[label.Attr("ident")]
		a.Text = cmp.Or(r.material(label), markup.Escape(label.Text()))
		f.Answers = append(f.Answers, a)
	}
	if f = scale(f); response.Attr("rcardinality") == "Multiple" || r.kind == "multiple_answers_question" {
		if r.hasSeveralRightSets(id) {
			r.Fail("it scores more than one set of options")
		}
		f.AllOrNothing()
	}
	return f
}

// hasSeveralRightSets tells conditions that each describe a whole pick from those that add up, an option each.
func (r *reader) hasSeveralRightSets(id string) bool {
	scoring, isWhole := 0, false
	for _, c := range r.conditions {
		if tests := c.tests(id); c.score > 0 && len(tests) > 0 {
			scoring, isWhole = scoring+1, isWhole || len(tests) > 1
			if slices.ContainsFunc(c.when.All("or"), func(or *xmldoc.Element) bool { return len(testsIn(or, id)) > 1 }) {
				return true
			}
		}
	}
	return scoring > 1 && isWhole
}

// listedWords reads one of Canvas's several blanks. It lists what may be typed as if they were
// options, and scores only the first, but accepts them all.
func (r *reader) listedWords(id string, response *xmldoc.Element) bank.Field {
	f, verdicts := bank.Field{Kind: bank.Typed}, r.verdicts(id)
	for _, label := range response.All("response_label") {
		text, _ := present(label)
		text = bank.Literally(markup.Words(text))
		switch label.Attr("scoring_algorithm") {
		case "TextContainsAnswer":
			if text != "" {
				text = "*" + text + "*"
			}
		case "TextRegex":
			r.Fail("a blank is scored by a regular expression")
		case "TextCloseEnough":
			r.Change("a blank forgave slips of spelling, and here does not")
		}
		f.Answers = append(f.Answers, bank.Answer{Text: text, Credit: 1, Feedback: verdicts[label.Attr("ident")].Feedback})
	}
	return f
}

// isMenu tells the menus and word banks of Canvas's New Quizzes, which list wrong options too, from typed blanks.
func isMenu(response *xmldoc.Element) bool {
	return slices.ContainsFunc(response.All("response_label"), func(label *xmldoc.Element) bool {
		return cmp.Or(label.Attr("answer_type"), "openEntry") != "openEntry"
	})
}

// foreseen reads the answers to a typed response. Canvas lists alternatives side by side, with no <or>.
func (r *reader) foreseen(id string, kind bank.Kind) bank.Field {
	f, verdicts := bank.Field{Kind: kind}, r.verdicts(id)
	var forFeedback []bank.Answer
	for _, c := range r.conditions {
		var answers []bank.Answer
		if kind == bank.Numeric {
			answers = r.numbers(c.when, id)
		} else {
			answers = r.words(c, id, &f)
		}
		if c.score > 0 && len(answers) > 0 && len(c.when.All("not")) > 0 {
			r.Fail("its scoring has an exception that cannot be carried over")
		}
		for _, a := range answers {
			a.Credit, a.Feedback = c.score, c.feedback
			if kind == bank.Typed {
				a.Feedback = cmp.Or(verdicts[a.Text].Feedback, a.Feedback)
			}
			if c.scores {
				f.Answers = append(f.Answers, a)
			} else {
				forFeedback = append(forFeedback, a)
			}
		}
	}
	f.Answers = append(f.Answers, forFeedback...)
	return scale(f)
}

func (r *reader) words(c condition, id string, f *bank.Field) (answers []bank.Answer) {
	if all := c.when.First("and"); c.score > 0 && len(testsIn(all, id)) > 1 && all.First("or") == nil {
		r.Fail("its scoring asks several things of one answer")
	}
	for _, test := range c.tests(id) {
		text := bank.Literally(test.Text())
		switch test.Name {
		case "varsubstring":
			text = "*" + text + "*"
		case "varequal":
		default:
			r.Fail("it compares words by " + problem.Quote(test.Name))
		}
		f.Case = f.Case || strings.EqualFold(test.Attr("case"), "yes")
		answers = append(answers, bank.Answer{Text: text})
	}
	return answers
}

// numbers gives the values and ranges that a condition accepts. Canvas names an exact value beside its range.
func (r *reader) numbers(e *xmldoc.Element, id string) (answers []bank.Answer) {
	if e == nil {
		return nil
	}
	var low, high string
	var open []string
	for _, child := range e.Children {
		switch name := child.Name; {
		case name == "and" || name == "or":
			answers = append(answers, r.numbers(child, id)...)
		case child.Attr("respident") != id:
		case name == "varequal":
			answers = append(answers, r.Within(child.Text(), ""))
		case name == "vargte" || name == "vargt":
			low = child.Text()
		case name == "varlte" || name == "varlt":
			high = child.Text()
		}
		if (child.Name == "vargt" || child.Name == "varlt") && child.Attr("respident") == id {
			open = append(open, r.Within(child.Text(), "").Text)
		}
	}
	switch {
	case low == "" && high == "":
		return answers
	case low == "" || high == "" || e.Name == "or":
		r.Fail("it accepts a range of numbers that has no end")
		return nil
	}
	span := r.Between(low, high)
	span.Except = open
	return append(answers, span)
}
