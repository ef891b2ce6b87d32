// Package grader is the engine's smallest front door: one answer against one item, JSON in and out.
// It links no file reader, no YAML and no reflection, which keeps the embeddable script small.
package grader

import (
	"bytes"
	"sync/atomic"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/format/tree"
	"goldspan/engine/internal/match/contract"
)

// GradeJSON answers the request {"item": ..., "answer": ...} with a result, or with
// {"status": "invalid", "error": ..., "problems": [...]} if the request cannot be used.
// An answer that is absent or is not a string is unknown, but an item with parts takes a list.
func GradeJSON(request []byte) []byte {
	result, err := grade(request)
	if err != nil {
		return refusal(err)
	}
	return result.AppendJSON(nil)
}

func grade(request []byte) (contract.Result, error) {
	v, err := jsonscan.Parse(request, false)
	if err != nil {
		return contract.Result{}, problem.Problem{Text: problem.From(err)[0].Text}
	}
	var item, answer jsonscan.Value
	for key, member := range v.Members() {
		switch {
		case key.Is("item"):
			item = member
		case key.Is("answer"):
			answer = member
		}
	}
	c, err := compile(item)
	if err != nil {
		return contract.Result{}, err
	}
	isList := answer.Kind == jsonscan.Array && c.TakesList()
	if answer.Kind != jsonscan.String && !isList {
		return contract.Ungraded(c.Item().ID, contract.NotText(answer.Kind)), nil
	}
	text := answer.Text()
	if isList {
		text = string(answer.Raw)
	}
	if err := contract.CheckLength(len(text)); err != nil {
		return contract.Result{}, err
	}
	return c.Grade(text), nil
}

type compiled struct {
	source   []byte
	contract *contract.Contract
}

// latest spares a run of answers to one item from compiling it each time.
var latest atomic.Pointer[compiled]

func compile(item jsonscan.Value) (*contract.Contract, error) {
	if item.Kind == jsonscan.None {
		return nil, problem.Problem{Text: "there is no item to grade against", Hint: `pass one such as {"required": ["heap"]}`}
	}
	if len(item.Raw) > limit.PackBytes {
		return nil, problem.Problem{Text: "the item is larger than " + limit.Size(limit.PackBytes) + " for a pack"}
	}
	if last := latest.Load(); last != nil && bytes.Equal(last.source, item.Raw) {
		return last.contract, nil
	}
	n, err := tree.FromJSON(item.Raw, false)
	if err != nil {
		return nil, err
	}
	var d tree.Decoder
	c := contract.Check(contract.Decode(n, &d), &d)
	if err := d.Problems.Err(); err != nil {
		return nil, err
	}
	latest.Store(&compiled{bytes.Clone(item.Raw), c})
	return c, nil
}

func refusal(err error) []byte {
	out := jsonscan.AppendText([]byte(`{"status":"invalid"`), "error", err.Error())
	out = jsonscan.AppendList(out, "problems", problem.From(err), func(dst []byte, p problem.Problem) []byte {
		dst = jsonscan.AppendText(append(dst, '{'), "text", p.Text)
		if p.Hint != "" {
			dst = jsonscan.AppendText(dst, "hint", p.Hint)
		}
		if p.Code != "" {
			dst = jsonscan.AppendText(dst, "code", p.Code)
		}
		if p.Column != 0 {
			dst = jsonscan.AppendInt(dst, "column", p.Column)
		}
		return append(dst, '}')
	})
	return append(out, '}')
}
