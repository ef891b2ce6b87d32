package pack

import (
	"cmp"
	"slices"

	"goldspan/engine/internal/base/problem"
	"goldspan/engine/internal/format/jsonscan"
	"goldspan/engine/internal/format/tree"
	"goldspan/engine/internal/match/contract"
)

// decodeItem gives an item the pack's language, so that it grades the same when it travels alone.
func (p *Pack) decodeItem(n *tree.Node, d *tree.Decoder) contract.Item {
	it := contract.Decode(n, d)
	it.Lang = cmp.Or(it.Lang, p.Lang)
	return it
}

// Warnings lists what is allowed but will not do what its author expects, such as a language that has no rules here.
func (p *Pack) Warnings() (warnings problem.List) {
	if w, applies := contract.LanguageWarning(p.Lang, p.langLine); applies {
		warnings = append(warnings, w)
	}
	for _, it := range p.Items {
		if it.Lang == p.Lang {
			it.Lang = "" // Told once, above.
		}
		warnings = append(warnings, contract.Warnings(it)...)
	}
	return warnings
}

// DropInherited takes out of a pack's document what its items would get from the pack anyway.
func DropInherited(document *tree.Node) {
	lang := document.Get("lang")
	if lang == nil {
		return
	}
	items := slices.Clone(tree.OneOrMany(document.Get("items")))
	for _, step := range tree.OneOrMany(document.Get("lesson")) {
		for _, grader := range tree.OneOrMany(step.Get("try").Get("graders")) {
			items = append(items, tree.OneOrMany(grader.Get("contract"))...)
		}
	}
	for _, item := range items {
		item.Members = slices.DeleteFunc(item.Members, func(m tree.Member) bool { return m.Key == "lang" && m.Value.Text == lang.Text })
	}
}

func readTexts(n *tree.Node, d *tree.Decoder) map[string]string {
	if n == nil || n.Kind == jsonscan.Null {
		return nil
	}
	if n.Kind != jsonscan.Object {
		d.Fail(n, "texts must be an object with keys, not "+n.Kind.String(), "write each as its name, a colon and your text")
	}
	texts := map[string]string{}
	for _, m := range n.Members {
		if _, twice := texts[m.Key]; twice {
			d.Fail(m.Value, "the key "+problem.Quote(m.Key)+" stands twice in texts", "keep one")
		}
		texts[m.Key] = d.Word(m.Value, "the text "+problem.Quote(m.Key))
	}
	return texts
}
