package tighten

import (
	"bytes"
	"testing"
)

const preamble = "\x00asm\x01\x00\x00\x00"

func TestJoiningDataKeepsMemoryAndOtherSections(t *testing.T) {
	const before, after = preamble + "\x05\x03\x01\x00\x01", "\x00\x02\x01n"
	got, err := Module([]byte(before + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab" + after))
	want := before + "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c" + after
	if err != nil || !bytes.Equal(got, []byte(want)) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestModuleRefusesWhatItCannotKeep(t *testing.T) {
	for name, sections := range map[string]string{
		"a passive segment": "\x0b\x04\x01\x01\x01a",
		"a short section":   "\x0a\x09\x01",
		"a short segment":   "\x0b\x07\x01\x00\x41\x01\x0b\x05a",
	} {
		if _, err := Module([]byte(preamble + sections)); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

func TestALongRunOfZerosStartsAnotherSegment(t *testing.T) {
	for zeros, segments := range map[int]byte{longestGap - 1: 1, longestGap: 2, 3*longestGap + 1: 2} {
		memory := []byte("a" + string(make([]byte, zeros)) + "b")
		section := writeData(memory)
		if got, ok := readData(section); !ok || !bytes.Equal(got, memory) || section[0] != segments {
			t.Errorf("%d zeros: %d segments that hold %d bytes", zeros, section[0], len(got))
		}
	}
}
