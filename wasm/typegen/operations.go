package main

import (
	"errors"
	"fmt"
	"go/types"
	"maps"
	"slices"
	"strings"
)

// registrar is a function of wasm/full that registers operations, with the table that lists them.
type registrar struct {
	function, table, doc string
	replies              bool
}

var registrars = []registrar{
	{"handle", "Operations", "What `Engine.call` runs.", true},
	{"handleBytes", "FileOperations", "What `Engine.bytes` runs. Each gives a file.", false},
	{"handleScripted", "ScriptedOperations", "What `callScripted` runs.", true},
}

const header = `// Generated from the Go source by "go generate ./wasm/full". Do not edit.

import type { EngineFile, Source, TextFile } from "./file";
`

// roots are the types of the small grader, which takes and gives its JSON as bytes.
var roots = []string{"Item", "Result", "Refusal"}

// scriptedRoots wrap the request and the reply of each scripted operation.
var scriptedRoots = []string{"scriptedRequest", "scriptedReply"}

func generate(src *source) ([]byte, error) {
	g := &generator{source: src, declared: map[string]string{}, owners: map[string]string{}}
	var out strings.Builder
	out.WriteString(header)
	for _, r := range registrars {
		fmt.Fprintf(&out, "\n/** %s */\nexport interface %s {\n", r.doc, r.table)
		for _, op := range src.operations {
			if op.registrar != r.function {
				continue
			}
			fmt.Fprintf(&out, "  %q: {\n    request: %s;\n", op.name, g.request(op.request))
			if r.replies {
				fmt.Fprintf(&out, "    reply: %s;\n", g.present(op.reply))
			}
			out.WriteString("  };\n")
		}
		out.WriteString("}\n")
	}
	for _, name := range roots {
		g.typeOf(src.engine.Scope().Lookup(name).Type())
	}
	for _, name := range scriptedRoots {
		g.typeOf(src.full.Scope().Lookup(name).Type())
	}
	for _, name := range slices.Sorted(maps.Keys(g.declared)) {
		out.WriteString("\n" + g.declared[name])
	}
	return []byte(out.String()), errors.Join(g.faults...)
}

// request lets the page leave out any field but the file or the job, since Go reads a missing one as zero.
func (g *generator) request(t types.Type) string {
	fields, ok := t.Underlying().(*types.Struct)
	if !ok || hasOwnJSON(t) {
		return g.typeOf(t)
	}
	var members []string
	for _, f := range g.fields("", fields) {
		if _, isStruct := f.Type().Underlying().(*types.Struct); isStruct && !hasOwnJSON(f.Type()) {
			f.ts = "Partial<" + f.ts + ">"
		}
		if !f.tagged {
			f.name = lowerFirst(f.name)
		}
		f.optional = f.optional || f.name != "file" && f.name != "job"
		members = append(members, f.String())
	}
	return "{ " + strings.Join(members, "; ") + " }"
}

// lowerFirst turns a Go name into the one that the page uses, which encoding/json also accepts.
func lowerFirst(name string) string {
	if name == strings.ToUpper(name) {
		return strings.ToLower(name)
	}
	return strings.ToLower(name[:1]) + name[1:]
}
