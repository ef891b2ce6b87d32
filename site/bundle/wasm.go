package main

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"

	"goldspan/site/bundle/tighten"
)

// goTool runs the go command for js/wasm in the project's root and returns what it printed.
func (p project) goTool(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Dir = string(p)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}

// coldPackages do no work for each row of a table. They are compiled without inlining, which makes
// the page about a tenth smaller.
var coldPackages = strings.Fields(`
	archive/... crypto/... encoding/json flag fmt log math/big os reflect regexp/syntax syscall time
	go.starlark.net/... go.yaml.in/...
	goldspan/wasm/full goldspan/engine/editor
	goldspan/engine/internal/course/lab goldspan/engine/internal/course/pack goldspan/engine/internal/course/packfile
	goldspan/engine/internal/author/probe goldspan/engine/internal/base/problem goldspan/engine/internal/base/report
	goldspan/engine/internal/course/script goldspan/engine/internal/format/tree goldspan/engine/internal/format/yamltext
`)

// engine compiles the main in wasm/<name> and returns it gzipped, in base64.
func (p project) engine(name string) (string, error) {
	binary := p.path(".cache/" + name + ".wasm")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", binary}
	for _, pattern := range coldPackages {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	if _, err := p.goTool(append(args, "./wasm/"+name)...); err != nil {
		return "", err
	}
	wasm, err := os.ReadFile(binary)
	if err != nil {
		return "", err
	}
	if wasm, err = tighten.Module(wasm); err != nil {
		return "", err
	}
	packed, err := compress(wasm, binary+".gz")
	return base64.StdEncoding.EncodeToString(packed), err
}

// compress gzips data, which takes seconds, unless the cache file already holds the same data.
func compress(data []byte, cache string) ([]byte, error) {
	if packed, err := os.ReadFile(cache); err == nil && unpacksTo(packed, data) {
		return packed, nil
	}
	var packed bytes.Buffer
	w, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	if _, err := w.Write(data); err != nil {
		return nil, err
	}
	if err := w.Close(); err != nil {
		return nil, err
	}
	return packed.Bytes(), writeFile(cache, packed.Bytes())
}

func unpacksTo(packed, data []byte) bool {
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return false
	}
	unpacked, err := io.ReadAll(r)
	return err == nil && bytes.Equal(unpacked, data)
}
