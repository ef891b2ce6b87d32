package agreement

// A table of marks says in one column how each marked row came to be marked.
// Only rows that were drawn at random can stand for all the others.
const (
	DrawnColumn = "drawn"
	AtRandom    = "random"
	Chosen      = "chosen"
)
