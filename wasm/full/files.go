package main

import (
	"encoding/json"
	"errors"

	"goldspan/engine"
)

// files holds users' files until the page releases them. The page chooses the handles, so that it can
// send a file to a new worker under the same one.
var files = map[int]*engine.File{}

// file is a request's field that names a user's file: an EngineFile, or {name, text} for typed text.
type file struct{ engine.File }

type fileRef struct {
	Handle int    `json:"handle"`
	Name   string `json:"name"`
	Size   int    `json:"size"`
	Text   string `json:"text"`
}

type fileKind struct {
	Kind engine.Kind `json:"kind"`
}

func (f *file) UnmarshalJSON(data []byte) error {
	var ref fileRef
	if err := json.Unmarshal(data, &ref); err != nil {
		return err
	}
	if ref.Handle == 0 {
		f.File = engine.File{Name: ref.Name, Data: []byte(ref.Text)}
		return nil
	}
	held := files[ref.Handle]
	if held == nil {
		return errors.New("the file is no longer open: open it again")
	}
	f.File = *held
	return nil
}

func init() {
	handle("file.open", func(ref fileRef) (struct{}, error) {
		if err := engine.CheckFileSize(ref.Name, ref.Size); err != nil {
			return struct{}{}, err
		}
		files[ref.Handle] = &engine.File{Name: ref.Name, Data: make([]byte, 0, ref.Size)}
		return struct{}{}, nil
	})
	handle("file.kind", func(in struct{ File file }) (fileKind, error) {
		return fileKind{engine.KindOf(in.File.File)}, nil
	})
	handle("release", func(ref fileRef) (struct{}, error) {
		delete(files, ref.Handle)
		delete(jobs, ref.Handle)
		return struct{}{}, nil
	})
}

// room extends an open file by size bytes, within the size that it was opened with.
func room(handle, size int) []byte {
	f := files[handle]
	start := len(f.Data)
	f.Data = f.Data[:start+size]
	return f.Data[start:]
}
