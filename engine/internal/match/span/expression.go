package span

import (
	"bytes"
	"strings"

	"goldspan/engine/internal/match/fold"
)

// expression is a text read as mathematics: its atoms, without spacing, multiplication signs or LaTeX wrappers.
type expression struct {
	// key is the atoms' text run together.
	key   []byte
	atoms []atom

	groups []group
	next   atom
}

type atom struct {
	// key is the atom's offset in the expression's key; first and last are the tokens that it covers.
	key, first, last int32
	kind             fold.Kind
	// What stands between the atom and the one before it.
	spaced, starred, apart bool
}

// group is an open bracket: what its closer adds to the key.
type group struct{ closer string }

func (e *expression) text(i int) []byte {
	if i+1 < len(e.atoms) {
		return e.key[e.atoms[i].key:e.atoms[i+1].key]
	}
	return e.key[e.atoms[i].key:]
}

// read takes tokens whose case was kept.
func (e *expression) read(w *fold.Words) {
	e.key, e.atoms, e.groups, e.next = e.key[:0], e.atoms[:0], e.groups[:0], atom{first: -1}
	for i := 0; i < w.Len(); i++ {
		if !w.Is(i-1, `\`) { // \, and \; are spacing
			e.readGap(w.Tokens[i].Gap, i)
		}
		i = e.readToken(w, i)
	}
}

func (e *expression) readGap(gap fold.Gap, token int) {
	e.next.spaced = e.next.spaced || gap&fold.Space != 0
	e.next.apart = e.next.apart || gap&(fold.Stop|fold.Quote) != 0
	for _, mark := range [...]struct {
		gap  fold.Gap
		text string
	}{{fold.Comma, ","}, {fold.Colon, ":"}, {fold.Dash, "-"}} {
		if gap&mark.gap != 0 {
			e.add(fold.Symbol, mark.text, token)
			e.next.spaced = gap&fold.Space != 0
		}
	}
}

func (e *expression) begin(kind fold.Kind, token int) {
	// Two numbers side by side are a product, and must not run together as one.
	if n := len(e.atoms); n > 0 && kind == fold.Number && e.atoms[n-1].kind == fold.Number {
		e.key = append(e.key, '*')
		e.atoms = append(e.atoms, atom{int32(len(e.key) - 1), int32(token), int32(token), fold.Symbol, e.next.spaced, false, e.next.apart})
	}
	a := e.next
	a.key, a.last, a.kind = int32(len(e.key)), int32(token), kind
	if a.first < 0 {
		a.first = a.last
	}
	e.atoms, e.next = append(e.atoms, a), atom{first: -1}
}

func (e *expression) add(kind fold.Kind, text string, token int) {
	e.begin(kind, token)
	e.key = append(e.key, text...)
}

// readToken returns the last token that it used.
func (e *expression) readToken(w *fold.Words, i int) int {
	switch text := w.Text(i); string(text) {
	case `\`:
		return e.readCommand(w, i)
	case "$":
		e.next.apart = true
	case "*":
		if w.Is(i+1, "*") {
			e.add(fold.Symbol, "^", i)
			return i + 1
		}
		e.next.starred = true
	case "{", "(":
		e.open(w, i)
	case "}", ")":
		e.close(i)
	case "√":
		e.add(fold.Word, "sqrt", i)
	case "_":
	default:
		if text[0] == '-' && w.Tokens[i].Kind == fold.Number {
			e.add(fold.Symbol, "-", i)
			text = text[1:]
		}
		e.begin(w.Tokens[i].Kind, i)
		for _, c := range text {
			if c != '_' {
				e.key = append(e.key, c)
			}
		}
	}
	return i
}

// open keeps a bracket unless it only wraps: the braces of \mathcal{O} and n^{2}, the brackets of n^(2).
func (e *expression) open(w *fold.Words, i int) {
	brace, single := w.Is(i, "{"), w.Is(i+2, "}") || w.Is(i+2, ")")
	command := ""
	if w.Is(i-2, `\`) {
		command = string(w.Text(i - 1))
	}
	g := group{")"}
	switch {
	case brace && isListed(command, latexWrappers), single && (w.Is(i-1, "^") || brace && command != "sqrt"):
		g.closer = ""
	default:
		e.add(fold.Symbol, "(", i)
	}
	if brace && strings.HasSuffix(command, "frac") {
		if g.closer == "" {
			g.closer = "/"
		} else {
			g.closer = ")/"
		}
	}
	e.groups = append(e.groups, g)
}

func (e *expression) close(i int) {
	g := group{")"}
	if n := len(e.groups); n > 0 {
		g, e.groups = e.groups[n-1], e.groups[:n-1]
	}
	if n := len(e.atoms); n > 0 && g.closer == "" {
		e.atoms[n-1].last = int32(i)
	}
	for c := range len(g.closer) {
		e.add(fold.Symbol, g.closer[c:c+1], i)
	}
}

const (
	latexWrappers = " left right big Big bigl bigr mathcal mathrm mathbf mathit mathbb text textbf operatorname boxed displaystyle quad qquad frac dfrac tfrac "
	latexSymbols  = " alpha α beta β gamma γ delta δ epsilon ε theta θ lambda λ mu μ pi π rho ρ sigma σ tau τ phi φ omega ω" +
		" Gamma Γ Delta Δ Theta Θ Sigma Σ Omega Ω infty ∞ pm ± approx ≈ in ∈ le <= leq <= ge >= geq >= ne != neq != div / to -> vert | "
)

func (e *expression) readCommand(w *fold.Words, i int) int {
	if i+1 == w.Len() || w.Tokens[i+1].Gap != 0 {
		return i
	}
	name := w.Text(i + 1)
	if w.Tokens[i+1].Kind != fold.Word {
		if bytes.ContainsAny(name, "()[]") {
			e.next.apart = true
			return i + 1
		}
		return i
	}
	if e.next.first < 0 {
		e.next.first = int32(i)
	}
	switch symbol := after(string(name), latexSymbols); {
	case string(name) == "cdot" || string(name) == "times":
		e.next.starred, e.next.first = true, -1
	case symbol != "" && symbol[0] >= 0xce && symbol[0] <= 0xcf: // Greek
		e.add(fold.Word, symbol, i+1)
	case symbol != "":
		e.add(fold.Symbol, symbol, i+1)
	case !isListed(string(name), latexWrappers):
		return i
	}
	return i + 1
}

// isListed reports whether word is among the words that list holds between spaces.
func isListed(word, list string) bool { return indexListed(word, list) >= 0 }

func indexListed(word, list string) int {
	for at := 0; word != ""; at++ {
		i := strings.Index(list[at:], word)
		if i < 0 {
			break
		}
		if at += i; list[at-1] == ' ' && list[at+len(word)] == ' ' {
			return at
		}
	}
	return -1
}

// after returns the entry that follows word in a list of pairs, or "".
func after(word, pairs string) string {
	i := indexListed(word, pairs)
	if i < 0 || word[0] >= 0x80 {
		return ""
	}
	entry, _, _ := strings.Cut(pairs[i+len(word)+1:], " ")
	return entry
}
