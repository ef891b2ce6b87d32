package script

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"

	"go.starlark.net/syntax"

	"goldspan/engine/internal/base/problem"
)

// habit is a way of writing that Starlark's parser refuses with a message that helps nobody.
type habit struct {
	pattern    *regexp.Regexp
	text, hint string
}

// habits are tried in order on each line, once its strings and comments are blanked.
var habits = sync.OnceValue(func() []habit {
	h := func(pattern, text, hint string) habit { return habit{regexp.MustCompile(pattern), text, hint} }
	return []habit{
		h(`(^|[;:])\s*(import|from)\s`, "Starlark has no `import`", "a scorer reaches no module, file, clock or network; use string methods and `==`"),
		h(`\bis\s+not\s+None\b`, "Starlark has no `is not`", "write `!= None`"),
		h(`\bis\s+None\b`, "Starlark has no `is`", "write `== None`"),
		h(`\bis\b`, "Starlark has no `is`", "compare with `==` or `!=`"),
		h(`^\s*(try|except|finally)\b`, "Starlark has no `try` or `except`", "test the value first, as in `if not isinstance(answer, str):`"),
		h(`^\s*(raise|assert)\b`, "Starlark has no `raise` or `assert`", "return a verdict, or stop with `fail(\"why\")`"),
		h(`^\s*def\s+\w+\s*\([^)]*:|\)\s*->|^\s*\w+\s*:\s*[\w\[\], |.]+=[^=]`, "Starlark has no type annotations", "remove each `: type` and `-> type`"),
		h(`^\s*(class|with|global|nonlocal|del|yield|async)\b`, "Starlark has no `class`, `with`, `global`, `nonlocal`, `del`, `yield` or `async`", "use plain functions and local variables"),
		h(`^\s*(match|case)\s+[^=\s].*:\s*$`, "Starlark has no `match`", "use `if` and `elif`"),
		h(`\b[fF]["']`, "Starlark has no f-strings", "write `\"{}\".format(value)`"),
		h(`\{[^{}:]*[^{}:\s][^{}:]*\}`, "Starlark has no set literals", "write a list, as in `[\"yes\", \"no\"]`"),
		h(`\w\s*:=`, "Starlark has no `:=`", "assign on a line of its own"),
		h(`[\w)]\s*\*\*\s*[\w(]`, "Starlark has no `**`", "multiply, or shift with `<<`"),
		h(`\breturn\s+pass\b`, "a verdict is a string", "write `return \"pass\"`, with the quotes"),
		h(`^\s*else\s+if\b`, "`else if` is one word here", "write `elif`"),
		h(`&&|\|\||![^=]|===`, "Starlark has no `&&`, `||`, `!` or `===`", "write `and`, `or`, `not` and `==`"),
		h(`^\s*(el)?if\s[^(]*[^=!<>:]=[^=].*:\s*$`, "`=` assigns", "compare with `==`"),
		h(`[“”‘’]`, "these quotes are curly", "type straight ones, `\"` or `'`"),
	}
})

// messageHints complete the messages of the parser, the resolver and the interpreter.
var messageHints = [][2]string{
	{"got for, want", "Starlark has no generator expressions: put `[` and `]` around it"},
	{"does not associate", "comparisons do not chain: join two with `and`"},
	{"want ':'", "a line that opens a block ends with a colon"},
	{"want indent", "indent the lines under a colon"},
	{"got indent", "this line is indented further than the one above"},
	{"unindent does not match", "indent with spaces only, four for each level"},
	{`character '\u00a0'`, "that is a no-break space, often copied from a web page: type a plain space"},
	{"in string", "close the quotes"},
	{"undefined: true", "write `True`"},
	{"undefined: false", "write `False`"},
	{"undefined: null", "write `None`"},
	{"undefined: unknown", "a verdict is a string: write `\"unknown\"`"},
	{"undefined: string", "write `str`"},
	{"builtin_function_or_method |", "give several types as a tuple, as in `(str, int)`"},
	{"has no .casefold", "use `.lower()`"},
	{"has no .__name__", "use `isinstance(answer, str)`"},
	{"string value is not iterable", "loop over `text.codepoints()`"},
	{"NoneType", "a missing answer is `None`: test `isinstance(answer, str)` first"},
	{"bool has no .", notAString},
	{"int has no .", notAString},
	{"float has no .", notAString},
	{"list has no .", notAString},
	{"called recursively", "Starlark has no recursion; use a loop"},
}

const notAString = "an answer need not be a string: test `isinstance(answer, str)` first"

// outside are the names by which Python reaches what a scorer cannot.
var outside = []string{"open", "input", "eval", "exec", "__import__", "re", "os", "sys", "time", "datetime", "random", "json", "math"}

func hintFor(message string) string {
	if name, _, _ := strings.Cut(strings.TrimPrefix(message, "undefined: "), " "); slices.Contains(outside, name) {
		return "a scorer reaches no file, clock, network or module; use string methods and `==`"
	}
	for _, h := range messageHints {
		if strings.Contains(message, h[0]) {
			return h[1]
		}
	}
	return ""
}

// explainSyntax names every Python habit in a script that does not parse. The parser's own
// message is kept unless a habit stands at or before its line.
func explainSyntax(source string, err error) error {
	parse, ok := errors.AsType[syntax.Error](err)
	if !ok {
		return err
	}
	var problems problem.List
	for i, line := range strings.Split(codeOnly(source), "\n") {
		if k := slices.IndexFunc(habits(), func(h habit) bool { return h.pattern.MatchString(line) }); k >= 0 {
			problems = append(problems, problem.Problem{Text: habits()[k].text, Line: i + 1, Hint: habits()[k].hint})
		}
	}
	pos := parse.Pos
	if strings.HasPrefix(parse.Msg, "got newline") && pos.Col == 1 && pos.Line > 1 {
		pos.Line, pos.Col = pos.Line-1, 0 // the parser has already stepped over the line's end
	}
	if len(problems) == 0 || problems[0].Line > int(pos.Line) {
		problems = append(problems, at(pos, "syntax error: "+parse.Msg, hintFor(parse.Msg)))
	}
	return problems.Err()
}

var stringsAndComments = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?s)""".*?"""|'''.*?'''|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'|#[^\n]*`)
})

// codeOnly empties each string and drops each comment, keeping the lines where they are.
func codeOnly(source string) string {
	return stringsAndComments().ReplaceAllStringFunc(source, func(text string) string {
		if text[0] == '#' {
			return ""
		}
		return `""` + strings.Repeat("\n", strings.Count(text, "\n"))
	})
}
