package packfile

import (
	"bytes"
	"cmp"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/archive"
	"goldspan/engine/internal/format/charset"
)

// cartridge is a zip file of question banks and their images.
type cartridge struct {
	*archive.Archive
	// banks names the members that hold questions.
	banks []string
	// byName lists the members by the last step of their paths.
	byName map[string][]string
	images map[string][]byte
}

// openCartridge returns nil for an archive of any other kind, such as a workbook.
func openCartridge(data []byte) *cartridge {
	a, err := archive.Open(data)
	if err != nil || a.Has("[Content_Types].xml") || a.Has("xl/workbook.xml") {
		return nil
	}
	c := &cartridge{Archive: a, byName: map[string][]string{}, images: map[string][]byte{}}
	for _, f := range a.File {
		name := path.Base(strings.ReplaceAll(f.Name, `\`, "/"))
		c.byName[name] = append(c.byName[name], f.Name)
		if !strings.HasPrefix(name, "._") && slices.Contains([]string{".xml", ".qti", ".gift", ".txt"}, strings.ToLower(path.Ext(name))) && c.holdsBank(f.Name) {
			c.banks = append(c.banks, f.Name)
		}
	}
	if len(c.banks) == 0 && c.byName["imsmanifest.xml"] == nil {
		return nil
	}
	return c
}

// holdsBank looks at the start of a member. One that cannot be read counts, so that its fault is told.
func (c *cartridge) holdsBank(member string) bool {
	var head []byte
	err := c.Stream(member, func(r io.Reader) (err error) {
		head, err = io.ReadAll(io.LimitReader(r, opening))
		return err
	})
	if text, _, err := charset.Decode(head); err == nil {
		head = text
	}
	return err != nil || bankFormatOf(bytes.TrimPrefix(head, []byte("\ufeff"))) != nil
}

// files reads the banks, the quizzes first, since they have the questions in the author's order.
func (c *cartridge) files() (files []bankFile, err error) {
	slices.Sort(c.banks)
	size := 0
	for _, member := range slices.Compact(c.banks) {
		data, err := c.Bytes(member)
		if err != nil {
			return nil, err
		}
		text, _, err := charset.Decode(data)
		if err != nil {
			return nil, problem.Problem{Text: "in " + problem.Quote(member) + ", " + problem.From(err)[0].Error()}
		}
		if format := bankFormatOf(text); format != nil {
			files = append(files, bankFile{format, member, text, func(address string) []byte { return c.image(member, address) }})
		}
		if size += len(text); size > bankBytes {
			break
		}
	}
	// Canvas writes each quiz twice: whole, and cut down to what the Common Cartridge allows.
	whole := map[string]bool{}
	for _, f := range files {
		whole[path.Base(f.member)] = bytes.Contains(f.text, []byte("<item "))
	}
	files = slices.DeleteFunc(files, func(f bankFile) bool { return whole[path.Base(path.Dir(f.member))+".xml.qti"] })
	isStore := func(f bankFile) int { return bytes.Count(f.text[:min(len(f.text), 1<<10)], []byte("<objectbank")) }
	slices.SortStableFunc(files, func(a, b bankFile) int { return cmp.Compare(isStore(a), isStore(b)) })
	if len(files) == 0 {
		return nil, problem.Problem{Text: "the archive holds no questions in QTI 1.2, GIFT or Moodle XML", Hint: qtiHint, Code: "no_questions"}
	}
	return files, nil
}

const qtiHint = "QTI 2 and 3 are not read; in Canvas, export the quiz or the course"

// fileBase is how a cartridge, or Moodle, marks the folder of its files.
var fileBase = regexp.MustCompile(`^(?:\$IMS[-_]CC[-_]FILE_?BASE\$|@@PLUGINFILE@@)?(?:\.{0,2}/)*`)

// image finds the file whose path ends as the address does. Platforms differ in the folder that they start from.
func (c *cartridge) image(member, address string) []byte {
	address = fileBase.ReplaceAllString(address, "")
	found := path.Join(path.Dir(member), address)
	if !c.Has(found) {
		fitting := slices.DeleteFunc(slices.Clone(c.byName[path.Base(address)]), func(name string) bool {
			return !strings.HasSuffix("/"+strings.ReplaceAll(name, `\`, "/"), "/"+address)
		})
		if len(fitting) == 0 {
			return nil
		}
		found = slices.MinFunc(fitting, func(a, b string) int { return len(a) - len(b) })
	}
	if _, read := c.images[found]; !read {
		c.images[found], _ = c.Bytes(found) // A damaged image is told of as one that is missing.
	}
	return c.images[found]
}
