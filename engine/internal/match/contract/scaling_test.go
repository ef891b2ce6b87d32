package contract

import (
	"fmt"
	"strings"
	"testing"
)

// BenchmarkSlowInputs grades inputs that are built to be slow, at two lengths ten times apart.
// The bytes a second should stay about level.
func BenchmarkSlowInputs(b *testing.B) {
	var overlapping, many []string
	for i := range 100 {
		overlapping, many = append(overlapping, strings.Repeat("a ", i+1)+"a"), append(many, fmt.Sprint("w", i, "x"))
	}
	for _, c := range []struct {
		name, unit string
		item       Item
	}{
		{"one character", "a", Item{Required: spans("aaab", "ab")}},
		{"one digit", "1", Item{Required: []Span{{Number: "11"}, {Formula: "1+1"}, {Any: []string{"11"}}}}},
		{"one word", "a ", Item{Required: spans("a a a b"), Forbidden: spans("a a c")}},
		{"combining marks", "\u0301", Item{Required: spans("é", "a")}},
		{"Markdown marks", "*_`a", Item{Required: spans("a b", "b")}},
		{"brackets", "(x", Item{Required: []Span{{Formula: "x"}, {Any: []string{"x y"}}}}},
		{"denials", "not heap ", Item{Required: spans("heap"), Negation: Aware}},
		{"excepted", "big heap ", Item{Required: []Span{{Any: []string{"heap"}, Except: []string{"big heap"}}}}},
		{"half a name", "Curie met ", Item{Required: spans("Marie Curie"), Whole: true}},
		{"word forms", "rotates two ", Item{Required: spans("rotation 2"), Whole: true}},
		{"lists", "heap, (a or 1. ", Item{Required: spans("heap"), Only: true}},
		{"slips", "mitocondria mito ", Item{Required: spans("mitochondrial matrix"), Typos: 2, Forms: true}},
		{"overlapping spans", "a ", Item{Required: spans(overlapping...)}},
		{"ordered spans", strings.Join(many[1:], " ") + " ", Item{Required: spans(many...), AtLeast: 50, Ordered: true}},
	} {
		for _, mode := range []Mode{Literal, Words, Loose} {
			c.item.Match = mode
			contract := mustCompile(b, c.item)
			for _, size := range []int{100_000, 1_000_000} {
				answer := "e" + strings.Repeat(c.unit, size/len(c.unit))
				b.Run(fmt.Sprint(c.name, "/", mode, "/", size), func(b *testing.B) {
					b.SetBytes(int64(len(answer)))
					for b.Loop() {
						contract.Grade(answer)
					}
				})
			}
		}
	}
}
