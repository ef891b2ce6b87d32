package engine

import (
	"slices"
	"strings"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/base/progress"
	"goldspan/engine/internal/format/archive"
)

// CheckFileSize refuses a file that is past the size limit, so that a caller need not read it to find out.
func CheckFileSize(name string, size int) error {
	return problem.InFile(name, limit.CheckFile(int64(size)))
}

// ownArchives lists a member of each format that is itself a zip archive: a workbook, an Inspect log,
// a question bank, and the documents that a learner may hand in by mistake.
var ownArchives = []string{"[Content_Types].xml", "xl/workbook.xml", "header.json", "_journal/start.json", "imsmanifest.xml", "mimetype"}

// Unpack gives the files in a zip archive, in the order of their names, each named after the archive
// and its path there. Any other file comes back alone, as does an archive that is damaged or holds
// no file, so that its reader can name the fault.
func Unpack(f File) []File {
	if !archive.Is(f.Data) {
		return []File{f}
	}
	zip, err := archive.Open(f.Data)
	if err != nil || slices.ContainsFunc(ownArchives, zip.Has) {
		return []File{f}
	}
	var files []File
	for _, name := range zip.Names() {
		if strings.HasSuffix(name, "/") || IsLitter(name) {
			continue
		}
		data, err := zip.Bytes(name)
		if err != nil {
			return []File{f}
		}
		files = append(files, File{Name: f.Name + "/" + strings.ToValidUTF8(name, "\ufffd"), Data: data})
	}
	if len(files) == 0 {
		return []File{f}
	}
	return files
}

// IsLitter reports whether a path inside a folder or an archive is one that a system or an editor left there.
func IsLitter(path string) bool {
	return slices.ContainsFunc(strings.Split(path, "/"), func(name string) bool {
		return len(name) > 1 && name[0] == '.' || strings.HasPrefix(name, "~$") || name == "__MACOSX" || name == "Thumbs.db" || name == "desktop.ini"
	})
}

// OnReading sets who is told how much of a large workbook has been read, from 0 to 1. Call it before any work.
func OnReading(tell func(share float64)) { progress.Listen(tell) }
