package contract

import (
	"slices"
	"strconv"

	"goldspan/engine/internal/match/choice"
	"goldspan/engine/internal/match/span"
)

// SetChoices gives the texts of the options, A first, for the rows that follow. Without them only letters are read.
func (g *Gold) SetChoices(texts []string) { g.choices = texts }

// lettersAlone stands for the options of a row that does not list them.
var lettersAlone = make([]string, 26)

// compileChoice reads each gold answer as a pick. All the options that they pick are needed.
func (g *Gold) compileChoice(golds [][]byte) *Contract {
	texts := g.choices
	if len(texts) == 0 || len(texts) > choice.Most {
		texts = lettersAlone
	}
	c := &Contract{item: Item{Extract: g.options.Extract, Choices: make([]Choice, len(texts))}, set: g.reader.set, lang: g.reader.lang}
	reader := choice.NewReader(texts, choice.Settings{Several: true, LettersFirst: true})
	for _, gold := range golds {
		a := span.Borrow(gold)
		if _, ok := g.reader.narrow(a); ok {
			for _, i := range goldOptions(reader, string(a.Text()), g.choices) {
				c.item.Choices[i].Correct = true
			}
		}
		a.Release()
	}
	if !slices.ContainsFunc(c.item.Choices, isCorrect) {
		return nil
	}
	for i, text := range texts {
		if c.item.Choices[i].Text = text; text == "" {
			c.item.Choices[i].Text = choice.Letter(i)
		}
	}
	c.extract, _ = g.options.Extract.compile() // NewGold checked it.
	c.choices = reader.With(choice.Settings{Several: c.item.PicksSeveral(), LettersFirst: true})
	return c
}

// goldOptions takes only a pick that is stated outright. A bare number is never taken as a place in
// the list, since data sets count from 0 and from 1.
func goldOptions(reader *choice.Reader, gold string, texts []string) []int {
	if _, err := strconv.Atoi(gold); err == nil && !slices.Contains(texts, gold) {
		return nil
	}
	if pick := reader.Read(gold); !pick.Hedged && !pick.Inferred {
		return pick.Options
	}
	return nil
}

// LooksLikeChoice reports whether a gold cell is the letter of one of the first ten options, as in B or (B).
func LooksLikeChoice(gold []byte) bool {
	if len(gold) == len("(A)") && gold[0] == '(' && gold[2] == ')' {
		gold = gold[1:2]
	}
	return len(gold) == 1 && 'A' <= gold[0] && gold[0] <= 'J'
}
