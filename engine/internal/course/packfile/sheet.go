package packfile

import (
	"slices"
	"strconv"
	"strings"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/course/bank"
	"goldspan/engine/internal/course/pack"
	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/format/table"
	"goldspan/engine/internal/format/tree"
	"goldspan/engine/internal/format/yamltext"
	"goldspan/engine/internal/match/contract"
)

// questionColumns help to tell a table's header from a title above it.
var questionColumns = slices.Concat([]string{"question", "question text", rightAnswer}, contractColumns)

// sheet is the questions of a table, or of all a workbook's tables, read as far as the keys of their items.
type sheet struct {
	name  string
	rows  []sheetRow
	notes []string
}

type sheetRow struct {
	// item has the row's place among all rows as its line, since rows of JSON may share one.
	item *tree.Node
	// at has the row's name and place. Its Reason says why the question is unfinished, if it is.
	at bank.Loss
}

func readSheet(name string, data []byte, first *table.Table) (*sheet, error) {
	s := &sheet{name: name}
	if first.Format != table.XLSX || len(first.Sheets) < 2 {
		return s, s.add(first, "")
	}
	for _, title := range first.Sheets {
		if title == first.Sheet {
			if err := s.add(first, title); err != nil {
				return nil, err
			}
			continue
		}
		t, err := table.Open(data, table.Options{Sheet: title, Expect: questionColumns})
		if err == nil && !holdsQuestions(t) {
			err = problem.Problem{Text: "it has no columns of questions and answers"}
		} else if err == nil {
			err = s.add(t, title)
		}
		if err != nil {
			s.notes = append(s.notes, "The sheet "+problem.Quote(title)+" was left out: "+problem.From(err)[0].Error()+".")
		}
	}
	return s, nil
}

// add takes in a table's rows, or with an error none of them. title is that of one sheet among several.
func (s *sheet) add(t *table.Table, title string) error {
	keys, notes, err := settle(t)
	if err != nil {
		return err
	}
	var added []sheetRow
	rows := t.Rows()
	for rows.Next() {
		number := len(s.rows) + len(added) + 1
		if number > limit.PackItems {
			return rows.Problem("the table has more questions than "+limit.Count(limit.PackItems)+" items in a pack", "")
		}
		if t.Separator() == ';' {
			if err := checkCommas(rows, keys); err != nil {
				return err
			}
		}
		// Rows of JSON are contracts that a program wrote out in full.
		item := readRow(rows, keys, number, t.Format != table.JSON && t.Format != table.JSONLines)
		added = append(added, sheetRow{item, bank.Loss{File: title, Line: rows.Line(), Row: rows.Number(), Reason: unfinished(item, keys)}})
	}
	if err := rows.Err(); err != nil {
		return err
	}
	if len(added) == 0 {
		return problem.Problem{Text: "the table has column names, but no questions under them"}
	}
	s.identify(added, title)
	for _, note := range append(rows.Notes(), notes...) {
		if title == "" {
			s.notes = append(s.notes, note)
		} else if !strings.Contains(note, table.QuoteSome(t.Sheets)) {
			s.notes = append(s.notes, "In the sheet "+problem.Quote(title)+": "+note)
		}
	}
	s.rows = append(s.rows, added...)
	return nil
}

const noAnswer = "the item has nothing to check"

func unfinished(item *tree.Node, keys []string) string {
	if !slices.ContainsFunc(item.Members, func(m tree.Member) bool { return m.Key == "forbidden" || slices.Contains(answerKeys, m.Key) }) {
		return noAnswer
	}
	if slices.Contains(keys, "question") && item.Get("question") == nil {
		return "the question has no text"
	}
	return ""
}

// identify writes each item's id out, so that it stays when another item is deleted.
func (s *sheet) identify(added []sheetRow, title string) {
	taken := map[string]bool{}
	for _, r := range s.rows {
		taken[r.item.Get("id").Text] = true
	}
	for _, r := range added {
		if id := r.item.Get("id"); id != nil && taken[id.Text] {
			id.Text = bank.Slug(title) + "-" + id.Text
		}
	}
	for _, r := range added {
		if id := r.item.Get("id"); id != nil {
			taken[id.Text] = true
		}
	}
	for i, r := range added {
		if r.item.Get("id") == nil {
			id := pack.FreeID("q"+strconv.Itoa(r.item.Line), taken)
			r.item.Members = slices.Insert(r.item.Members, 0, member("id", text(id)))
			setLine(r.item, r.item.Line)
		}
		q := bank.Question{Name: r.item.Get("id").Text}
		if question := r.item.Get("question"); question != nil {
			q = bank.Question{Text: question.Text}
		}
		added[i].at.Name = q.Title()
	}
}

// convert gives the sheet as a pack's document. A draft keeps the questions with no answer too, for the author to finish.
func (s *sheet) convert(draft bool) converted {
	c := converted{document: object(member("goldspan", &tree.Node{Kind: jsonscan.Number, Text: "1"})), report: bank.NewReport("sheet", 0)}
	if title := titleOf(s.name); bank.Slug(title) != "" {
		c.document.Members = append(c.document.Members, member("id", text(bank.Slug(title))), member("title", text(title)))
	}
	items := list()
	for _, r := range s.rows {
		if r.at.Reason == noAnswer && !draft {
			c.report.LeftOut = append(c.report.LeftOut, r.at)
			continue
		}
		if items.Items = append(items.Items, r.item); r.at.Reason != "" {
			r.at.Reason = "it is unfinished: " + r.at.Reason
			c.report.Changed = append(c.report.Changed, r.at)
		}
	}
	c.document.Members = append(c.document.Members, member("items", items))
	c.report.Imported, c.report.Notes = len(items.Items), append(c.report.Notes, s.notes...)
	if draft {
		c.yaml = yamltext.Document(c.document)
	}
	return c
}

// pack checks the questions that have an answer. If it has to refuse them, it names the others too.
func (s *sheet) pack() (*pack.Pack, bank.Report, error) {
	c := s.convert(false)
	p, err := pack.FromTree(c.document)
	if err == nil {
		return p, c.report, nil
	}
	faults := unanswered(c.report)
	for _, fault := range problem.From(err) {
		if fault.Line > 0 {
			faults = append(faults, placed(s.rows[fault.Line-1].at, fault))
		}
	}
	return nil, c.report, faults.Err()
}

func placed(at bank.Loss, fault problem.Problem) problem.Problem {
	if fault.Row, fault.Line = at.Row, at.Line; at.File != "" {
		fault.Text = "in the sheet " + problem.Quote(at.File) + ", " + fault.Text
	}
	return fault
}

func unanswered(r bank.Report) (faults problem.List) {
	for _, at := range r.LeftOut {
		faults = append(faults, placed(at, problem.Problem{Text: at.Reason, Code: contract.NothingToCheck, Hint: "give it required, forbidden or exact"}))
	}
	return faults
}

// Unfinished refuses a sheet that has rows with no answer, for those who grade by it. Its author can
// finish them, which is not so with the questions that a bank loses.
func Unfinished(r bank.Report) error {
	if r.Format != "sheet" {
		return nil
	}
	return unanswered(r).Err()
}
