package script

import (
	"errors"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"go.starlark.net/starlark"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/jsonscan"
)

// mostText and mostLines bound what a reply repeats of a script's own text.
const (
	mostText  = 2000
	mostLines = 20
)

// Run makes one call in this process, with no watchdog. The script starts afresh, so that no call
// can leave anything for the next.
func Run(source string, args Args) (reply Reply) {
	defer func() {
		if recover() != nil { // a built-in was asked for more than can be allocated
			reply = OutOfMemory.reply()
		}
	}()
	var printed strings.Builder
	thread := &starlark.Thread{Print: func(_ *starlark.Thread, text string) {
		if printed.Len() <= mostText {
			printed.WriteString(clip(text) + "\n")
		}
	}}
	thread.SetMaxExecutionSteps(Steps)
	if result, err := call(thread, source, args); err != nil {
		reply.Fault = explainFailure(thread, err)
	} else {
		reply = verdictOf(result)
	}
	reply.Printed = firstLines(clip(printed.String()))
	return reply
}

func call(thread *starlark.Thread, source string, args Args) (starlark.Value, error) {
	_, program, err := compile(source)
	if err != nil {
		return nil, err
	}
	globals, err := program.Init(thread, predeclared)
	if err != nil {
		return nil, err
	}
	score, ok := globals[entry].(starlark.Callable)
	if !ok {
		return nil, errors.New(entry + " is not a function")
	}
	values := make(starlark.Tuple, len(args))
	for i, arg := range args {
		var parsed jsonscan.Value
		if len(arg) > 0 {
			if parsed, err = jsonscan.Parse(arg, false); err != nil {
				return nil, err
			}
		}
		values[i] = fromJSON(parsed)
	}
	return starlark.Call(thread, score, values, nil)
}

func fromJSON(v jsonscan.Value) starlark.Value {
	switch v.Kind {
	case jsonscan.String:
		return starlark.String(v.Text())
	case jsonscan.Bool:
		return starlark.Bool(v.True())
	case jsonscan.Number:
		if whole, ok := new(big.Int).SetString(v.Text(), 10); ok {
			return starlark.MakeBigInt(whole)
		}
		number, _ := strconv.ParseFloat(v.Text(), 64) // out of range gives an infinity, as in Python
		return starlark.Float(number)
	case jsonscan.Array:
		var items []starlark.Value
		for item := range v.Elements() {
			items = append(items, fromJSON(item))
		}
		return starlark.NewList(items)
	case jsonscan.Object:
		dict := starlark.NewDict(0)
		for key, value := range v.Members() {
			_ = dict.SetKey(fromJSON(key), fromJSON(value)) // a string key in a new dict cannot fail
		}
		return dict
	}
	return starlark.None
}

func verdictOf(result starlark.Value) Reply {
	const hint = `return "pass", "fail" or "unknown"`
	switch result := result.(type) {
	case starlark.String:
		if result == "pass" || result == "fail" || result == "unknown" {
			return Reply{Verdict: string(result)}
		}
		return faulty("score returned "+problem.Quote(string(result))+", which is no verdict", hint)
	case starlark.NoneType:
		return faulty("score returned None", "every path must "+hint)
	case starlark.Bool:
		return faulty("score returned "+result.String()+", which is no verdict", hint)
	}
	return faulty("score returned a value of type "+result.Type()+", which is no verdict", hint+", with the quotes")
}

func explainFailure(thread *starlark.Thread, err error) *problem.Problem {
	failure, ok := errors.AsType[*starlark.EvalError](err)
	if !ok {
		return &problem.From(err)[0]
	}
	if thread.Steps >= Steps {
		return &problem.Problem{Text: fmt.Sprintf("the script used up its budget of %d steps", Steps), Hint: "look for an endless loop"}
	}
	fault := problem.Problem{Text: clip(failure.Msg), Hint: hintFor(failure.Msg)}
	for _, frame := range failure.CallStack {
		if frame.Pos.Filename() == fileName {
			fault.Line = int(frame.Pos.Line)
		}
	}
	return &fault
}

// firstLines keeps a loop that prints from burying the verdicts.
func firstLines(text string) string {
	lines := strings.SplitAfterN(text, "\n", mostLines+1)
	if len(lines) <= mostLines || lines[mostLines] == "" {
		return text
	}
	return strings.Join(lines[:mostLines], "") + "… (the rest is left out)\n"
}

func clip(text string) string {
	if len(text) > mostText {
		text = text[:mostText] + "…"
	}
	return strings.ToValidUTF8(text, "")
}
