package lang

// Choosing holds the words with which an answer picks an option, in lists as in [data].
type Choosing struct {
	// Answer names the pick by itself, and Noun once it is called right: "the answer is B", "the correct option is B".
	Answer, Noun string
	// Option stands before a letter: "option B".
	Option string
	// Picks leads straight to a pick, Links joins it to its noun, and Might offers one more.
	Picks, Links, Might string
	// Final marks a pick that overrules the earlier ones, and Revises takes one back.
	Final, Revises string
	// Right and Wrong judge an option. Not adds to the language's denials.
	Right, Wrong, Not string
	// Possible grants an option without picking it, and Equally puts it beside the pick: "C is equally valid".
	Possible, Equally string
	// Retracts gives up a pick without offering another.
	Retracts string
	// Reasons opens the clause that explains a pick.
	Reasons string
	// Supposes opens a clause that claims nothing, and Concludes the sentence that sums up.
	Supposes, Concludes string
	// Fills can stand before a pick, and GoesOn after it.
	Fills, GoesOn string
	// Scales make a larger value of the number before them.
	Scales string
	// Question opens a further question that a model made up.
	Question string
	// Replies pairs each plain reply with its opposite: yes/no.
	Replies string
	// Which asks for one of several options. InOrder asks for a list in its order, unless AnyOrder is what was said.
	Which, InOrder, AnyOrder string
}

// Choosing returns the language's words around a pick.
func (l *Language) Choosing() Choosing { return l.choosing }
