// Package archive reads the members of a zip file without ever unpacking more than the limit.
package archive

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"maps"
	"slices"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/problem"
)

// Archive is an opened zip file. Register further decompressors on it before reading a member.
type Archive struct {
	*zip.Reader
	// Size is that of all its members, unpacked.
	Size    int
	members map[string]*zip.File
}

// Is reports whether data starts as a zip file does.
func Is(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// Open reads the list of members, and refuses an archive whose members add up to more than the limit.
// The stated sizes can be trusted because archive/zip fails a member that outgrows its own.
func Open(data []byte) (*Archive, error) {
	reader, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, problem.Problem{Text: "the file is a zip archive that is cut off or damaged", Hint: "save or copy it again"}
	}
	a := &Archive{Reader: reader, members: make(map[string]*zip.File, len(reader.File))}
	for _, f := range reader.File {
		if f.UncompressedSize64 > uint64(limit.FileBytes-a.Size) {
			return nil, TooLarge
		}
		a.Size += int(f.UncompressedSize64)
		a.members[f.Name] = f
	}
	return a, nil
}

// TooLarge is the refusal of a file that unpacks past the limit.
var TooLarge = limit.Split("the file unpacks to more than " + limit.Size(limit.FileBytes))

// Has reports whether the archive holds a member of that name.
func (a *Archive) Has(name string) bool { return a.members[name] != nil }

// Names lists the members in order.
func (a *Archive) Names() []string { return slices.Sorted(maps.Keys(a.members)) }

// Stream hands the unpacked member to use. Where a name repeats, the last member wins.
func (a *Archive) Stream(name string, use func(io.Reader) error) error {
	if !a.Has(name) {
		return problem.Problem{Text: "the archive lacks its member " + problem.Quote(name)}
	}
	r, err := a.members[name].Open()
	if err == nil {
		defer r.Close()
		err = use(r)
	}
	if _, explained := errors.AsType[problem.Problem](err); err == nil || explained {
		return err
	}
	return Damaged(name, err)
}

// Damaged is the problem with a member that cannot be read.
func Damaged(name string, err error) error {
	return problem.Problem{
		Text: "the archive's member " + problem.Quote(name) + " is damaged: " + err.Error(),
		Hint: "save or copy the file again",
	}
}

// Bytes returns the unpacked member whole.
func (a *Archive) Bytes(name string) ([]byte, error) {
	var data bytes.Buffer
	err := a.Stream(name, func(r io.Reader) error {
		data.Grow(int(a.members[name].UncompressedSize64) + bytes.MinRead)
		_, err := data.ReadFrom(r)
		return err
	})
	return data.Bytes(), err
}
