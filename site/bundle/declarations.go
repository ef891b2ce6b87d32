package main

import (
	"os"
	"regexp"
	"strings"
)

// declarations are the published types, cut from those that the scripts themselves are checked against.
type declarations struct{ element, node string }

// typeSources declare the engine's types.
var typeSources = []string{"engine/generated.ts", "engine/types.ts"}

const nodeAPI = `/**
 * Grades one answer. An answer that is not a string is ` + "`unknown`" + `. An item that cannot be used
 * rejects with an Error whose ` + "`problems`, a list of `Problem`," + ` holds every fault.
 */
export function grade(item: Question, answer: unknown): Promise<Result>;
`

var (
	importLine = regexp.MustCompile(`(?m)^import [^;]*;\n`)
	// declaration matches a type at the top level, with the comment before it. A blank line ends it.
	declaration = regexp.MustCompile(`(?m)^(?:/\*\*(?:[^*]|\*[^/])*\*/\n)?export (?:interface|type) (\w+)(?:.+\n)+`)
	typeName    = regexp.MustCompile(`\b[A-Z]\w*`)
	remark      = regexp.MustCompile(`(?s)/\*.*?\*/`)
)

func (p project) declarations() (declarations, error) {
	var sources []string
	for _, name := range append([]string{"element/api.ts"}, typeSources...) {
		source, err := os.ReadFile(p.path("site/src/" + name))
		if err != nil {
			return declarations{}, err
		}
		sources = append(sources, string(source))
	}
	types := reachedFrom([]string{"Question", "Result", "Problem", "Contract"}, strings.Join(sources[1:], "\n"))
	return declarations{types + importLine.ReplaceAllString(sources[0], ""), types + nodeAPI}, nil
}

// reachedFrom returns the declarations of the named types, and of every type that those use.
func reachedFrom(names []string, source string) string {
	declared := map[string]string{}
	for _, match := range declaration.FindAllStringSubmatch(source, -1) {
		declared[match[1]] = match[0]
	}
	var out strings.Builder
	for i := 0; i < len(names); i++ {
		if text, ok := declared[names[i]]; ok {
			delete(declared, names[i])
			out.WriteString(text + "\n")
			names = append(names, typeName.FindAllString(remark.ReplaceAllString(text, ""), -1)...)
		}
	}
	return out.String()
}
