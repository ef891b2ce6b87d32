// Package packfile reads a pack from any kind of file that holds one, and writes it as YAML or JSON.
//
// The kinds, told apart by content, are a pack proper, a table of questions, a question bank
// alone or in an archive, and an exported course page.
package packfile

import (
	"bytes"
	"regexp"
	"strconv"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/course/bank"
	"goldspan/engine/internal/course/pack"
	"goldspan/engine/internal/format/archive"
	"goldspan/engine/internal/format/charset"
	"goldspan/engine/internal/format/fence"
	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/format/table"
)

// Import reads and checks the pack that a file holds, and reports what was left out. Its error lists
// every problem, by line or row. A course that has no title is named after the file.
func Import(name string, data []byte) (*pack.Pack, bank.Report, error) {
	f := identify(data)
	switch {
	case f.err != nil:
		return nil, bank.Report{}, f.err
	case f.questions != nil:
		s, err := readSheet(name, data, f.questions)
		if err != nil {
			return nil, bank.Report{}, err
		}
		return s.pack()
	case f.isBank():
		c, err := f.convertBank(name)
		if err != nil {
			return nil, c.report, err
		}
		p, err := pack.FromTree(c.document)
		return p, c.report, err
	case f.page:
		courses, err := coursesOf(f.text)
		if err != nil {
			return nil, bank.Report{}, err
		}
		if len(courses) > 1 {
			return nil, bank.Report{}, problem.Problem{Text: "the page carries " + strconv.Itoa(len(courses)) + " courses, and a pack is one",
				Hint: "open the page in the editor, and save the one that you want"}
		}
		return readWhole("page", courses[0].Pack)
	}
	return readWhole("pack", f.text)
}

func readWhole(format string, text []byte) (*pack.Pack, bank.Report, error) {
	p, err := pack.Read(text)
	if err != nil {
		return nil, bank.Report{}, err
	}
	return p, bank.NewReport(format, len(p.Items)), nil
}

// Is reports whether a file is meant as a pack, valid or not, rather than as answers or a log.
func Is(data []byte) bool {
	f := identify(data)
	return f.declared || f.page && coursesTag.Match(f.text) || f.isBank() || f.questions != nil && onlyQuestions(f.questions)
}

// file is what the content of a file says that it is.
type file struct {
	text []byte
	// declared is true for a pack proper that states its version, or opens with one of a pack's keys.
	declared  bool
	page      bool
	questions *table.Table
	bank      *bank.Format
	cartridge *cartridge
	// err says why the file is none of the kinds, where that is clearer than YAML's complaint would be.
	err error
}

func (f file) isBank() bool { return f.bank != nil || f.cartridge != nil }

func (f file) convertBank(name string) (converted, error) {
	if f.bank != nil {
		return convertBank(name, []bankFile{{format: f.bank, text: f.text}})
	}
	files, err := f.cartridge.files()
	if err != nil {
		return converted{}, err
	}
	return convertBank(name, files)
}

var (
	yamlVersion = regexp.MustCompile(`(?m)(?:^ {0,4}|\r|\A\{\s*)["']?goldspan["']? *:`)
	// yamlOpening is a key of a pack as the first thing in a file, which no table's header is.
	yamlOpening = regexp.MustCompile(`\A(?:(?:#.*|---)?\s*\n)*(?:goldspan|id|title|intro|items|lesson|lab):\s`)
	yamlKey     = regexp.MustCompile(`(?m)^ *(?:- +)?\w+:(?: |\r?$)`)
)

// opening is as much of a file as is searched for the keys of a pack.
const opening = 64 << 10

func identify(data []byte) (f file) {
	if !archive.Is(data) {
		if f.text, _, f.err = charset.Decode(data); f.err != nil {
			return f
		}
		f.text = fence.Strip(f.text)
		start := bytes.TrimLeft(f.text[:min(len(f.text), opening)], " \t\r\n")
		tagged := bytes.HasPrefix(start, []byte("<"))
		if f.declared = !tagged && declaresPack(f.text, start); f.declared || len(start) == 0 {
			return f
		}
		if f.bank = bankFormatOf(f.text); f.bank != nil || tagged {
			f.page = f.bank == nil
			return f
		}
	} else if f.cartridge = openCartridge(data); f.cartridge != nil {
		return f
	}
	t, err := table.Open(data, table.Options{Expect: questionColumns})
	switch {
	case err == nil && holdsQuestions(t):
		f.questions = t
		if len(data) > limit.PackBytes {
			f.err = problem.Problem{Text: "the table of questions has " + strconv.Itoa(len(data)) + " bytes, more than " + limit.Size(limit.PackBytes) + " for a pack", Code: limit.Code}
		}
	case err != nil && f.text == nil:
		f.err = err
	case err == nil && len(t.Columns) > 1 && t.Sheet == "" && t.Format != table.JSONLines && yamlKey.Match(f.text[:min(len(f.text), opening)]):
	case err == nil && len(t.Columns) > 1 || f.text == nil:
		lack := t.Lacks("required")
		f.err = problem.Problem{Text: "this is not a pack, nor a table of questions: " + lack.Text,
			Hint: `a table of questions has the columns "question" and "answer", or says what an answer must hold under "required", "forbidden" or "exact"`}
	}
	return f
}

func declaresPack(text, start []byte) bool {
	if !bytes.HasPrefix(start, []byte("{")) {
		return yamlOpening.Match(start) || yamlVersion.Match(start)
	}
	var s jsonscan.Scanner
	s.Reset(text, 0)
	s.Enter(jsonscan.Object)
	for key := s.NextKey(); key.Kind != jsonscan.None; key = s.NextKey() {
		if key.Text() == "goldspan" {
			return true
		}
		s.Value()
	}
	return s.End() != nil && yamlVersion.Match(start)
}
