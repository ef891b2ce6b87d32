//go:build !js

package released

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// runs are command lines whose exit code and JSON fields are listed. They read the files in testdata.
var runs = []string{
	"version", "grade", "grade --nope", "score", "judge", "gate", "calibrate", "audit", "probe",
	"grade --answers answers.csv --gold gold --label human", "grade --answers answers.csv --gold gold --summary",
	"calibrate --answers answers.csv --label human --judge judge", "suggest --answers answers.csv --label human",
	"audit --runs runs.csv", "regrade --runs runs.csv", "compare runs.csv runs.csv",
}

var (
	commandLine = regexp.MustCompile(`(?m)^  ([a-z]+)  `)
	flagLine    = regexp.MustCompile(`(?m)^  (--[a-z-]+) (\S?)`)
)

func listCommand(t *testing.T) (lines []string) {
	binary := filepath.Join(t.TempDir(), "goldspan.exe")
	if out, err := exec.Command("go", "build", "-C", *root, "-o", binary, "./engine/cmd/goldspan").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	run := func(args ...string) (stdout []byte, code int) {
		cmd := exec.Command(binary, args...)
		cmd.Dir = "testdata"
		stdout, _ = cmd.Output() // The exit code is listed.
		return stdout, cmd.ProcessState.ExitCode()
	}
	overview, _ := run("help")
	for _, command := range commandLine.FindAllSubmatch(overview, -1) {
		help, _ := run("help", string(command[1]))
		for _, flag := range flagLine.FindAllSubmatch(help, -1) {
			lines = append(lines, fmt.Sprintf("flag %s %s, takes a value: %v", command[1], flag[1], len(flag[2]) > 0))
		}
	}
	for _, line := range runs {
		stdout, code := run(append(strings.Fields(line), "--json")...)
		var result any
		if err := json.Unmarshal(stdout, &result); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		lines = appendFields(append(lines, fmt.Sprintf("exit %s: %d", line, code)), "json "+line+": ", result)
	}
	return lines
}

func appendFields(lines []string, path string, value any) []string {
	switch value := value.(type) {
	case map[string]any:
		for key, member := range value {
			lines = appendFields(append(lines, path+"."+key), path+"."+key, member)
		}
	case []any:
		for _, element := range value {
			lines = appendFields(lines, path+"[]", element)
		}
	case nil:
	default:
		lines = append(lines, fmt.Sprintf("%s is a %T", path, value))
	}
	return lines
}
