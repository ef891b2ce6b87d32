package contract

import (
	"cmp"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/match/fold"
)

// Parts returns the contract of each part, or nil for an item without parts.
func (c *Contract) Parts() []*Contract { return c.parts }

// TakesList reports whether a JSON list is an answer to c. Its text is then graded like any other.
func (c *Contract) TakesList() bool { return c.parts != nil || c.choices != nil }

func (c *compiler) addParts() {
	it := &c.item
	c.refuseSpans("parts")
	if len(it.Choices) > 0 {
		c.fail(0, "an item with parts cannot have choices of its own", "put them in a part")
	}
	for i, part := range it.Parts {
		name := "part " + strconv.Itoa(i+1)
		if len(part.Parts) > 0 {
			c.fail(part.Line, name+" has parts of its own", "list them all under the item")
			continue
		}
		compiled, err := Compile(part.within(it))
		for _, p := range problem.From(err) {
			c.fail(cmp.Or(p.Line, part.Line), name+": "+p.Text, p.Hint)
		}
		c.parts = append(c.parts, compiled)
	}
	c.checkBlanks()
}

// refuseSpans finds the keys that an item would ignore, since its parts or choices decide.
func (c *compiler) refuseSpans(decides string) {
	it := &c.item
	if len(it.Required)+len(it.Forbidden)+len(it.Or)+len(it.Exact) > 0 {
		c.fail(0, "an item with "+decides+" cannot also have required, forbidden, or, or exact", "make each of them a part")
	}
}

// within gives a part the settings of its item that it does not make itself.
func (part Item) within(it *Item) Item {
	part.Question = cmp.Or(part.Question, it.Question)
	part.Match, part.Lang = cmp.Or(part.Match, it.Match), cmp.Or(part.Lang, it.Lang)
	part.Negation, part.Accents = cmp.Or(part.Negation, it.Negation), cmp.Or(part.Accents, it.Accents)
	part.Extract = cmp.Or(part.Extract, it.Extract)
	if cmp.Or(part.Match, Words) == cmp.Or(it.Match, Words) {
		part.Typos, part.Forms = cmp.Or(part.Typos, it.Typos), part.Forms || it.Forms
	}
	if len(part.Required)+len(part.Or) > 0 {
		part.Whole, part.Only, part.Ordered = part.Whole || it.Whole, part.Only || it.Only, part.Ordered || it.Ordered
	}
	return part
}

// checkBlanks refuses a blank with no part. Double brackets after a name are code, as in x[[3]].
func (c *compiler) checkBlanks() {
	pieces := strings.Split(c.item.Question, "[[")
	for i, piece := range pieces[1:] {
		inside, _, closed := strings.Cut(piece, "]]")
		n, err := strconv.Atoi(inside)
		before, _ := utf8.DecodeLastRuneInString(pieces[i])
		isCode := unicode.IsLetter(before) || unicode.IsDigit(before) || strings.ContainsRune(`)]\`, before)
		if closed && err == nil && !isCode && (n < 1 || n > len(c.parts)) {
			c.fail(0, "the question has the blank [["+inside+"]], but no part "+inside, "blanks count the parts from 1")
		}
	}
}

// Split reads the answer to an item with parts as a text for each part, blank where the list is short.
// If it cannot, it gives the verdict on the whole answer and the reason.
func (c *Contract) Split(answer []byte) (texts []string, v Verdict, reason string) {
	list, err := jsonscan.Parse(answer, false)
	switch isList := err == nil && list.Kind == jsonscan.Array; {
	case isList:
		for element := range list.Elements() {
			switch element.Kind {
			case jsonscan.Null:
				texts = append(texts, "")
			case jsonscan.String:
				texts = append(texts, element.Text())
			case jsonscan.Object:
				return nil, Unknown, "the answer to part " + strconv.Itoa(len(texts)+1) + " is an object, not text"
			default:
				texts = append(texts, string(element.Raw))
			}
		}
	case len(c.parts) == 1 || fold.IsBlank(answer):
		texts = []string{string(answer)}
	default:
		return nil, Unknown, "the answer is not a list with a text for each of the " + strconv.Itoa(len(c.parts)) + " parts"
	}
	if len(texts) > len(c.parts) {
		return nil, Fail, "the answer lists " + strconv.Itoa(len(texts)) + " texts for " + strconv.Itoa(len(c.parts)) + " parts"
	}
	return append(texts, make([]string, len(c.parts)-len(texts))...), "", ""
}

// weigh is the mean of the parts' scores by their points.
func (c *Contract) weigh(scoreOf func(part int) float64) float64 {
	earned, total, all := 0.0, 0.0, true
	for i, part := range c.parts {
		points, score := cmp.Or(part.item.Points, 1), scoreOf(i)
		earned, total, all = earned+float64(points*score), total+points, all && score == 1
	}
	if all {
		return 1
	}
	return partial(earned / total)
}

// partial rounds away the noise of a sum, and keeps it short of the 1 that only a pass has.
func partial(score float64) float64 {
	const steps = 1e12
	return max(0, min(math.Round(score*steps), steps-1)/steps)
}

func (d *Decider) judgeParts(c *Contract, answer []byte) Judgement {
	texts, v, _ := c.Split(answer)
	if texts == nil {
		return Judgement{Verdict: v}
	}
	doubtful := false
	j := judged(c.weigh(func(i int) float64 {
		part := d.Judge(c.parts[i], []byte(texts[i]))
		doubtful = doubtful || part.Doubtful
		return part.Score
	}))
	j.Doubtful = doubtful
	return j
}

func (c *Contract) gradeParts(answer string) Result {
	texts, v, reason := c.Split([]byte(answer))
	r := emptyResult(c.item.ID, v, reason)
	if r.Needed = len(c.parts); texts == nil {
		return r
	}
	for i, part := range c.parts {
		p := part.Grade(texts[i])
		if p.Verdict == Pass {
			r.Found++
		}
		r.Parts, r.Doubtful = append(r.Parts, p), r.Doubtful || p.Doubtful
		r.Missing, r.ForbiddenHits = append(r.Missing, p.Missing...), append(r.ForbiddenHits, p.ForbiddenHits...)
	}
	r.Score = c.weigh(func(i int) float64 { return r.Parts[i].Score })
	if r.Verdict = verdictOf(r.Score == 1); r.Verdict == Fail {
		r.hint(c.item.Hint)
	}
	return r
}
