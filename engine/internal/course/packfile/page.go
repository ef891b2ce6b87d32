package packfile

import (
	"bytes"
	"encoding/json"
	"regexp"

	"goldspan/engine/internal/base/problem"
)

// coursesTag opens the part of a page that site/bundle and the editor's export fill.
var coursesTag = regexp.MustCompile(`id="goldspan-courses"[^<>]*>`)

// course is a pack that a page opens on, with the text that its author wrote where there is one.
type course struct {
	Pack   json.RawMessage `json:"pack"`
	Source struct {
		Text string `json:"text"`
	} `json:"source"`
}

// coursesOf reads the courses out of a page, of which there is at least one. Nothing in the page is run.
func coursesOf(page []byte) ([]course, error) {
	tag := coursesTag.FindIndex(page)
	if tag == nil {
		return nil, problem.Problem{Text: "the file is a web page or XML that Goldspan did not export",
			Hint: "open a pack, a table of questions, an exported course, or a bank in GIFT, Moodle XML or QTI 1.2"}
	}
	carried, _, _ := bytes.Cut(page[tag[1]:], []byte("<"))
	var courses []course
	if len(carried) > 0 && json.Unmarshal(carried, &courses) != nil {
		return nil, problem.Problem{Text: "the course in this page is damaged or cut short", Hint: "download the page again"}
	}
	if len(courses) == 0 {
		return nil, problem.Problem{Text: "this Goldspan page carries no course of its own", Hint: "export a course from its editor first"}
	}
	return courses, nil
}
