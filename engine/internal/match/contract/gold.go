package contract

import (
	"encoding/binary"
	"slices"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/match/span"
	"goldspan/engine/internal/match/value"
	"goldspan/engine/internal/match/value/stated"
)

// GoldOptions say how an answer is compared with its row's gold answers.
type GoldOptions struct {
	Match Mode
	// Extract picks a part of the answer, and GoldExtract a part of each gold answer.
	Extract, GoldExtract Extract
	// As says what a gold cell is: [AsText], [AsMath] or [AsChoice]. Empty means text.
	As string
}

// What a gold cell can be.
const (
	AsText   = "text"
	AsMath   = "math"
	AsChoice = "choice"
)

// Gold grades rows that each bring their own right answers, which stand as the alternatives of one
// required span. It is not safe for concurrent use.
type Gold struct {
	options GoldOptions
	// reader extracts from a gold answer.
	reader *Contract
	kept   keptContracts
	key    []byte
	// choices holds the texts of the current row's options.
	choices []string
	// cell is working memory for a gold cell that is maths.
	cell stated.Text
}

// NoGold is the reason for the unknown verdict on a row with no usable gold answer.
const NoGold = "the row has no usable gold answer"

// NewGold checks the options.
func NewGold(o GoldOptions) (*Gold, error) {
	if !slices.Contains([]string{"", AsText, AsMath, AsChoice}, o.As) {
		return nil, problem.Problem{Code: "unknown_gold_kind", Option: "gold_as",
			Text: "gold can be read as text, math or choice, not as " + problem.Quote(o.As), Hint: "name one of those"}
	}
	sample := []Span{span.Text("gold")}
	if _, err := Compile(Item{Match: o.Match, Extract: o.Extract, Required: sample}); err != nil {
		return nil, err
	}
	reader, err := Compile(Item{Extract: o.GoldExtract, Required: sample})
	return &Gold{options: o, reader: reader}, err
}

// Contract returns the contract for a row, or nil if no gold answer is usable. The question may be nil.
func (g *Gold) Contract(golds [][]byte, question []byte) *Contract {
	if g.options.Match != Loose {
		question = nil
	}
	g.key = append(binary.AppendUvarint(g.key[:0], uint64(len(question))), question...)
	for _, gold := range golds {
		g.key = append(binary.AppendUvarint(g.key, uint64(len(gold))), gold...)
	}
	g.key = binary.AppendUvarint(g.key, uint64(len(g.choices)))
	for _, text := range g.choices {
		g.key = append(append(g.key, text...), 0)
	}
	return g.kept.get(g.key, func() *Contract { return g.compile(golds, string(question)) })
}

// Verdict is [Contract.Verdict] for a row.
func (g *Gold) Verdict(golds [][]byte, question, answer []byte) Verdict {
	if c := g.Contract(golds, question); c != nil {
		return c.Verdict(answer)
	}
	return Unknown
}

// Grade is [Contract.Grade] for a row.
func (g *Gold) Grade(golds [][]byte, question, answer []byte) Result {
	if c := g.Contract(golds, question); c != nil {
		return c.Grade(string(answer))
	}
	return Ungraded("", NoGold)
}

func (g *Gold) compile(golds [][]byte, question string) *Contract {
	if g.options.As == AsChoice {
		return g.compileChoice(golds)
	}
	if g.options.As == AsMath {
		return g.compileMath(golds, question)
	}
	var parts []string
	for _, gold := range golds {
		a := span.Borrow(gold)
		if _, ok := g.reader.narrow(a); ok && span.IsUsable(a, g.options.Match) {
			parts = append(parts, string(a.Text()))
		}
		a.Release()
	}
	it := Item{Question: question, Match: g.options.Match, Extract: g.options.Extract, Required: []Span{{Any: parts}}}
	if g.comparesNumbers(parts) {
		it.Required = []Span{{Number: parts[0]}}
		for _, part := range parts[1:] {
			it.Or = append(it.Or, Rule{Required: []Span{{Number: part}}})
		}
	}
	// The options were checked, so the only fault left is a span with no alternative.
	c, _ := Compile(it)
	if c != nil {
		c.golds = parts
	}
	return c
}

// comparesNumbers is true where a number was picked out to be compared with numbers: 7.0 is then 7, and 17 is not.
func (g *Gold) comparesNumbers(golds []string) bool {
	for _, gold := range golds {
		if g.options.Extract.Kind != lastNumber || !value.IsNumber(gold) {
			return false
		}
	}
	return len(golds) > 0
}
