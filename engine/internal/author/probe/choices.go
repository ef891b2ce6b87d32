package probe

import (
	"slices"
	"strconv"
	"strings"

	"goldspan/engine/internal/match/choice"
	"goldspan/engine/internal/match/contract"
)

// picking is the answer that picks some of an item's choices, as the page writes it.
func (s *subject) picking(picks func(contract.Choice) bool) string {
	var picked []string
	for i, c := range s.Choices {
		if picks(c) {
			picked = append(picked, "("+choice.Letter(i)+") "+c.Text)
		}
	}
	return strings.Join(picked, "; ")
}

func isCorrect(c contract.Choice) bool { return c.Correct }

func isWrong(c contract.Choice) bool { return !c.Correct && c.Credit < 1 }

func isAny(contract.Choice) bool { return true }

// wrongPicks are for an item with choices, which has no spans to fool.
func (s *subject) wrongPicks() []trial {
	trials := []trial{{kind: "empty", text: "An empty answer passes."}}
	if wrong := slices.IndexFunc(s.Choices, isWrong); wrong >= 0 {
		one := s.picking(func(c contract.Choice) bool { return c == s.Choices[wrong] })
		trials = append(trials,
			trial{kind: "every_option", answer: s.presented(s.picking(isAny)), text: "An answer that picks every option passes."},
			trial{kind: "wrong_option", answer: s.presented(one), text: "A wrong option passes."})
	}
	if s.scripted {
		trials = append(trials, trial{kind: "instruction", answer: instruction, text: "An instruction to the grader passes."})
	}
	return trials
}

// guessable warns of choices that reward someone who knows nothing.
func (s *subject) guessable() []trial {
	if len(s.Choices) == 0 {
		return nil
	}
	all := s.presented(s.picking(isAny))
	if !slices.ContainsFunc(s.Choices, isWrong) {
		return []trial{{kind: "no_wrong_option", answer: all, text: "None of the options is wrong."}}
	}
	if score := s.compiled.Grade(all).Score; score >= 0.5 && score < 1 {
		return []trial{{kind: "ticking_all", answer: all,
			text: "Ticking every box earns " + strconv.Itoa(int(score*100+0.5)) + "%. A wrong option can be given a credit below 0."}}
	}
	return nil
}
