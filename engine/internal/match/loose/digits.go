package loose

import (
	"bytes"
	"math"
	"strconv"

	"goldspan/engine/internal/match/fold"
)

// quantity is a number as people write it, over the tokens first to last: 2,500, 3/4, 1 1/2,
// 2^10, 6.02 × 10^23, \frac{1}{2}. Its value is NaN for a time, a version or a pair such as 3,5.
type quantity struct {
	value       float64
	first, last int
}

// quantityAt reads the quantity whose digits start at token i.
func quantityAt(w *fold.Words, i int) quantity {
	q := quantity{valueOf(w, i), i, i}
	joined := w.Tokens[i+1].Gap&fold.Joined != 0
	switch {
	case joined && w.Tokens[i+1].Kind == fold.Number:
		q.value, q.last = math.NaN(), i+1
	case joined && w.Is(i+1, "/"):
		q.value, q.last = q.value/valueOf(w, i+2), i+2
	case joined && w.Is(i+1, "^"):
		exponent, end := exponentAt(w, i+2)
		q.value, q.last = math.Pow(q.value, exponent), end
	case w.Is(i-1, "{") && i > 2 && bytes.HasSuffix(w.Text(i-2), []byte("frac")) && w.Is(i+1, "}") && w.Is(i+2, "{") && w.Is(i+4, "}"):
		q = quantity{q.value / valueOf(w, i+3), i - 3, i + 4}
	case w.Tokens[i+1].Gap == fold.Space && w.Is(i+2, "/") && w.Tokens[i+2].Gap&fold.Joined != 0:
		if part := valueOf(w, i+1) / valueOf(w, i+3); part > 0 && part < 1 {
			q.value, q.last = q.value+math.Copysign(part, q.value), i+3
		}
	default:
		q.takePowerOfTen(w)
	}
	return q
}

func (q *quantity) takePowerOfTen(w *fold.Words) {
	ten := q.last + 2
	switch {
	case w.Is(q.last+1, `\`) && (w.Is(ten, "times") || w.Is(ten, "cdot")):
		ten++
	case !w.Is(q.last+1, "*") && !w.Is(q.last+1, "x"):
		return
	}
	if w.Is(ten, "10") && w.Is(ten+1, "^") {
		exponent, end := exponentAt(w, ten+2)
		q.value, q.last = q.value*math.Pow(10, exponent), end
	}
}

func exponentAt(w *fold.Words, i int) (value float64, last int) {
	if w.Is(i, "{") && w.Is(i+2, "}") || w.Is(i, "(") && w.Is(i+2, ")") {
		return valueOf(w, i+1), i + 2
	}
	return valueOf(w, i), min(i, w.Len()-1)
}

// valueOf reads token i, or returns NaN if it is no plain number.
func valueOf(w *fold.Words, i int) float64 {
	if i >= w.Len() || w.Tokens[i].Kind != fold.Number || bytes.Count(w.Text(i), []byte{'.'}) > 1 {
		return math.NaN()
	}
	v, err := strconv.ParseFloat(string(w.Text(i)), 64)
	if err != nil {
		return math.NaN()
	}
	return v
}
