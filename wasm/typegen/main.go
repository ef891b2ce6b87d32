// Command typegen writes the page's view of the engine: the operations that wasm/full registers, and
// the TypeScript for all the JSON that they take and give. "go generate ./wasm/full" runs it.
//
// A field's type follows from its Go type and its json tag. Where the JSON has another shape, a field
// says so with a tag such as ts:"Question", and a type with a comment such as "//ts:type number".
package main

import (
	"bytes"
	"flag"
	"fmt"
	"log"
	"os"
)

func main() {
	log.SetFlags(0)
	out := flag.String("out", "site/src/engine/generated.ts", "the file to write")
	check := flag.Bool("check", false, "write nothing, and fail if the file is stale")
	flag.Parse()
	if err := run(*out, *check); err != nil {
		log.Fatal(err)
	}
}

func run(out string, check bool) error {
	src, err := load()
	if err != nil {
		return err
	}
	text, err := generate(src)
	if err != nil {
		return err
	}
	if !check {
		return os.WriteFile(out, text, 0o644)
	}
	if kept, err := os.ReadFile(out); err != nil || !bytes.Equal(kept, text) {
		return fmt.Errorf("%s is stale: run go generate ./wasm/full", out)
	}
	return nil
}
