// Package tighten rewrites a WebAssembly module from Go's linker into one that does the same, but is
// smaller and faster: jumps become branches and loops, the data becomes a few segments, and what only a
// traceback would read is dropped.
package tighten

import (
	"encoding/binary"
	"errors"
	"go/version"
	"runtime"
)

// From the WebAssembly binary format.
const (
	preambleSize = 8
	codeSection  = 10
	dataSection  = 11
)

// knownGo is the release whose calling convention this package was checked against.
// Another release's code is left as it is.
const knownGo = "go1.26"

// Warning says what is lost by building with a release of Go, such as "go1.27.1". It is empty for the known one.
func Warning(release string) string {
	if version.Lang(release) == knownGo {
		return ""
	}
	return "tighten was checked against " + knownGo + ", so it leaves the code of " + release + " as it is. " +
		"The engines work, but are slower and larger, and may pass their size budgets."
}

// Module returns the tightened form of a module that was built by the same Go as this program.
func Module(module []byte) ([]byte, error) {
	r := reader{rest: module}
	out := append([]byte(nil), r.take(preambleSize)...)
	known, hasCode := Warning(runtime.Version()) == "", false
	for len(r.rest) > 0 {
		id := r.byte()
		body := r.take(r.number())
		switch {
		case r.short:
		case id == codeSection && known:
			body, hasCode = code(body), true
		case id == dataSection:
			memory, ok := readData(body)
			if !ok {
				return nil, errors.New("the Go linker wrote a kind of data segment that the build does not know")
			}
			if hasCode && !stripSymbols(memory) {
				return nil, errors.New("the Go linker wrote no table of functions that the build knows")
			}
			body = writeData(memory)
		}
		out = appendSized(append(out, id), body)
	}
	if r.short {
		return nil, errors.New("the wasm module is cut short")
	}
	return out, nil
}

func code(section []byte) []byte {
	r := reader{rest: section}
	count := r.number()
	out := appendNumber(nil, count)
	for range count {
		body := r.take(r.number())
		if f, ok := readFunction(body); ok {
			body = f.write()
		}
		out = appendSized(out, body)
	}
	return out
}

func appendNumber(out []byte, n int) []byte { return binary.AppendUvarint(out, uint64(n)) }

func appendSized(out, body []byte) []byte { return append(appendNumber(out, len(body)), body...) }
