//go:build !js

package bridge

import (
	"encoding/json"
	"io"
	"log"
	"os"
)

// Serve answers each request on the standard input with a line of JSON. A request is a worker's
// "call" or "write" as JSON, with the chunk in base64. The browser tests compare these replies with
// those of the same engine as wasm.
func Serve(e Engine) {
	in := json.NewDecoder(os.Stdin)
	for {
		var request struct {
			Kind, Operation, JSON string
			Handle                int
			Chunk                 []byte
		}
		if err := in.Decode(&request); err == io.EOF {
			return
		} else if err != nil {
			log.Fatal(err)
		}
		reply := []byte("null")
		if request.Kind == "write" {
			copy(e.Room(request.Handle, len(request.Chunk)), request.Chunk)
		} else {
			reply = e.Call(request.Operation, []byte(request.JSON)).Data
		}
		os.Stdout.Write(append(reply, '\n'))
	}
}

// TellReading has no page to tell.
func TellReading(float64) {}
