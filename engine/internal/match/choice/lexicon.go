package choice

import "strings"

// phrases is a set of words and short phrases, by their first token.
type phrases map[string][][]token

func phrasesOf(lists ...[]string) phrases {
	p := phrases{}
	for _, list := range lists {
		for _, text := range list {
			if tokens := tokenize(text); len(tokens) > 0 {
				p[tokens[0].text] = append(p[tokens[0].text], tokens)
			}
		}
	}
	return p
}

func listed(text string) []string { return strings.Split(text, ", ") }

// lexicon holds the words around a pick.
type lexicon struct {
	// answer names the pick, as in "the answer is B", and option labels it, as in "option B".
	answer, option phrases
	// picks leads straight to it, as in "I choose B", and links joins it to its noun.
	picks, links phrases
	// final marks a statement that overrules the earlier ones, and revises takes one back.
	final, revises phrases
	// right and wrong judge an option, as in "B is correct".
	right, wrong phrases
	// supposes opens a clause that claims nothing, and concludes the sentence that sums up.
	supposes, concludes phrases
	and, or, not        phrases
	// fills can stand before a pick, and goesOn after it.
	fills, goesOn phrases
	articles      phrases
	// scales make a larger value of the number before them.
	scales phrases
	// question opens a further question that a model made up.
	question phrases
}

var english = &lexicon{
	answer:    phrasesOf(listed("answer, answers, ans, option, options, choice, choices, letter, response, solution, statement, match, selection, pick")),
	option:    phrasesOf(listed("option, options, choice, choices, letter, answer, answer choice, answer option, alternative")),
	picks:     phrasesOf(listed("i choose, i chose, i pick, i select, we choose, we select, would choose, will choose, 'd choose, 'll choose, would pick, 'd pick, would select, would say, 'd say, go with, going with, go for, boxed, fbox, corresponds to option, corresponding to option, matches option, which is option")),
	links:     phrasesOf(listed("is, are, was, 's, be, would be, should be, must be, will be, has to be, seems to be, appears to be, remains, :, =, >")),
	final:     phrasesOf(listed("final, boxed, fbox")),
	revises:   phrasesOf(listed("wait, actually, correction, on second thought, on second thoughts, mistake, i was wrong, sorry, apologize, apologies, reconsider, reconsidering, re-check, recheck, rechecking, re-evaluate, re-evaluating, revised, corrected, scratch that, instead, but, however")),
	right:     phrasesOf(listed("correct, right, best, answer, closest, most accurate, most appropriate, most likely, most suitable")),
	wrong:     phrasesOf(listed("wrong, incorrect, false, invalid, unlikely, trap, distractor, tempting, mistaken, ruled out, eliminated, other, remaining")),
	supposes:  phrasesOf(listed("if, whether, suppose, assume, assuming, unless, might think, may think, some say, some think, some might, one might, for example, e.g, such as, format")),
	concludes: phrasesOf(listed("therefore, thus, so, hence, in conclusion, in summary, overall, consequently, finally, this means, that leaves, this leaves")),
	and:       phrasesOf(listed("and, &, +, as well as, and also")),
	or:        phrasesOf(listed("or, and/or, /, maybe, perhaps, possibly, alternatively, or else")),
	not:       phrasesOf(listed("not, 't, no, never, neither, nor, cannot, none of, rather than, instead of, except, unlike, rule out, eliminate, other than, anything but, less than, more than, greater than")),
	fills:     phrasesOf(listed("therefore, thus, then, clearly, likely, most likely, probably, definitely, indeed, actually, still, simply, either, both, that, approximately, about, maybe, perhaps, possibly, also, it is, it's")),
	goesOn:    phrasesOf(listed("because, since, as, which, where, so, given, due to, based on, for, not, but, although, though, while, whereas, rather than, i.e, here, only")),
	articles:  phrasesOf(listed("a, an, the")),
	scales:    phrasesOf(listed("hundred, thousand, million, billion, trillion, times, cdot, pi, sqrt, percent, squared, cubed, to, plus, minus, frac")),
	question:  phrasesOf(listed("question, q, problem, next question, human, user")),
}

func lexiconOf(string) *lexicon { return english }

// has returns the index after the longest of the phrases that starts at i, or i.
func (s *scan) has(i int, p phrases) (end int) {
	end = i
	for _, phrase := range p[s.at(i).text] {
		if i+len(phrase) > end && s.holds(i, phrase) {
			end = i + len(phrase)
		}
	}
	return end
}

func (s *scan) holds(i int, tokens []token) bool {
	for n, t := range tokens {
		if s.at(i+n).text != t.text {
			return false
		}
	}
	return true
}

// within reports whether one of the phrases starts in from..to.
func (s *scan) within(from, to int, p phrases) bool {
	for i := max(from, 0); i < to; i++ {
		if s.has(i, p) > i {
			return true
		}
	}
	return false
}

// past returns the index after any run of the phrases.
func (s *scan) past(i int, sets ...phrases) int {
	for {
		end := i
		for _, p := range sets {
			end = max(end, s.has(i, p))
		}
		if end == i {
			return i
		}
		i = end
	}
}
