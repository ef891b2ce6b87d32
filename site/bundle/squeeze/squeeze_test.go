package squeeze

import (
	"bytes"
	"compress/gzip"
	"io"
	"math/rand/v2"
	"os"
	"testing"
)

func expectRoundTrip(t *testing.T, data []byte) (size int) {
	t.Helper()
	packed := Gzip(data)
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := io.ReadAll(r); err != nil || !bytes.Equal(got, data) {
		t.Fatalf("%d bytes came back as %d: %v", len(data), len(got), err)
	}
	return len(packed)
}

func TestEveryKindOfDataComesBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, size := range []int{0, 1, 3, 259, window, blockSize - 1, blockSize, blockSize + 1, 3 * blockSize} {
		for _, alphabet := range []int{1, 2, 256} {
			data := make([]byte, size)
			for i := range data {
				data[i] = byte(random.IntN(alphabet))
			}
			expectRoundTrip(t, data)
		}
	}
}

func TestAProgramGetsSmallerThanByTheStandardLibrary(t *testing.T) {
	path, err := os.Executable()
	if err != nil {
		t.Skip(err)
	}
	program, err := os.ReadFile(path)
	if err != nil {
		t.Skip(err)
	}
	program = program[:min(len(program), 500_000)]
	var plain bytes.Buffer
	w, _ := gzip.NewWriterLevel(&plain, gzip.BestCompression)
	_, _ = w.Write(program)
	_ = w.Close()
	if size := expectRoundTrip(t, program); size >= plain.Len() {
		t.Errorf("%d bytes, against %d", size, plain.Len())
	}
}
