package expr

import (
	"strconv"
	"unicode/utf8"

	"goldspan/engine/internal/base/problem"
)

// The codes of the problems with a text that should be one value.
const (
	Unreadable = "unreadable_value"
	TooDeep    = "value_too_deep"
)

// Parse reads a text that is one value, or one list of values, and nothing else.
// Its error is a [problem.Problem] whose Column counts characters from 1.
func Parse(text string, o Options) (*Node, error) {
	var r Reader
	r.Reset(text, o)
	n := r.list()
	for n != nil && (r.take(Stop, ".") || r.take(Stop, "\n")) {
	}
	switch {
	case r.TooDeep || n != nil && n.depth > mostDepth:
		return nil, problem.Problem{Code: TooDeep, Column: 1, Text: "it is nested more than " + strconv.Itoa(mostDepth) + " deep"}
	case n != nil && r.peek().Kind == End:
		return n, nil
	}
	return nil, r.Fault(r.at)
}

// Fault says why reading could not get past a token.
func (r *Reader) Fault(token int) problem.Problem {
	t := &r.Tokens[max(r.stuck, token)]
	column := utf8.RuneCountInString(r.Source[:t.Start]) + 1
	place, typed := " at character "+strconv.Itoa(column), "“"+r.Source[t.Start:t.End]+"”"
	p := problem.Problem{Code: Unreadable, Column: column}
	switch {
	case len(r.Tokens) == 1:
		p.Text = "there is no value in it"
	case t.Kind == End:
		p.Text = "something is missing at its end"
	case t.Kind == Open && t.Mate == 0:
		p.Text = "the " + typed + place + " is never closed"
	case t.Kind == Other && (t.Text == ")" || t.Text == "]" || t.Text == "}" || t.Text == `\}`):
		p.Text = "the " + typed + place + " closes nothing"
	case t.Kind == Unknown:
		p.Text = typed + place + " is not known"
	case t.Kind == Close || t.Kind == Sign || t.Kind == Relates || t.Kind == Comma:
		p.Text = "a value is missing before the " + typed + place
	case t.Kind == Digits:
		p.Text = "an operator is missing before the " + typed + place
	default:
		p.Text = typed + place + " has no place in a value"
	}
	return p
}
