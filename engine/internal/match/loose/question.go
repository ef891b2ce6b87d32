package loose

import (
	"goldspan/engine/internal/match/fold"
	"goldspan/engine/internal/match/lang"
)

// Question holds what a question supplies, for which an answer earns no credit.
type Question struct {
	numbers []term
	stems   map[string]bool
}

// ReadQuestion uses t as working memory.
func (t *Text) ReadQuestion(question *fold.Words, l *lang.Language) *Question {
	t.Read(question, l)
	q := &Question{stems: make(map[string]bool, len(t.terms))}
	for _, x := range t.terms {
		if isNumeric(&x) && len(q.numbers) < mostTerms {
			q.numbers = append(q.numbers, x)
		} else if x.kind != negation {
			q.stems[x.stem] = true
		}
	}
	return q
}

func (q *Question) supplies(x *term) bool {
	if !isNumeric(x) {
		return q.stems[x.stem]
	}
	for i := range q.numbers {
		if like := compareNumbers(&q.numbers[i], x); like != unlike && like != lessExact {
			return true
		}
	}
	return false
}
