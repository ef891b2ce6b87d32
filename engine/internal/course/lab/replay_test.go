package lab

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"goldspan/engine/internal/base/limit"
)

const (
	entryX = `{"id": "X", "a": 1, "b": 1, "answer": "2", "verdict": "pass"}`
	entryY = `{"id": "Y", "a": 5, "b": 5, "answer": "55", "verdict": "fail", "reason": "joined"}`
	entryZ = `{"id": "Z", "a": 1, "b": 1, "answer": null, "verdict": "unknown"}`
	whole  = entryX + "\r\n\n" + entryY + "\n" + entryZ
)

func passAll(string, string) string { return pass }

func TestOutcomes(t *testing.T) {
	l := mustRead(t, "", "")
	change := func(old, replacement string) string { return strings.Replace(whole, old, replacement, 1) }
	for file, want := range map[string][]string{
		"\uFEFF" + whole:                    {Agreed, Agreed, Agreed},
		"[" + entryZ + ",\n" + entryX + "]": {Agreed, Missing, Agreed},
		entryX + "\r" + entryY:              {Agreed, Agreed, Missing},
		"[]":                                {Missing, Missing, Missing},
		"```json\n" + whole + "\n```":       {Agreed, Agreed, Agreed},
		change(`"2"`, `"\u0032"`):           {Agreed, Agreed, Agreed},
		change(`"2"`, `2`):                  {Missing, Agreed, Agreed},
		change(`"55"`, `"55 "`):             {Agreed, Missing, Agreed},
		change(`"a": 5`, `"a": 6`):          {Agreed, Missing, Agreed},
		change(`"pass"`, `"fail"`):          {FalseReject, Agreed, Agreed},
		change(`"fail"`, `"pass"`):          {Agreed, FalseAccept, Agreed},
		change(`"unknown"`, `"pass"`):       {Agreed, Agreed, FalseAccept},
		change(`"pass"`, `"unknown"`):       {Undecided, Agreed, Agreed},
	} {
		replay, err := l.ReadReplay("replay", []byte(file), l.Samples[0])
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, c := range Judge(replay, l.Samples[0], passAll).Cases {
			got = append(got, c.Outcome)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", file, got, want)
		}
	}
}

func TestFaultyReplaysAreRefused(t *testing.T) {
	l := mustRead(t, "", "")
	for file, want := range map[string]string{
		whole + "\n" + entryX:                              `line 5: the entry "X" is duplicated`,
		strings.Replace(whole, `"Y"`, `"W"`, 1):            `line 3: the entry "W" is extra`,
		strings.Replace(whole, `"fail"`, `"no"`, 1):        `line 3: verdict must be one of`,
		strings.Replace(whole, `"fail"`, `null`, 1):        `line 3: the verdict of an entry of the replay is blank`,
		strings.Replace(whole, `"answer": "55",`, ``, 1):   `line 3: an entry of the replay needs the key "answer"`,
		strings.Replace(whole, `"reason"`, `"verdict"`, 1): `line 3: the key "verdict" stands twice`,
		whole + "\n{": `line 5`,
		"[1]":         `must be an object`,
		"{\n}":        `must be a list of entries`,
		"":            `the replay is empty`,
		"[]" + strings.Repeat(" ", limit.PackBytes-1): `limit of 8 MB`,
	} {
		if _, err := l.ReadReplay("replay", []byte(file), l.Samples[0]); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.200s: got %v, want %s", file, err, want)
		}
	}
	if _, err := l.ReadReplay("replay", []byte("[]"+strings.Repeat(" ", limit.PackBytes-2)), l.Samples[0]); err != nil {
		t.Errorf("at the limit: %v", err)
	}
}

// FuzzReadReplay requires that whatever is accepted survives being written and read again.
func FuzzReadReplay(f *testing.F) {
	f.Add([]byte(whole))
	f.Add([]byte("[" + entryX + "," + entryY + "]"))
	l := mustRead(f, "", "")
	sample := l.Samples[0]
	f.Fuzz(func(t *testing.T, data []byte) {
		replay, err := l.ReadReplay("replay", data, sample)
		written := l.WriteReplay(replay, sample)
		if err != nil || len(written) == 0 {
			return
		}
		j := Judge(replay, sample, passAll)
		if j.Agreed+len(j.FalseAccepts)+len(j.FalseRejects)+len(j.Undecided)+len(j.Missing) != j.Total {
			t.Errorf("a case was lost: %+v", j)
		}
		again, err := l.ReadReplay("replay", written, sample)
		if err != nil || !bytes.Equal(l.WriteReplay(again, sample), written) {
			t.Errorf("%s does not read back: %v", written, err)
		}
	})
}
