package logs

import (
	"bytes"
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
	// number is what the value was, if it was numeric.
	number  float32
	numeric bool
}

var (
	full     = score{verdict: runs.Passed}
	nothing  = score{verdict: runs.Failed}
	partial  = score{verdict: runs.Failed, flags: runs.Partial}
	offScale = score{flags: runs.OffScale}
)

func (s score) writeTo(row *runs.Row) {
	if row.Recorded, row.Flags = s.verdict, row.Flags|s.flags; s.numeric {
		row.SetScore(s.number)
	}
}

// from notes the number that a score was read from.
func (s score) from(number float64) score {
	s.number, s.numeric = float32(number), true
	return s
}

func passIf(passed bool) score {
	if passed {
		return full
	}
	return nothing
}

// tolerance is tau-bench's, for a reward to count as 1.
const tolerance = 1e-6

// credit reads a number from 0 to 1. Only full credit is a pass.
func credit(f float64) score {
	switch {
	case math.IsNaN(f):
		return score{}
	case math.IsInf(f, 0):
		return offScale
	case f >= 1-tolerance && f <= 1+tolerance:
		return full.from(1)
	case f == 0:
		return nothing.from(0)
	case f > 0 && f < 1:
		return partial.from(f)
	}
	return offScale.from(f)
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
	if f, ok := numberOf(word); ok {
		return credit(f)
	}
	switch opinion := agreement.Parse(word); {
	case opinion.Decided():
		return passIf(opinion == agreement.Pass)
	case opinion != agreement.Unrecognised:
		return score{}
	case string(word) == "P":
		return partial.from(0.5) // as Inspect counts it
	}
	return offScale
}

// numberOf reads a number with either decimal sign, or a percentage.
func numberOf(word []byte) (float64, bool) {
	word = bytes.TrimSpace(word)
	if len(word) == 0 || word[0] > '9' {
		return 0, false
	}
	digits, percent := bytes.CutSuffix(word, []byte("%"))
	f, err := strconv.ParseFloat(strings.Replace(string(bytes.TrimSpace(digits)), ",", ".", 1), 64)
	if percent {
		f /= 100
	}
	return f, err == nil
}

// combine passes a list of scores only if each of them passes, so a list of numbers stands or falls with its least.
func combine(list value) score {
	var n, passed, failed, credited, numbers int
	least, off := math.Inf(1), false
	for v := range list.Elements() {
		s := offScale
		if v.Kind != jsonscan.Array {
			s = scoreOf(v)
		}
		if s.numeric {
			numbers, least = numbers+1, min(least, float64(s.number))
		}
		switch n++; {
		case s.flags&runs.OffScale != 0:
			off = true
		case s.flags&runs.Partial != 0:
			credited++
		case s.verdict == runs.Passed:
			passed++
		case s.verdict == runs.Failed:
			failed++
		}
	}
	var s score
	switch {
	case off:
		s = offScale
	case n > 0 && passed == n:
		s = full
	case credited > 0, failed > 0 && passed > 0:
		s = partial
	case failed > 0:
		s = nothing
	}
	if s.flags |= runs.Combined; n > 0 && numbers == n {
		return s.from(least)
	}
	return s
}

// mean works out a tool's headline where the log does not state it.
type mean struct {
	sum float64
	n   int
}

// add counts each verdict of a list by itself, as the harness does for IFEval's instructions.
func (m *mean) add(v value) {
	for one := range v.Elements() {
		m.add(one)
	}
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
