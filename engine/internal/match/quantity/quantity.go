// Package quantity reads the value of a number that is written in digits.
package quantity

import (
	"bytes"
	"math"
	"strconv"

	"goldspan/engine/internal/match/fold"
)

// Quantity is a number as people write it, over the tokens First to Last: 2,500, 3/4, 1 1/2,
// 2^10, 6.02 × 10^23, \frac{1}{2}. Its Value is NaN for a time, a version or a decimal comma.
type Quantity struct {
	Value       float64
	First, Last int
}

// Next returns the first quantity whose digits start at or after a token.
func Next(w *fold.Words, token int) (Quantity, bool) {
	for i := token; i < w.Len(); i++ {
		if w.Tokens[i].Kind == fold.Number && w.Tokens[i].Gap&fold.Joined == 0 {
			return At(w, i), true
		}
	}
	return Quantity{}, false
}

// At reads the quantity whose digits start at token i.
func At(w *fold.Words, i int) Quantity {
	q := Quantity{valueOf(w, i), i, i}
	joined := w.Tokens[i+1].Gap&fold.Joined != 0
	switch {
	case joined && w.Tokens[i+1].Kind == fold.Number:
		q.Value, q.Last = math.NaN(), i+1
	case joined && w.Is(i+1, "/"):
		q.Value, q.Last = q.Value/valueOf(w, i+2), i+2
	case joined && w.Is(i+1, "^"):
		exponent, last := exponentAt(w, i+2)
		q.Value, q.Last = math.Pow(q.Value, exponent), last
	case w.Is(i-1, "{") && i > 2 && bytes.HasSuffix(w.Text(i-2), []byte("frac")) && w.Is(i+1, "}") && w.Is(i+2, "{") && w.Is(i+4, "}"):
		q = Quantity{q.Value / valueOf(w, i+3), i - 3, i + 4}
	case w.Tokens[i+1].Gap == fold.Space && w.Is(i+2, "/") && w.Tokens[i+2].Gap&fold.Joined != 0:
		if part := valueOf(w, i+1) / valueOf(w, i+3); part > 0 && part < 1 {
			q.Value, q.Last = q.Value+math.Copysign(part, q.Value), i+3
		}
	default:
		q.takePowerOfTen(w)
	}
	return q
}

func (q *Quantity) takePowerOfTen(w *fold.Words) {
	ten := q.Last + 2
	switch {
	case w.Is(q.Last+1, `\`) && (w.Is(ten, "times") || w.Is(ten, "cdot")):
		ten++
	case !w.Is(q.Last+1, "*") && !w.Is(q.Last+1, "x"):
		return
	}
	if w.Is(ten, "10") && w.Is(ten+1, "^") {
		exponent, last := exponentAt(w, ten+2)
		q.Value, q.Last = q.Value*math.Pow(10, exponent), last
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

// Scale is the factor that a word such as "million" stands for, or 0.
func Scale(word []byte) float64 {
	switch string(word) {
	case "hundred":
		return 1e2
	case "thousand":
		return 1e3
	case "million":
		return 1e6
	case "billion":
		return 1e9
	case "trillion":
		return 1e12
	}
	return 0
}
