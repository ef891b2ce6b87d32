package contract

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"unicode"

	"goldspan/engine/internal/match/fold"
	"goldspan/engine/internal/match/span"
)

// Verdict is pass, fail or unknown.
type Verdict string

// The verdicts. Unknown is for an answer that is missing or is not text.
const (
	Pass    Verdict = "pass"
	Fail    Verdict = "fail"
	Unknown Verdict = "unknown"
)

func verdictOf(passed bool) Verdict {
	if passed {
		return Pass
	}
	return Fail
}

// Judgement is what grading decides, without its evidence.
type Judgement struct {
	Verdict Verdict
	Score   float64
	// NothingExtracted is true if the answer failed for having no part to grade.
	NothingExtracted bool
	// Doubtful is true where a person should look.
	Doubtful bool
}

func judged(score float64) Judgement { return Judgement{Verdict: verdictOf(score == 1), Score: score} }

// Verdict grades an answer without gathering evidence. For spans of text it allocates nothing.
func (c *Contract) Verdict(answer []byte) Verdict {
	d := Decider{answer: span.Borrow(nil)}
	v, _ := d.Decide(c, answer)
	d.answer.Release()
	return v
}

// Decider gives verdicts one after another in working memory of its own. Its zero value is ready.
type Decider struct {
	answer *span.Answer
	// verdictOnly spares the work of doubt.
	verdictOnly bool
}

// Decide is c.Verdict, and also reports whether the answer failed for having nothing to extract.
func (d *Decider) Decide(c *Contract, answer []byte) (v Verdict, nothingExtracted bool) {
	d.verdictOnly = true
	j := d.Judge(c, answer)
	d.verdictOnly = false
	return j.Verdict, j.NothingExtracted
}

// Judge is c.Verdict with the score, and whether it is doubtful.
func (d *Decider) Judge(c *Contract, answer []byte) Judgement {
	if c.parts != nil {
		return d.judgeParts(c, answer)
	}
	if d.answer == nil {
		d.answer = span.Borrow(nil)
	}
	a := d.answer
	a.Reset(answer)
	if c.choices != nil {
		pick, found := c.pick(a)
		j := judged(c.scoreOf(pick))
		j.NothingExtracted, j.Doubtful = !found, pick.Inferred
		return j
	}
	if _, ok := c.narrow(a); !ok {
		return Judgement{Verdict: Fail, NothingExtracted: c.extract.Kind != ""}
	}
	present := c.set.Present(a)
	best, j := c.bestRule(a, present), Judgement{Verdict: Fail}
	if best != nil {
		j = judged(best.credit)
	}
	j.Doubtful = !d.verdictOnly && c.isDoubtful(a, present, best)
	return j
}

// narrow turns a to the part that is graded, and reports whether there is such a part.
func (c *Contract) narrow(a *span.Answer) (span.Range, bool) {
	text := a.Text()
	a.ReadIn(c.lang)
	if c.extract.Kind == "" {
		return span.Range{End: len(text)}, !fold.IsBlank(text)
	}
	part, ok := c.extract.part(a, c)
	if ok {
		a.Reset(text[part.Start:part.End])
	}
	return part, ok
}

func (c *Contract) exactHolds(text []byte) bool {
	for _, want := range c.item.Exact {
		if want == string(text) {
			return true
		}
	}
	return len(c.item.Exact) == 0
}

// bestRule is the first rule with the most credit among those that hold, or nil.
func (c *Contract) bestRule(a *span.Answer, present []int32) (best *rule) {
	if !c.exactHolds(a.Text()) {
		return nil
	}
	// found counts each rule's required spans; a forbidden hit sinks the count for good.
	found := slices.Grow(a.Counts[:0], len(c.rules)+c.item.AtLeast+1)[:len(c.rules)]
	clear(found)
	a.Counts = found
	for _, i := range present {
		switch r := c.roles[i]; {
		case r.rule < 0:
			return nil
		case r.forbidden:
			found[r.rule] = math.MinInt32
		default:
			found[r.rule]++
		}
	}
	for i := range c.rules {
		if r := &c.rules[i]; a.Counts[i] >= r.needed && (best == nil || r.credit > best.credit) && c.isArranged(a, r) {
			best = r
		}
	}
	return best
}

func (c *Contract) isArranged(a *span.Answer, r *rule) bool {
	if c.item.Ordered && !c.isInOrder(a, r) {
		return false
	}
	extra := false
	if c.item.Whole && r.needed > 0 {
		_, extra = c.leftOver(a, r)
	}
	if c.item.Only && r.needed > 0 && !extra {
		_, extra = a.Extra(c.spansOf(r.required))
	}
	return !extra
}

func (c *Contract) spansOf(e extent) []*span.Span { return c.set.Spans[e.from:e.to] }

// isInOrder reports whether enough of a rule's required spans appear in their order, without overlap.
func (c *Contract) isInOrder(a *span.Answer, r *rule) bool {
	const never = math.MaxInt
	spans, kept := c.spansOf(r.required), len(a.Counts)
	// ends[n] is the earliest offset at which n spans have been seen in order.
	all := append(a.Counts, 0)
	for range r.needed {
		all = append(all, never)
	}
	a.Counts = all[:kept]
	ends := all[kept:]
	for i, s := range spans {
		for n := min(i+1, r.needed); n > 0 && n >= r.needed-(len(spans)-1-i); n-- {
			if ends[n-1] == never {
				continue
			}
			if at, ok := s.Next(a, ends[n-1]); ok {
				ends[n] = min(ends[n], at.End)
			}
		}
	}
	return ends[r.needed] != never
}

// leftOver returns the first stretch outside a rule's required spans that is more than spaces and punctuation.
func (c *Contract) leftOver(a *span.Answer, r *rule) (span.Range, bool) {
	text, covered, isFiller := a.Text(), a.Ranges[:0], isFiller
	for _, s := range c.spansOf(r.required) {
		if s.Spec.Number == "" {
			covered = s.AppendAll(covered, a)
		} else if first, found := s.Next(a, 0); found {
			// "4 4" is not the number 4, and neither is "4%".
			covered, isFiller = append(covered, first), isFillerBesideNumber
		}
	}
	span.SortRanges(covered)
	a.Ranges = append(covered, span.Range{Start: len(text), End: len(text)})
	from := 0
	for _, next := range a.Ranges {
		if between := text[from:max(from, next.Start)]; len(bytes.TrimFunc(between, isFiller)) > 0 {
			start := from + len(between) - len(bytes.TrimLeftFunc(between, isFiller))
			return span.Range{Start: start, End: from + len(bytes.TrimRightFunc(between, isFiller))}, true
		}
		from = max(from, next.End)
	}
	return span.Range{}, false
}

// isFiller also covers the marks that Markdown and LaTeX put around an answer.
func isFiller(r rune) bool {
	return unicode.IsSpace(r) || unicode.IsPunct(r) || r == '`' || r == '$' || fold.IsInvisible(r)
}

func isFillerBesideNumber(r rune) bool {
	return isFiller(r) && !strings.ContainsRune("%％٪‰‱′″", r)
}
