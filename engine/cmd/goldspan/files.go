package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"goldspan/engine"
	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/problem"
)

// readFile reads a file whole, or standard input for "-". A file past the limit is refused unread.
func readFile(path string) (engine.File, error) {
	f, name := os.Stdin, "standard input"
	if path != "-" {
		var err error
		if f, err = os.Open(path); err != nil {
			return engine.File{}, fileProblem(path, "read", err)
		}
		defer f.Close()
		name = path
	}
	tooLarge := problem.Problem{File: name, Text: fmt.Sprintf("the file is larger than the limit of %d MB", limit.FileBytes/limit.MB)}
	var data bytes.Buffer
	if info, err := f.Stat(); err == nil {
		if info.Size() > limit.FileBytes {
			return engine.File{}, tooLarge
		}
		data.Grow(int(info.Size()) + bytes.MinRead)
	}
	if _, err := data.ReadFrom(io.LimitReader(f, limit.FileBytes+1)); err != nil {
		return engine.File{}, fileProblem(name, "read", err)
	}
	if data.Len() > limit.FileBytes {
		return engine.File{}, tooLarge
	}
	return engine.File{Name: name, Data: data.Bytes()}, nil
}

// writeFile saves what a flag asked for.
func writeFile(path string, data []byte) error {
	if err := os.WriteFile(path, data, 0o666); err != nil {
		return fileProblem(path, "written", err)
	}
	return nil
}

func fileProblem(path, verb string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return problem.Problem{File: path, Text: "the file cannot be " + verb + ": " + err.Error()}
}
