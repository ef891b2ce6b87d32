package engine

import (
	"cmp"
	"sync"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/course/bank"
	"goldspan/engine/internal/course/pack"
	"goldspan/engine/internal/course/packfile"
	"goldspan/fixtures"
)

// Pack is a valid pack, with its items compiled. Its JSON is a pack file again.
type Pack = pack.Pack

type (
	// ImportReport says what came in from a file of questions, and what did not.
	ImportReport = bank.Report
	// Loss names a question that was left out or changed, with the reason.
	Loss = bank.Loss
)

// Imported is a pack with the report of how it came in.
type Imported struct {
	Pack *Pack `json:"pack"`
	ImportReport
}

// ImportPack reads a pack in YAML or JSON, a table of questions, a question bank, or the course in
// an exported page. Its error lists every problem, by line or row.
func ImportPack(f File) (Imported, error) {
	p, report, err := packfile.Import(f.Name, f.Data)
	if err == nil {
		for _, w := range p.Warnings() {
			if report.Format == "sheet" {
				w.Line = 0 // The lines of a sheet's pack are those of no file.
			}
			report.Notes = append(report.Notes, w.Error())
		}
	}
	return Imported{p, report}, problem.InFile(f.Name, err)
}

// ImportFinishedPack is [ImportPack], but refuses a table of questions in which a row has no answer.
func ImportFinishedPack(f File) (Imported, error) {
	imported, err := ImportPack(f)
	if err = cmp.Or(err, problem.InFile(f.Name, packfile.Unfinished(imported.ImportReport))); err != nil {
		return Imported{}, err
	}
	return imported, nil
}

// ReadPack is [ImportFinishedPack] without the report.
func ReadPack(f File) (*Pack, error) {
	imported, err := ImportFinishedPack(f)
	return imported.Pack, err
}

// Exported is a pack as the file of a question bank, with what it lost on the way.
type Exported = packfile.Exported

// BankFormats names the formats that [ExportBank] writes.
func BankFormats() []string { return packfile.ExportFormats() }

// ExportBank writes a pack's questions for a learning platform, as "gift" or "moodle".
func ExportBank(p *Pack, format string) (Exported, error) { return packfile.Export(p, format) }

// PackYAML writes a pack as a YAML file that reads back the same.
func PackYAML(p *Pack) ([]byte, error) { return packfile.YAML(p) }

// PackJSON writes a pack as an indented JSON file that reads back the same.
func PackJSON(p *Pack) ([]byte, error) { return packfile.JSON(p) }

// The built-in lessons. Callers share them, and must not change them.
var (
	greenTest = builtIn(fixtures.GreenTest)
	evalLab   = builtIn(fixtures.EvalLab)
)

// GreenTestLesson returns lesson one, on which grading works by default.
func GreenTestLesson() *Pack { return greenTest() }

// EvalLabLesson returns lesson two, on which the lab's operations and the audits work by default.
func EvalLabLesson() *Pack { return evalLab() }

// Lessons returns the built-in lessons in order.
func Lessons() []*Pack { return []*Pack{greenTest(), evalLab()} }

func builtIn(source []byte) func() *Pack {
	return sync.OnceValue(func() *Pack {
		p, err := pack.Read(source)
		if err != nil {
			panic("a built-in lesson is invalid: " + err.Error())
		}
		return p
	})
}
