// Command full is the engine inside index.html. Each file registers the operations of one area.
package main

import (
	"goldspan/engine"
	"goldspan/wasm/bridge"
)

//go:generate go run ../typegen -out ../../site/src/engine/generated.ts

func main() {
	engine.OnReading(bridge.TellReading)
	bridge.Serve(bridge.Engine{Call: call, Room: room})
}
