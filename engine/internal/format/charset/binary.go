package charset

import (
	"bytes"

	"goldspan/engine/internal/base/problem"
)

const exportAsText = "export the data as CSV or JSON"

// knownKinds are the files that people most often give by mistake.
var knownKinds = []struct{ signature, kind, hint string }{
	{"%PDF-", "a PDF document", exportAsText},
	{"{\\rtf", "a rich text document", "save it as plain text"},
	{"\x89PNG", "a PNG image", exportAsText},
	{"\xff\xd8\xff", "a JPEG image", exportAsText},
	{"GIF89a", "a GIF image", exportAsText},
	{"PK\x03\x04", "a zip archive", "unpack it and give the file inside"},
	{"\x1f\x8b", "packed with gzip", "unpack it first"},
	{"\x28\xb5\x2f\xfd", "packed with zstd", "unpack it first"},
	{"\xd0\xcf\x11\xe0", "an old or password-protected Office document", "save it as .xlsx without a password, or as CSV"},
	{"PAR1\x15", "a Parquet table", exportAsText},
	{"SQLite format 3", "an SQLite database", exportAsText},
	{"\xff\xfe\x00\x00", "UTF-32 text", saveAsUTF8},
	{"\x00\x00\xfe\xff", "UTF-32 text", saveAsUTF8},
}

func refuseKnownKind(data []byte) error {
	for _, k := range knownKinds {
		if bytes.HasPrefix(data, []byte(k.signature)) {
			return problem.Problem{Text: "the file is " + k.kind + ", which cannot be read here", Hint: k.hint}
		}
	}
	return nil
}

// looksBinary allows for the stray control character that an export leaves in real text.
func looksBinary(data []byte) bool {
	head := data[:min(len(data), 4096)]
	controls := 0
	for _, c := range head {
		if c < '\t' || c > '\r' && c < ' ' && c != '\x1b' {
			controls++
		}
	}
	return controls > 2+len(head)/20
}
