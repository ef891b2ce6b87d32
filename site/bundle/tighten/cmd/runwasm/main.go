// Command runwasm runs a js/wasm program under Node, tightened as the build tightens the engine.
// It is the -exec of go test, so that the tests exercise code of the kind that ships.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"goldspan/site/bundle/tighten"
)

func main() {
	if len(os.Args) < 2 {
		fmt.Fprintln(os.Stderr, "usage: runwasm PROGRAM [ARGUMENT...]")
		os.Exit(2)
	}
	if warning := tighten.Warning(runtime.Version()); warning != "" {
		fmt.Fprintln(os.Stderr, "runwasm: warning:", warning)
	}
	err := run(os.Args[1], os.Args[2:])
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		os.Exit(exit.ExitCode())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "runwasm:", err)
		os.Exit(2)
	}
}

func run(program string, args []string) error {
	module, err := os.ReadFile(program)
	if err != nil {
		return err
	}
	if module, err = tighten.Module(module); err != nil {
		return err
	}
	tight := program + ".tight"
	if err := os.WriteFile(tight, module, 0o600); err != nil {
		return err
	}
	defer os.Remove(tight)
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	loader := filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "wasm_exec_node.js")
	node := exec.Command("node", append([]string{"--stack-size=8192", loader, tight}, args...)...)
	// Go's loader has room for only a few kilobytes of environment.
	node.Env = []string{"PATH=" + os.Getenv("PATH")}
	node.Stdout, node.Stderr = os.Stdout, os.Stderr
	return node.Run()
}
