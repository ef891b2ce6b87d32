package logs

import (
	"archive/zip"
	"bytes"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/format/jsonscan"
)

const zstdMethod = 93

type member struct {
	name, text string
	// size, if set, is what the archive claims that the text unpacks to.
	size uint64
}

// evalFile packs members. With zstd each is cut into two frames.
func evalFile(t testing.TB, method uint16, members ...member) []byte {
	t.Helper()
	check := func(_ any, err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	var file bytes.Buffer
	w := zip.NewWriter(&file)
	encoder, err := zstd.NewWriter(nil)
	check(nil, err)
	for _, m := range members {
		data, header, create := []byte(m.text), &zip.FileHeader{Name: m.name, Method: method}, w.CreateHeader
		if method == zstdMethod {
			header.CRC32, header.UncompressedSize64 = crc32.ChecksumIEEE(data), uint64(len(data))
			if m.size > 0 {
				header.UncompressedSize64 = m.size
			}
			data = encoder.EncodeAll(data[len(data)/2:], encoder.EncodeAll(data[:len(data)/2], nil))
			header.CompressedSize64, create = uint64(len(data)), w.CreateRaw
		}
		out, err := create(header)
		check(nil, err)
		check(out.Write(data))
	}
	check(nil, w.Close())
	return file.Bytes()
}

// inspectMembers takes the JSON sample apart into its samples, and then its header.
func inspectMembers(t testing.TB, layout string) (members []member) {
	log, err := jsonscan.Parse(sample(t, "inspect.json"), true)
	if err != nil {
		t.Fatal(err)
	}
	for s := range log.Get("samples").Elements() {
		members = append(members, member{name: fmt.Sprintf(layout, s.Get("id").Text(), s.Get("epoch").Text()), text: string(s.Raw)})
	}
	return append(members, member{name: finalHeader, text: fmt.Sprintf(`{"status": "success", "eval": %s, "results": %s}`, log.Get("eval").Raw, log.Get("results").Raw)})
}

func TestArchiveReadsAsItsJSONDoes(t *testing.T) {
	for _, method := range []uint16{zip.Store, zip.Deflate, zstdMethod} {
		for _, layout := range []string{"samples/%s_epoch_%s.json", "samples/%s_epoch_%s/sample.json"} {
			members := slices.Concat([]member{
				{name: "notes.txt", text: "anything"},
				{name: "samples/au_epoch_1.json", text: `{"id": "au", "epoch": 1, "error": "replaced by a retry"}`},
				{name: "samples/au_epoch_1/events/0.json", text: "[]"},
			}, inspectMembers(t, layout))
			if got := sketch(mustRead(t, evalFile(t, method, members...))); got != inspectSketch {
				t.Errorf("method %d, %s:\n%s", method, layout, got)
			}
		}
	}
}

const startText = `{"version": 2, "eval": {"dataset": {"sample_ids": [1, 2, 3]}}}`

func TestArchiveWithPartsMissing(t *testing.T) {
	for _, c := range []struct {
		members    []member
		want, note string
	}{
		{[]member{{name: startHeader, text: startText}, {name: "samples/2_epoch_1.json", text: `{"id": 2, "epoch": 1, "scores": {"s": {"value": 1}}}`}}, "s: 1=- 2=P 3=-", "unfinished"},
		{[]member{{name: finalHeader, text: startText}, {name: summaries, text: `[{"id": 1, "epoch": 1, "error": "boom"}, {"id": 2, "epoch": 1, "limit": "time"}]`}}, "all: 1=E 2=T 3=-", "summaries"},
	} {
		log := mustRead(t, evalFile(t, zip.Deflate, c.members...))
		if got := sketch(log); got != c.want || log.Groups[0].Notes[0].Code != c.note {
			t.Errorf("got %s with %v, want %s with the note %s", got, log.Groups[0].Notes, c.want, c.note)
		}
	}
}

func TestArchiveRefusals(t *testing.T) {
	start := member{name: startHeader, text: startText}
	whole := evalFile(t, zstdMethod, start)
	for want, data := range map[string][]byte{
		"cut off or damaged":         whole[:len(whole)-30],
		"limit of 256 MB":            evalFile(t, zstdMethod, start, member{"samples/1_epoch_1.json", "{}", limit.FileBytes}),
		"is damaged":                 evalFile(t, zstdMethod, start, member{"samples/1_epoch_1.json", strings.Repeat(" ", limit.MB), 10}),
		`lacks its member "header`:   evalFile(t, zip.Deflate, member{name: "samples/1_epoch_1.json", text: "{}"}),
		`1_epoch_1.json", "id" must`: evalFile(t, zip.Deflate, start, member{name: "samples/1_epoch_1.json", text: "{}"}),
	} {
		if _, err := Read(data, Options{}); err == nil || !strings.Contains(err.Error(), want) || !Is(data) {
			t.Errorf("got %v, want %q; known as a log: %v", err, want, Is(data))
		}
	}
}
