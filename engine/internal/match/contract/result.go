package contract

import (
	"slices"
	"strconv"

	"goldspan/engine/internal/base/limit"
	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/jsonscan"
)

// Result is a verdict with its evidence. Places count UTF-16 units of the original answer.
type Result struct {
	// ID names the answer, and Item the item that it was graded against.
	ID      string  `json:"id"`
	Item    string  `json:"item"`
	Verdict Verdict `json:"verdict"`
	// Reason says why the verdict is unknown, or why an answer failed before any span was looked for.
	Reason string `json:"reason,omitempty"`
	// Missing and ForbiddenHits hold spans as their author wrote them, in the contract's order.
	Missing       []string    `json:"missing"`
	ForbiddenHits []string    `json:"forbidden_hits"`
	Notes         []Note      `json:"notes"`
	Marks         []Highlight `json:"marks"`
	// Found of the Needed required spans are there.
	Found  int `json:"found"`
	Needed int `json:"needed"`
	// Hints holds the author's hints for what went wrong.
	Hints []string `json:"hints"`
	// Score runs from 0 to 1. Only 1 is a pass.
	Score float64 `json:"score"`
	// Doubtful is true where a person should look. It never changes the verdict.
	Doubtful bool `json:"doubtful,omitempty"`
	// Picked holds the letters of the options that the answer to a choice picks.
	Picked []string `json:"picked,omitempty"`
	// Parts has a result for each part of the item, with places in that part's own answer.
	Parts []Result `json:"parts,omitempty"`
}

func (r *Result) hint(text string) {
	if text != "" && !slices.Contains(r.Hints, text) {
		r.Hints = append(r.Hints, text)
	}
}

// Note explains a near miss or something forgiven. It never changes a verdict.
type Note struct {
	Code  string `json:"code"`
	Text  string `json:"text"`
	Start int    `json:"start"`
	End   int    `json:"end"`
	// Span is the span that the note is about, if any.
	Span string `json:"span,omitempty"`
	// Minor marks a note that says only that case differs.
	Minor bool `json:"minor,omitempty"`
	// Cause tells apart the notes of one code.
	Cause string `json:"cause,omitempty"`
	// Spoiler marks a note that gives the answer away, and so waits behind "Show answer".
	Spoiler bool `json:"spoiler,omitempty"`
	// TeX is the value that the note is about, as it was read.
	TeX string `json:"tex,omitempty"`
}

// Highlight is a marked stretch of the answer.
type Highlight struct {
	Kind  string `json:"kind"`
	Span  string `json:"span"`
	Start int    `json:"start"`
	End   int    `json:"end"`
	Text  string `json:"text"`
}

// The kinds of mark.
const (
	RequiredHighlight  = "required"
	ForbiddenHighlight = "forbidden"
	ExtractedHighlight = "extracted"
)

func emptyResult(item string, v Verdict, reason string) Result {
	return Result{Item: item, Verdict: v, Reason: reason,
		Missing: []string{}, ForbiddenHits: []string{}, Notes: []Note{}, Marks: []Highlight{}, Hints: []string{}}
}

// Ungraded is the unknown result for an answer that cannot be graded.
func Ungraded(item, reason string) Result { return emptyResult(item, Unknown, reason) }

// NotText is the reason for an answer of a JSON kind other than a string.
func NotText(kind jsonscan.Kind) string {
	if kind == jsonscan.None {
		return "the answer is missing"
	}
	return "the answer is " + kind.String() + ", not text"
}

// CheckLength refuses an answer past the limit.
func CheckLength(bytes int) error {
	if bytes <= limit.AnswerBytes {
		return nil
	}
	return problem.Problem{Code: limit.Code, Text: "the answer has " + strconv.Itoa(bytes) + " bytes, more than " + limit.Size(limit.AnswerBytes) + " for one answer"}
}

// AppendJSON writes r as encoding/json would. It spares the small grader that package, and a table's download its cost.
func (r *Result) AppendJSON(dst []byte) []byte {
	dst = jsonscan.AppendText(append(dst, '{'), "id", r.ID)
	dst = jsonscan.AppendText(dst, "item", r.Item)
	dst = jsonscan.AppendText(dst, "verdict", string(r.Verdict))
	if r.Reason != "" {
		dst = jsonscan.AppendText(dst, "reason", r.Reason)
	}
	dst = jsonscan.AppendList(dst, "missing", r.Missing, jsonscan.AppendString)
	dst = jsonscan.AppendList(dst, "forbidden_hits", r.ForbiddenHits, jsonscan.AppendString)
	dst = jsonscan.AppendList(dst, "notes", r.Notes, appendNote)
	dst = jsonscan.AppendList(dst, "marks", r.Marks, appendHighlight)
	dst = jsonscan.AppendInt(jsonscan.AppendInt(dst, "found", r.Found), "needed", r.Needed)
	dst = jsonscan.AppendFloat(jsonscan.AppendList(dst, "hints", r.Hints, jsonscan.AppendString), "score", r.Score)
	if r.Doubtful {
		dst = jsonscan.AppendTrue(dst, "doubtful")
	}
	if len(r.Picked) > 0 {
		dst = jsonscan.AppendList(dst, "picked", r.Picked, jsonscan.AppendString)
	}
	if len(r.Parts) > 0 {
		dst = jsonscan.AppendList(dst, "parts", r.Parts, func(dst []byte, part Result) []byte { return part.AppendJSON(dst) })
	}
	return append(dst, '}')
}

func appendNote(dst []byte, n Note) []byte {
	dst = jsonscan.AppendText(jsonscan.AppendText(append(dst, '{'), "code", n.Code), "text", n.Text)
	dst = jsonscan.AppendInt(jsonscan.AppendInt(dst, "start", n.Start), "end", n.End)
	if n.Span != "" {
		dst = jsonscan.AppendText(dst, "span", n.Span)
	}
	if n.Minor {
		dst = jsonscan.AppendTrue(dst, "minor")
	}
	if n.Cause != "" {
		dst = jsonscan.AppendText(dst, "cause", n.Cause)
	}
	if n.Spoiler {
		dst = jsonscan.AppendTrue(dst, "spoiler")
	}
	if n.TeX != "" {
		dst = jsonscan.AppendText(dst, "tex", n.TeX)
	}
	return append(dst, '}')
}

func appendHighlight(dst []byte, m Highlight) []byte {
	dst = jsonscan.AppendText(jsonscan.AppendText(append(dst, '{'), "kind", m.Kind), "span", m.Span)
	dst = jsonscan.AppendInt(jsonscan.AppendInt(dst, "start", m.Start), "end", m.End)
	return append(jsonscan.AppendText(dst, "text", m.Text), '}')
}
