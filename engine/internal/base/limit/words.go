package limit

import (
	"strconv"

	"goldspan/engine/internal/base/problem"
)

// Code is the code of a problem that a limit causes.
const Code = "over_limit"

// Size words a limit in bytes, as in "the limit of 8 MB".
func Size(bytes int) string {
	if bytes%MB != 0 {
		return "the limit of " + strconv.Itoa(bytes>>10) + " KB"
	}
	return "the limit of " + strconv.Itoa(bytes/MB) + " MB"
}

// Count words a limit on a number of things, as in "the limit of 20,000".
func Count(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return "the limit of " + digits
}

// Split is the problem with a file that a limit refuses, and that could be given in parts.
func Split(text string) problem.Problem {
	return problem.Problem{Code: Code, Text: text, Hint: "split it into smaller files"}
}

// CheckFile refuses a file that is past [FileBytes].
func CheckFile(bytes int64) error {
	if bytes <= FileBytes {
		return nil
	}
	return Split("the file is larger than " + Size(FileBytes))
}
