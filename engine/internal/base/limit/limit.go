// Package limit holds the sizes past which input is refused.
package limit

// MB is the megabyte that the limits are stated in.
const MB = 1 << 20

const (
	// AnswerBytes bounds one answer.
	AnswerBytes = 1 * MB
	// PackBytes bounds a pack file.
	PackBytes = 8 * MB
	// PackItems bounds the items of a pack.
	PackItems = 20_000
	// Depth bounds the nesting of JSON and YAML.
	Depth = 64
	// Tasks is the default bound on the tasks of a run table.
	Tasks = 100
	// Attempts is the default bound on the attempts at one task of a run table.
	Attempts = 100
	// FileBytes bounds an answers file or a log, unpacked.
	FileBytes = 256 * MB
	// Rows bounds the rows of an answers file or a log.
	Rows = 2_000_000
)
