package engine

import (
	"goldspan/engine/internal/course/script"
	"goldspan/engine/internal/format/charset"
)

// Scorer is a Starlark script that defines score(...), and the place to run it.
type Scorer struct {
	// File is the script. If it has neither a name nor data, the lab's own script stands in.
	File File
	// Sandbox runs scripts under a watchdog. If nil, they run in this process with only their
	// budget of steps, which does not stop a built-in from hanging or exhausting memory.
	Sandbox Sandbox
}

type (
	// Sandbox gives each call of a batch to [RunScript] in something that it can throw away.
	Sandbox = script.Sandbox
	// ScriptBatch is a script and the calls to make.
	ScriptBatch = script.Batch
	// ScriptTranscript is a sandbox's replies, and why they end early if they do.
	ScriptTranscript = script.Transcript
	// ScriptArgs are the arguments of one call, as JSON.
	ScriptArgs = script.Args
	// ScriptReply is one call's verdict or fault.
	ScriptReply = script.Reply
)

// What a sandbox's watchdog allows: the time of one call, and the memory in all.
const (
	ScriptTime        = script.Time
	ScriptMemoryBytes = script.MemoryBytes
)

// RunScript makes one call of a script's score function. It is what runs inside a [Sandbox].
func RunScript(source string, args ScriptArgs) ScriptReply { return script.Run(source, args) }

func (s Scorer) sandbox() Sandbox {
	if s.Sandbox == nil {
		return script.Unguarded
	}
	return s.Sandbox
}

// given reports whether the user supplied a script.
func (s Scorer) given() bool { return s.File.Name != "" || len(s.File.Data) > 0 }

// or returns the user's script, or else the one named.
func (s Scorer) or(name, source string) script.Scorer {
	if s.given() {
		text, _, err := charset.Decode(s.File.Data)
		if err != nil {
			text = s.File.Data // which the compiler refuses, by line
		}
		name, source = s.File.Name, string(text)
	}
	return script.Scorer{Name: name, Source: source, Sandbox: s.sandbox()}
}
