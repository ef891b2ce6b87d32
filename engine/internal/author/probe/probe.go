// Package probe tries made-up answers on an item, and reports those that get the wrong verdict.
//
// An answer is made only where the item shows what its author intends, so that a sound item reports
// nothing. Each mend is tried before it is offered: it clears its finding and breaks no example.
package probe

import (
	"slices"

	"goldspan/engine/internal/match/contract"
	"goldspan/engine/internal/match/lang"
)

// Level says how much a finding matters.
type Level string

// The levels. Only a false pass fails a probe.
const (
	FalsePass Level = "false_pass"
	FalseFail Level = "false_fail"
	Warning   Level = "warning"
)

// Finding is an answer that gets the wrong verdict, or that shows what a warning is about.
type Finding struct {
	Item  string `json:"item"`
	Kind  string `json:"kind"`
	Level Level  `json:"level"`
	// Text says what is wrong in a sentence.
	Text    string           `json:"text"`
	Answer  string           `json:"answer"`
	Verdict contract.Verdict `json:"verdict"`
	// Expect is the verdict that the answer deserves, where that is known.
	Expect contract.Verdict `json:"expect,omitempty"`
	// Key, listed under the item's "dismissed", sets the finding aside.
	Key string `json:"key"`
	// Kept is true if the answer is among the item's examples.
	Kept bool  `json:"kept,omitempty"`
	Mend *Mend `json:"mend,omitempty"`
	// OtherMends would clear it too, in a broader or a stricter way.
	OtherMends []Mend `json:"other_mends,omitempty"`
	// Line is where the item starts in its file, or 0.
	Line int `json:"line,omitempty"`
}

// trial is a made-up answer with the verdict that it deserves.
type trial struct {
	kind string
	// span is set where an item can have one finding of the kind for each span.
	span   string
	answer string
	want   contract.Verdict
	// text says what is wrong if the answer gets another verdict.
	text string
	// mends lists what might set it right, the gentlest first.
	mends []Mend
}

func (t trial) key() string {
	if t.span == "" {
		return t.kind
	}
	return t.kind + ":" + t.span
}

// subject is the item being probed.
type subject struct {
	contract.Item
	compiled *contract.Contract
	// seeds are right answers to start from.
	seeds []seed
	// scripted is true if a script will grade the answers, and so nothing can be taken for granted.
	scripted bool
	// inPart is true of one part of an item.
	inPart bool
}

func (s *subject) language() *lang.Language { return lang.For(s.Lang) }

// Item gives the open findings of [Examine].
func Item(c *contract.Contract, inLesson bool) []Finding {
	findings, _ := Examine(c, inLesson)
	return findings
}

// Examine probes a contract, and counts the findings that its author has dismissed. In a lesson,
// literal matching is taken to be there for its faults.
func Examine(c *contract.Contract, inLesson bool) (open []Finding, dismissed int) {
	s := newSubject(c, false)
	deliberate := s.Match == contract.Literal && (inLesson || s.examplesShowLiteral())
	r := s.newReport()
	for _, t := range s.trials() {
		if got := c.Verdict([]byte(t.answer)); got != t.want && r.isOpen(t) {
			f := r.add(t, got)
			s.offer(f, t.mends, func(mended *contract.Contract) bool { return mended.Verdict([]byte(t.answer)) == t.want })
			if deliberate && t.kind != exampleKind {
				f.Level = Warning
			}
		}
	}
	for _, warn := range warnings {
		for _, t := range s.byPart(warn) {
			if r.isOpen(t) {
				f := r.add(t, c.Verdict([]byte(t.answer)))
				f.Level = Warning
				s.offer(f, t.mends, func(mended *contract.Contract) bool {
					return !slices.ContainsFunc(newSubject(mended, false).byPart(warn), func(left trial) bool { return left.key() == t.key() && left.text == t.text })
				})
			}
		}
	}
	return r.findings, r.dismissed
}

// examplesShowLiteral reports whether some example gets its verdict only because matching is literal.
func (s *subject) examplesShowLiteral() bool {
	words, err := contract.Compile(useWords.apply(s.Item))
	return err == nil && !s.keepsExamples(words)
}

func (s *subject) trials() []trial {
	return slices.Concat(s.byPart((*subject).wrongAnswers), s.everyBlank(), s.byPart((*subject).rightAnswers), s.examples())
}

const exampleKind = "example"

// exampleMends lists the settings that might give an example the verdict that it expects.
var exampleMends = map[contract.Verdict][]Mend{
	contract.Pass: {forgiveForms, forgiveTypo, useWords, readNegation},
	contract.Fail: {readNegation, keepAccents, useWords, keepOrder, noOthers, nothingElse},
}

func (s *subject) examples() (trials []trial) {
	for _, e := range s.Examples {
		if e.Answer != nil {
			trials = append(trials, trial{kind: exampleKind, span: *e.Answer, answer: *e.Answer, want: e.Expect,
				text: "An example does not get the verdict that it expects.", mends: exampleMends[e.Expect]})
		}
	}
	return trials
}

// report gathers one item's findings: one for each key, and one for each answer.
type report struct {
	item              *contract.Item
	findings          []Finding
	dismissed         int
	keys, wrongAnswer map[string]bool
	expected          map[string]contract.Verdict
}

func (s *subject) newReport() *report {
	r := &report{item: &s.Item, keys: map[string]bool{}, wrongAnswer: map[string]bool{}, expected: map[string]contract.Verdict{}}
	for _, e := range s.Examples {
		if e.Answer != nil {
			r.expected[*e.Answer] = e.Expect
		}
	}
	return r
}

// isOpen reports whether a trial is still worth telling. An example overrules it, and cannot be dismissed.
func (r *report) isOpen(t trial) bool {
	if t.kind == exampleKind {
		return !r.wrongAnswer[t.answer]
	}
	if expect, kept := r.expected[t.answer]; kept && t.want != "" && expect != t.want {
		r.keys[t.key()] = true
	}
	if !r.keys[t.key()] && (slices.Contains(r.item.Dismissed, t.kind) || slices.Contains(r.item.Dismissed, t.key())) {
		r.keys[t.key()] = true
		r.dismissed++
	}
	return !r.keys[t.key()]
}

func (r *report) add(t trial, got contract.Verdict) *Finding {
	r.keys[t.key()] = true
	f := Finding{Item: r.item.ID, Kind: t.kind, Level: FalseFail, Text: t.text, Answer: t.answer, Verdict: got,
		Expect: t.want, Key: t.key(), Line: r.item.Line}
	if t.want != "" {
		_, f.Kept = r.expected[t.answer]
		r.wrongAnswer[t.answer] = true
	}
	if got == contract.Pass {
		f.Level = FalsePass
	}
	r.findings = append(r.findings, f)
	return &r.findings[len(r.findings)-1]
}
