// Package contract grades an answer against one item: read, check, compile, then grade many answers.
//
// [Contract.Verdict] is the fast path and allocates nothing. [Contract.Grade] gives the same verdict
// with its evidence, for the answers that someone looks at.
package contract

import (
	"goldspan/engine/internal/format/tree"
	"goldspan/engine/internal/match/span"
)

// Span is one span of an item, as written.
type Span = span.Spec

// Mode is how spans are compared with an answer. The empty mode means [Words].
type Mode = span.Mode

// The match modes.
const (
	Literal = span.Literal
	Words   = span.Words
	Loose   = span.Loose
)

// Aware is the value of Negation under which a negated mention does not count.
const Aware = "aware"

// KeepAccents is the value of Accents under which they count.
const KeepAccents = "keep"

// Item is a question with its contract. Its JSON is what a pack holds.
type Item struct {
	ID        string  `json:"id,omitempty"`
	Question  string  `json:"question,omitempty"`
	Match     Mode    `json:"match,omitempty"`
	Required  []Span  `json:"required,omitempty"`
	Forbidden []Span  `json:"forbidden,omitempty"`
	Or        []Rule  `json:"or,omitempty"`
	Ordered   bool    `json:"ordered,omitempty"`
	AtLeast   int     `json:"at_least,omitempty"`
	Whole     bool    `json:"whole,omitempty"`
	Negation  string  `json:"negation,omitempty"`
	Extract   Extract `json:"extract,omitzero"`
	// Lang is a BCP 47 tag. It sets negation, word forms, number words and the decimal sign.
	Lang string `json:"lang,omitempty"`
	// Typos is how many slips are forgiven in a span, and Forms forgives inflection.
	Typos int  `json:"typos,omitempty"`
	Forms bool `json:"forms,omitempty"`
	// Accents is "keep" where accents count.
	Accents string `json:"accents,omitempty"`
	// Only asks that the answer lists nothing besides the required spans.
	Only bool `json:"only,omitempty"`
	// Choices makes the item a choice. Multiple lets several be picked although only one is correct.
	Choices  []Choice `json:"choices,omitempty"`
	Multiple bool     `json:"multiple,omitempty"`
	// Parts are graded one by one, against a list of answers. Points is a part's weight; 0 means 1.
	Parts  []Item  `json:"parts,omitempty"`
	Points float64 `json:"points,omitempty"`
	// Exact lists the strings of which the answer must be one, byte for byte.
	Exact []string `json:"exact,omitempty"`
	// Hint is shown after any miss; Explanation waits behind "Show answer".
	Hint        string    `json:"hint,omitempty"`
	Explanation string    `json:"explanation,omitempty"`
	Examples    []Example `json:"examples,omitempty"`
	// Dismissed lists the probe findings that the author has set aside.
	Dismissed []string `json:"dismissed,omitempty"`
	// Line is where the item starts in its file, or 0.
	Line int `json:"-"`

	// misshapen is true if some of its keys could not be decoded.
	misshapen bool
}

// Rule is a further way for an answer to pass, or to earn a part of the credit.
type Rule struct {
	Required  []Span `json:"required,omitempty"`
	Forbidden []Span `json:"forbidden,omitempty"`
	Line      int    `json:"-"`
	// Credit is the score of an answer that meets the rule, from 0 to 1. Nil means 1.
	Credit *float64 `json:"credit,omitempty"`
	// Hint is shown for an answer that meets this rule and no better one.
	Hint string `json:"hint,omitempty"`
}

// Example is an answer with the verdict that its author expects.
type Example struct {
	Name string `json:"name,omitempty"`
	// Answer is nil for a missing answer.
	Answer *string `json:"answer"`
	Expect Verdict `json:"expect"`
	Line   int     `json:"-"`
}

// UnmarshalJSON reads an item as a pack would, refusing unknown keys.
func (it *Item) UnmarshalJSON(data []byte) error {
	n, err := tree.FromJSON(data, false)
	if err != nil {
		return err
	}
	var d tree.Decoder
	*it = Decode(n, &d)
	return d.Problems.Err()
}
