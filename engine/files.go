package engine

import (
	"fmt"

	"goldspan/engine/internal/base/limit"
)

// CheckFileSize refuses a file that is past the size limit, so that a caller need not read it to find out.
func CheckFileSize(name string, size int) error {
	if size <= limit.FileBytes {
		return nil
	}
	return Problem{
		File: name,
		Text: fmt.Sprintf("the file is larger than the limit of %d MB", limit.FileBytes/limit.MB),
		Hint: "split it into smaller files",
	}
}
