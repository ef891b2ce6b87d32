package probe

import (
	"slices"
	"testing"
)

func TestQuestionsInOtherLanguages(t *testing.T) {
	for keys, want := range map[string]string{
		`lang: de, question: "Ist es ein Stapel oder eine Schlange?", required: [Stapel]`:         "every_option",
		`lang: es, question: "¿Es una pila o una cola?", required: [pila]`:                        "every_option",
		`lang: fr, question: "Lequel est premier ?\n- sept\n- neuf", required: [sept]`:            "every_option",
		`lang: zh, question: "哪个更快：快排还是冒泡？", required: [快排]`:                                      "every_option",
		`lang: de, question: "Ist 7 eine Primzahl?", required: [ja]`:                              "every_option",
		`lang: de, question: "Nenne beide in der richtigen Reihenfolge.", required: [Ebbe, Flut]`: "reversed",
		`lang: it, question: "Metti in ordine le fasi.", required: [profase, anafase]`:            "reversed",
		`lang: de, question: "Nenne beide in beliebiger Reihenfolge.", required: [Ebbe, Flut]`:    "",
		`lang: es, question: "¿Es una pila o una cola?", required: [pila], forbidden: [cola]`:     "",
	} {
		findings := Item(compile(t, keys+aware), false)
		if found := slices.ContainsFunc(findings, func(f Finding) bool { return f.Kind == want }); !found && (want != "" || len(findings) > 0) {
			t.Errorf("%s: got %q, want %s", keys, summary(findings), want)
		}
	}
}
