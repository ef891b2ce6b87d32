package label

import (
	"slices"

	"goldspan/engine/internal/match/contract"
)

// doubt is why a verdict might be wrong. The greater it is, the sooner a person should look.
type doubt uint8

const (
	sure doubt = iota
	smallPart
	partlyFound
	forgiven
	onlyForbidden
	nearMiss
	looseWouldPass
	readOutOfContext
	split
)

var doubtTexts = [...]string{
	smallPart:        "It passes on a small part of a long answer.",
	partlyFound:      "It holds some of the required spans.",
	forgiven:         "It passes because something was forgiven.",
	onlyForbidden:    "It holds all that is required, and something forbidden.",
	nearMiss:         "It fails by a near miss.",
	looseWouldPass:   "It fails, but would pass under loose matching.",
	readOutOfContext: "A span stands negated, or inside a longer word.",
	split:            "Spellings of the same answer get different verdicts.",
}

// toWeigh bounds the groups whose evidence is worked out, which are the commonest.
func (s *Sample) toWeigh() int { return min(len(s.groups), 20_000) }

func (s *Sample) weigh(g *group) {
	if g.passes > 0 && g.fails > 0 {
		g.doubt = split
		return
	}
	e := s.job.At(int(g.first))
	switch r := e.Result(); r.Verdict {
	case contract.Pass:
		g.doubt = doubtOfPass(r, len(e.Answer().Bytes))
	case contract.Fail:
		if g.doubt = doubtOfFail(r); g.doubt < looseWouldPass && s.passesLoosely(e.Contract(), e.Question(), e.Answer().Bytes) {
			g.doubt = looseWouldPass
		}
	}
}

func hasNote(r contract.Result, codes ...string) bool {
	return slices.ContainsFunc(r.Notes, func(n contract.Note) bool { return !n.Minor && slices.Contains(codes, n.Code) })
}

func doubtOfPass(r contract.Result, length int) doubt {
	const longAnswer, smallShare = 120, 8
	marked := 0
	for _, m := range r.Marks {
		marked += len(m.Text)
	}
	switch {
	case hasNote(r, "negated", "inside_word"):
		return readOutOfContext
	case hasNote(r, "forgave"):
		return forgiven
	case length > longAnswer && marked*smallShare < length:
		return smallPart
	}
	return sure
}

func doubtOfFail(r contract.Result) doubt {
	switch complete := r.Found >= r.Needed; {
	case complete && hasNote(r, "negated", "inside_word"):
		return readOutOfContext
	case hasNote(r, "near_miss", "out_of_order"):
		return nearMiss
	case complete && len(r.ForbiddenHits) > 0:
		return onlyForbidden
	case r.Found > 0:
		return partlyFound
	}
	return sure
}

func (s *Sample) passesLoosely(c *contract.Contract, question string, answer []byte) bool {
	const mostKept = 1000
	loose, known := s.loose[c]
	if !known {
		if len(s.loose) == mostKept {
			clear(s.loose)
		}
		it := c.Item()
		it.Match, it.Question = contract.Loose, question
		loose, _ = contract.Compile(it) // An item that has no loose form gives no second opinion.
		s.loose[c] = loose
	}
	return loose != nil && loose.Verdict(answer) == contract.Pass
}
