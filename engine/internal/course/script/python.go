package script

import (
	"fmt"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"goldspan/engine/internal/base/problem"
)

// typeNames gives, for each Python class, what Starlark's type() calls its values.
var typeNames = map[string]string{
	"str": "string", "int": "int", "float": "float", "bool": "bool",
	"list": "list", "dict": "dict", "tuple": "tuple", "set": "set", "bytes": "bytes",
}

// predeclared is all that a script has beyond the Starlark language.
var predeclared = starlark.StringDict{
	"isinstance": starlark.NewBuiltin("isinstance", isinstance),
	"__name__":   starlark.String(fileName),
}

func isinstance(_ *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var value, class starlark.Value
	if err := starlark.UnpackPositionalArgs(b.Name(), args, kwargs, 2, &value, &class); err != nil {
		return nil, err
	}
	classes, several := class.(starlark.Tuple)
	if !several {
		classes = starlark.Tuple{class}
	}
	for _, class := range classes {
		name, ok := typeName(class)
		if !ok {
			return nil, fmt.Errorf("isinstance needs a type such as str, not a value of type %s", class.Type())
		}
		if name == value.Type() || name == "int" && value.Type() == "bool" {
			return starlark.True, nil
		}
	}
	return starlark.False, nil
}

// typeName reads a class, given as the built-in str or as what type("") returns.
func typeName(class starlark.Value) (name string, ok bool) {
	if builtin, isBuiltin := class.(*starlark.Builtin); isBuiltin {
		name, ok = typeNames[builtin.Name()]
		return name, ok
	}
	return starlark.AsString(class)
}

// adapt mends type(x) == str, which is valid Starlark but never true, and refuses load.
func adapt(file *syntax.File) error {
	var problems problem.List
	for _, stmt := range file.Stmts {
		if load, ok := stmt.(*syntax.LoadStmt); ok {
			problems = append(problems, at(load.Load, "a scorer cannot load other files", "keep it all in this one"))
		}
	}
	syntax.Walk(file, func(n syntax.Node) bool {
		if test, ok := n.(*syntax.BinaryExpr); ok && callsType(test.X) {
			test.Y = asTypeNames(test.Y)
		} else if ok && callsType(test.Y) && (test.Op == syntax.EQL || test.Op == syntax.NEQ) {
			test.X = asTypeNames(test.X)
		}
		return true
	})
	return problems.Err()
}

func callsType(e syntax.Expr) bool {
	call, ok := e.(*syntax.CallExpr)
	if !ok {
		return false
	}
	function, ok := call.Fn.(*syntax.Ident)
	return ok && function.Name == "type"
}

// asTypeNames replaces the Python classes in e, alone or in a list, with Starlark's names for them.
func asTypeNames(e syntax.Expr) syntax.Expr {
	var items []syntax.Expr
	switch e := e.(type) {
	case *syntax.Ident:
		if name, ok := typeNames[e.Name]; ok {
			return &syntax.Literal{Token: syntax.STRING, TokenPos: e.NamePos, Raw: e.Name, Value: name}
		}
	case *syntax.Literal:
		if e.Value == "str" {
			e.Value = typeNames["str"]
		}
	case *syntax.ParenExpr:
		e.X = asTypeNames(e.X)
	case *syntax.TupleExpr:
		items = e.List
	case *syntax.ListExpr:
		items = e.List
	}
	for i, item := range items {
		items[i] = asTypeNames(item)
	}
	return e
}
