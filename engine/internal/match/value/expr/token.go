package expr

// Kind is the class of a token.
type Kind uint8

// The classes of token.
const (
	// End follows the last token.
	End Kind = iota
	Digits
	// Letter is a variable or a constant, and Word a word of prose or a unit's sign.
	Letter
	Word
	Function
	// Sign is an operator, and Relates the sign of a Relation.
	Sign
	Relates
	// Open and Close are brackets. The Text of a brace that only groups is {, and that of a set \{.
	Open
	Close
	// Comma may be a semicolon.
	Comma
	And
	Or
	// Stop ends a sentence or a line.
	Stop
	// Atom cannot be taken apart: a time, a version.
	Atom
	// Unknown is a LaTeX command or a mathematical sign that the reader does not know.
	Unknown
	// Other is punctuation that parts two values.
	Other
)

// Flags say where and how a token was written.
type Flags uint8

// What is known of a token.
const (
	// Spaced follows white space, and Edge the start or end of a formula.
	Spaced Flags = 1 << iota
	Edge
	// InMath stands in LaTeX, and Upright in \text or \mathrm.
	InMath
	Upright
	// Spelt is a number, an operator or a function that was written as a word.
	Spelt
	// Continues is a later piece of a run of letters, such as the y of xy.
	Continues
	// Command was written with a backslash.
	Command
)

// Token is one piece of a text. Its Text is the same for all the ways to write it.
type Token struct {
	Text       string
	Start, End int32
	// Mate is the index of the bracket that matches this one, or 0.
	Mate int32
	Kind Kind
	Flags
}

// Has reports whether any of some flags is set.
func (f Flags) Has(some Flags) bool { return f&some != 0 }

// Is reports whether t has that Kind and Text.
func (t *Token) Is(kind Kind, text string) bool { return t.Kind == kind && t.Text == text }

// endsOperand reports whether t can be the last token of a value.
func (t *Token) endsOperand() bool {
	return t.Kind == Digits || t.Kind == Letter || t.Kind == Close || t.Is(Sign, "!") || t.Is(Sign, "|")
}

// IsEnvironment reports whether the text of an Open is that of a LaTeX environment with rows.
func IsEnvironment(open string) bool { return open == "matrix" || open == "cases" }
