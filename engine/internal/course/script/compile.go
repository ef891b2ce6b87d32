package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/fence"
)

const (
	fileName = "scorer"
	entry    = "score"
)

var dialect = syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true}

// Check finds what is wrong with a script without running it. params names what score is given.
func Check(source string, params []string) error {
	file, _, err := compile(source)
	if err != nil {
		return err
	}
	signature := "def " + entry + "(" + strings.Join(params, ", ") + "):"
	globals := file.Module.(*resolve.Module).Globals
	if !slices.ContainsFunc(globals, func(b *resolve.Binding) bool { return b.First.Name == entry }) {
		return problem.Problem{Text: "the script defines no function named " + entry, Hint: "begin with " + signature}
	}
	for _, stmt := range file.Stmts {
		if def, ok := stmt.(*syntax.DefStmt); ok && def.Name.Name == entry && !accepts(def, len(params)) {
			return at(def.Def, fmt.Sprintf("%s is called with %s", entry, strings.Join(params, " and ")), "write "+signature)
		}
	}
	return nil
}

// accepts reports whether def can be called with n positional arguments.
func accepts(def *syntax.DefStmt, n int) bool {
	required, optional := 0, 0
	for _, param := range def.Params {
		switch param.(type) {
		case *syntax.Ident:
			required++
		case *syntax.BinaryExpr:
			optional++
		default: // *args and **kwargs are left to the call
			return true
		}
	}
	return required <= n && n <= required+optional
}

func compile(source string) (*syntax.File, *starlark.Program, error) {
	if len(source) > SourceBytes {
		return nil, nil, problem.Problem{Code: limit.Code, Text: "the script is larger than " + limit.Size(SourceBytes)}
	}
	if !utf8.ValidString(source) {
		return nil, nil, problem.Problem{Text: "the script is not UTF-8 text", Hint: "save it as UTF-8"}
	}
	source = string(fence.Strip([]byte(strings.TrimPrefix(source, "\uFEFF"))))
	file, err := dialect.Parse(fileName, source, 0)
	if err != nil {
		return nil, nil, explainSyntax(source, err)
	}
	if err := checkDepth(file); err != nil {
		return nil, nil, err
	}
	if err := adapt(file); err != nil {
		return nil, nil, err
	}
	program, err := starlark.FileProgram(file, predeclared.Has)
	if list, ok := errors.AsType[resolve.ErrorList](err); ok {
		var problems problem.List
		for _, e := range list {
			problems = append(problems, at(e.Pos, e.Msg, hintFor(e.Msg)))
		}
		err = problems.Err()
	}
	return file, program, err
}

// checkDepth refuses a chain such as 1+1+…, which the parser reads in a loop but each later stage
// by recursion, since that would overflow a browser's stack outside the sandbox.
func checkDepth(file *syntax.File) (err error) {
	depth := 0
	syntax.Walk(file, func(n syntax.Node) bool {
		switch {
		case n == nil:
			depth--
		case depth < Depth:
			depth++
			return true
		default:
			err = problem.Problem{Code: limit.Code, Text: "the script is nested deeper than " + limit.Count(Depth) + " levels", Hint: "split its longest expression"}
		}
		return false
	})
	return err
}

func at(pos syntax.Position, text, hint string) problem.Problem {
	return problem.Problem{Text: text, Line: int(pos.Line), Column: int(pos.Col), Hint: hint}
}
