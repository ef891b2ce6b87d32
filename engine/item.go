package engine

import "goldspan/engine/internal/match/contract"

// Item is a question with its contract. Its JSON is what a pack holds. Its fields are:
//
//	ID          string
//	Question    string    // Markdown; [[1]] is the blank of the first part
//	Lang        string    // a BCP 47 tag; empty means English
//	Match       Mode      // "literal", "words" (the default) or "loose"
//	Required    []Span
//	Forbidden   []Span
//	Or          []Rule    // further ways to pass, or to earn some credit
//	Exact       []string  // the answer is one of these, byte for byte
//	Choices     []Choice  // in place of spans
//	Multiple    bool      // several choices can be picked, though one is correct
//	Parts       []Item    // in place of spans; the answer is then a JSON list
//	Points      float64   // a part's weight; 0 means 1
//	Ordered     bool      // the required spans stand in their order
//	AtLeast     int       // how many required spans are enough; 0 means all
//	Whole       bool      // the answer is the required spans and nothing else
//	Only        bool      // the answer lists nothing besides them
//	Typos       int       // how many slips are forgiven in a span
//	Forms       bool      // inflection is forgiven
//	Accents     string    // "keep" makes accents count
//	Negation    string    // under "aware", a denied span does not count
//	Extract     Extract   // the part of a long answer that is graded
//	Hint        string    // shown after a miss
//	Explanation string    // shown behind "Show answer"
//	Examples    []Example
//	Dismissed   []string  // the probe's findings that the author set aside
//	Line        int       // where the item starts in its file, or 0
type Item = contract.Item

// Span is one required or forbidden span of an item. Set one of its first seven fields:
//
//	Any       []string // words or phrases, of which one is enough
//	Regex     string   // an RE2 pattern
//	Wildcard  string   // the whole answer, with * for any text
//	Number    string   // a value, as typed
//	Quantity  string   // a value with a unit, which converts
//	Math      string   // an expression, which any equal one meets
//	Formula   string   // notation, which must be spelled the same
//	Tolerance string   // for a value: a number, or a percentage such as "1%"
//	Unit      []string // for Number: one of these must follow it
//	Figures   int      // for Number and Quantity: significant figures
//	Form      string   // for Math: "expanded", "factored" or "lowest_terms"
//	Case      bool     // case counts
//	Except    []string // longer phrases inside which the span does not count
//	Hint      string   // shown if the span is missing, or is forbidden and there
//	Line      int      // where the span stands in its file, or 0
type Span = contract.Span

// Rule is a further way for an answer to pass, or to earn some credit. Its fields are:
//
//	Required  []Span
//	Forbidden []Span
//	Credit    *float64 // from 0 to 1; nil means 1
//	Hint      string   // shown if this is the best rule that holds
//	Line      int
type Rule = contract.Rule

// Choice is one option of a question. Its fields are:
//
//	Text    string
//	Correct bool
//	Hint    string  // shown to whoever picks it
//	Credit  float64 // from -1 to 1: what it adds to the score of an answer that is not wholly right
//	Line    int
type Choice = contract.Choice

// Result is a verdict with its evidence. Places count UTF-16 units of the answer. Its fields are:
//
//	ID            string   // names the answer
//	Item          string   // names the item
//	Verdict       Verdict
//	Score         float64  // from 0 to 1; only 1 is a pass
//	Doubtful      bool     // a person should look
//	Reason        string   // why it is unknown, or failed before any span was looked for
//	Missing       []string // spans, as their author wrote them
//	ForbiddenHits []string
//	Found         int      // how many of the needed spans are there
//	Needed        int
//	Notes         []Note
//	Marks         []Mark
//	Hints         []string // the author's hints that apply
//	Picked        []string // the letters of the options that the answer picks
//	Parts         []Result // one for each part of the item
type Result = contract.Result

// Note explains a near miss, something forgiven, or how a value was read. Its fields are:
//
//	Code    string // the kind of note, such as "near_miss"
//	Cause   string // tells apart the notes of one code
//	Text    string
//	Start   int
//	End     int
//	Span    string // the span that it is about, if any
//	Minor   bool   // it matters little, as where only case differs
//	Spoiler bool   // it gives the answer away
//	TeX     string // the value that it is about, as read
type Note = contract.Note

// Mark is a highlight in an answer. Its fields are:
//
//	Kind  string // "required", "forbidden" or "extracted"
//	Span  string
//	Start int
//	End   int
//	Text  string
type Mark = contract.Highlight
