package logs

import (
	"math"
	"strconv"
	"strings"

	"goldspan/engine/internal/evals/runs"
	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/stats/agreement"
)

// score is what a tool's value says of an attempt. The zero value says nothing.
type score struct {
	verdict runs.Verdict
	flags   runs.Flags
}

var (
	full     = score{verdict: runs.Passed}
	nothing  = score{verdict: runs.Failed}
	partial  = score{runs.Failed, runs.Partial}
	offScale = score{flags: runs.OffScale}
)

func (s score) writeTo(row *runs.Row) { row.Recorded, row.Flags = s.verdict, row.Flags|s.flags }

func passIf(passed bool) score {
	if passed {
		return full
	}
	return nothing
}

// credit reads a number from 0 to 1. Only full credit is a pass, to within tau-bench's tolerance.
func credit(f float64) score {
	const tolerance = 1e-6
	switch {
	case math.IsNaN(f):
		return score{}
	case f >= 1-tolerance && f <= 1+tolerance:
		return full
	case f == 0:
		return nothing
	case f > 0 && f < 1:
		return partial
	}
	return offScale
}

// scoreOf reads Inspect's letters, a word, a number, a boolean, or a list of those.
func scoreOf(v value) score {
	switch v.Kind {
	case jsonscan.None, jsonscan.Null:
		return score{}
	case jsonscan.Bool:
		return passIf(v.True())
	case jsonscan.Array:
		return combine(v)
	case jsonscan.Object:
		return offScale
	}
	var buf []byte
	if word := v.Bytes(&buf); string(word) != "N" {
		return scoreOfWord(word)
	}
	return score{}
}

func scoreOfWord(word []byte) score {
	switch mark := agreement.Parse(word); {
	case mark.Decided():
		return passIf(mark == agreement.Pass)
	case mark != agreement.Unrecognised:
		return score{}
	case string(word) == "C", string(word) == "I":
		return passIf(word[0] == 'C')
	case string(word) == "P":
		return partial
	}
	if f, err := strconv.ParseFloat(strings.TrimSpace(string(word)), 64); err == nil {
		return credit(f)
	}
	return offScale
}

// combine passes a list of scores only if each of them passes.
func combine(list value) score {
	var n, passed, failed, credited int
	for v := range list.Elements() {
		s := offScale
		if v.Kind != jsonscan.Array {
			s = scoreOf(v)
		}
		switch n++; s {
		case offScale:
			return offScale
		case full:
			passed++
		case partial:
			credited++
		case nothing:
			failed++
		}
	}
	var s score
	switch {
	case n > 0 && passed == n:
		s = full
	case credited > 0, failed > 0 && passed > 0:
		s = partial
	case failed > 0:
		s = nothing
	}
	s.flags |= runs.Combined
	return s
}

// mean works out a tool's headline where the log does not state it.
type mean struct {
	sum float64
	n   int
}

func (m *mean) add(v value) {
	if f, ok := finite(v); ok {
		m.sum, m.n = m.sum+f, m.n+1
	} else if v.Kind == jsonscan.Bool {
		if m.n++; v.True() {
			m.sum++
		}
	}
}

func (m mean) claim(name string) *runs.Claim {
	if m.n == 0 || math.IsInf(m.sum, 0) {
		return nil
	}
	return &runs.Claim{Name: name, Value: m.sum / float64(m.n)}
}
