//go:build js

package bridge

import "syscall/js"

// Serve publishes e as the global object goldspanEngine and never returns.
//
// Its call(operation, Uint8Array) gives a JSON string or a Uint8Array, and its
// write(handle, Uint8Array) gives null. Either gives an Error in place of a panic.
func Serve(e Engine) {
	js.Global().Set("goldspanEngine", map[string]any{
		"call": export(func(args []js.Value) any {
			request := make([]byte, args[1].Length())
			js.CopyBytesToGo(request, args[1])
			return toJS(e.Call(args[0].String(), request))
		}),
		"write": export(func(args []js.Value) any {
			js.CopyBytesToGo(e.Room(args[0].Int(), args[1].Length()), args[1])
			return nil
		}),
	})
	select {}
}

// TellReading tells the worker how much of a file the call in hand has read.
func TellReading(share float64) { js.Global().Call("goldspanReading", share) }

func export(f func(args []js.Value) any) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) (value any) {
		if fault := Guard(func() { value = f(args) }); fault != "" {
			return js.Global().Get("Error").New(fault)
		}
		return value
	})
}

func toJS(reply Reply) any {
	if !reply.Binary {
		return string(reply.Data)
	}
	bytes := js.Global().Get("Uint8Array").New(len(reply.Data))
	js.CopyBytesToJS(bytes, reply.Data)
	return bytes
}
