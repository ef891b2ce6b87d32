package markup

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"
)

var (
	formula = regexp.MustCompile(`(?s)\$\$.+?\$\$|\\\(.+?\\\)|\\\[.+?\\\]|\$[^$\n]+\$`)
	command = regexp.MustCompile(`\\[a-zA-Z]{2}`)
	inTeX   = strings.NewReplacer(`\`, `\backslash `, "{", `\{`, "}", `\}`, "$", `\$`, "%", `\%`, "#", `\#`, "&", `\&`, "_", `\_`)
)

// formulas finds the TeX in a text, with its delimiters. Single dollar signs count only where they
// hug their content or it holds a command, so that "$5 and $10" is left alone.
func formulas(text []byte) (found [][2]int) {
	if !bytes.ContainsAny(text, `$\`) {
		return nil
	}
	for _, at := range formula.FindAllIndex(text, -1) {
		whole := text[at[0]:at[1]]
		if whole[0] == '$' && whole[1] != '$' {
			next, _ := utf8.DecodeRune(text[at[1]:])
			if hugs := whole[1] != ' ' && whole[len(whole)-2] != ' '; isWordy(next) || !hugs && !command.Match(whole) {
				continue
			}
		}
		if !bytes.Contains(whole, []byte(blankOpen)) {
			found = append(found, [2]int{at[0], at[1]})
		}
	}
	return found
}

// tightened makes single dollar signs hug their formula, as the page needs them to.
func tightened(markdown string) string {
	if inner := strings.Trim(markdown, "$"); len(inner) == len(markdown)-2 && markdown[0] == '$' && strings.HasSuffix(markdown, "$") {
		return "$" + strings.TrimSpace(inner) + "$"
	}
	return markdown
}

// layouts gives the TeX of MathML's elements, with @ for each child in turn.
var layouts = map[string]string{
	"mfrac": `\frac{@}{@}`, "msup": `{@}^{@}`, "msub": `{@}_{@}`, "msubsup": `{@}_{@}^{@}`,
	"munder": `\mathop{@}\limits_{@}`, "mover": `\mathop{@}\limits^{@}`, "munderover": `\mathop{@}\limits_{@}^{@}`,
}

// texOf gives MathML as TeX: the source that it carries, or else its layout.
func texOf(n *html.Node) string {
	var parts []string
	for child := range n.ChildNodes() {
		switch {
		case child.Type == html.TextNode && strings.TrimSpace(child.Data) != "":
			parts = append(parts, inTeX.Replace(oneLine(child.Data)))
		case child.Type != html.ElementNode:
		case child.Data == "annotation" && strings.Contains(strings.ToLower(attribute(child, "encoding")), "tex"):
			return oneLine(textOf(child))
		case !strings.HasPrefix(child.Data, "annotation"):
			parts = append(parts, texOf(child))
		}
	}
	if layout := strings.Split(layouts[n.Data], "@"); len(layout) == len(parts)+1 && len(parts) > 0 {
		for i := range parts {
			layout[i] += parts[i]
		}
		return strings.Join(layout, "")
	}
	switch all := strings.Join(parts, " "); {
	case n.Data == "mroot" && len(parts) == 2:
		return `\sqrt[` + parts[1] + `]{` + parts[0] + `}`
	case n.Data == "msqrt":
		return `\sqrt{` + all + `}`
	case n.Data == "mtext", n.Data == "mi" && utf8.RuneCountInString(all) > 1:
		return `\text{` + all + `}`
	case n.Data == "mfenced":
		return "(" + strings.Join(parts, ", ") + ")"
	case n.Data == "mtable":
		return `\begin{matrix}` + strings.Join(parts, `\\`) + `\end{matrix}`
	case n.Data == "mtr":
		return strings.Join(parts, "&")
	default:
		return all
	}
}
