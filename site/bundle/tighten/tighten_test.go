package tighten

import (
	"strings"
	"testing"
)

func TestAnotherReleaseIsWarnedOf(t *testing.T) {
	for release, warns := range map[string]bool{knownGo: false, knownGo + ".8": false, "go1.99.1": true, "devel +abc": true} {
		if warning := Warning(release); strings.Contains(warning, release) != warns {
			t.Errorf("for %s the warning is %q", release, warning)
		}
	}
}
