package span

import (
	"bytes"

	"goldspan/engine/internal/match/fold"
)

// Negation is read by a few English patterns around the mention, within its clause. They are narrow
// on purpose: "Bellman-Ford does not mind negative edges" denies neither of its terms.
const (
	deniers = " not no never neither nor without cannot except excluding unlike avoid isnt dont doesnt wasnt cant wont "
	// linkers may stand between a denier and the mention: "do not think it is the".
	linkers = " a an the any it 's is are was were be been being that this think believe say use using used pick choose want need " +
		"require requires have has had contain contains in on at to by with from of really actually even called named answer " +
		"would could should can will do i we you recommend "
	copulas = " is are was were 's does do did will would can could should "
	// verdicts follow "is not" where the mention itself is rejected.
	verdicts   = " the it correct right true suitable appropriate applicable valid work apply one "
	rejections = " wrong incorrect false unsuitable "
)

const clauseEnd = fold.Stop | fold.Comma | fold.Colon

// isNegated reports whether the answer denies the mention at r.
func (a *Answer) isNegated(r Range) bool {
	first, last := a.tokensOf(r)
	return first <= last && (deniedBefore(a.Words(), first) || deniedAfter(a.Words(), last))
}

func isDenier(word []byte) bool {
	return bytes.HasSuffix(word, []byte("n't")) || isListed(string(word), deniers)
}

func deniedBefore(w *fold.Words, first int) bool {
	const reach = 7
	// After "or", the walk passes over the other option: "not Sydney or Canberra".
	options := 0
	for i := first - 1; i >= 0 && i >= first-reach; i-- {
		if gap := w.Tokens[i+1].Gap; gap&clauseEnd != 0 || gap&fold.Dash != 0 && gap&fold.Space != 0 {
			return false
		}
		switch word := w.Text(i); {
		case isDenier(word):
			return true
		case w.Is(i, "than"):
			return w.Is(i-1, "rather") || w.Is(i-1, "other")
		case w.Is(i, "of") && w.Is(i-1, "instead"), w.Is(i, "but") && w.Is(i-1, "anything"):
			return true
		case w.Is(i, "or"):
			options = 2
		case isListed(string(word), linkers):
		case options > 0 && !isListed(string(word), " only just but "):
			options--
		default:
			return false
		}
	}
	return false
}

func deniedAfter(w *fold.Words, last int) bool {
	i := last + 1
	// word returns the next word of the clause.
	word := func(i int) []byte {
		if i >= w.Len() || w.Tokens[i].Gap&clauseEnd != 0 {
			return nil
		}
		return w.Text(i)
	}
	if string(word(i)) == "free" && w.Tokens[i].Gap == fold.Dash {
		return true
	}
	switch verb := word(i); {
	case bytes.HasSuffix(verb, []byte("n't")) || string(verb) == "cannot":
		i++
	case !isListed(string(verb), copulas):
		return false
	case string(word(i+1)) == "not":
		i += 2
	default:
		return isListed(string(word(i+1)), rejections)
	}
	return word(i) == nil || isListed(string(word(i)), verdicts) && string(word(i+1)) != "only"
}
