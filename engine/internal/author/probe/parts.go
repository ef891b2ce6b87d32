package probe

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"goldspan/engine/internal/match/contract"
)

var blank = regexp.MustCompile(`\[\[\d+\]\]`)

// part is the subject of one part, with its share of the right answers.
func (s *subject) part(i int) *subject {
	c := s.compiled.Parts()[i]
	p := &subject{Item: c.Item(), compiled: c, scripted: s.scripted, inPart: true}
	p.Question = blank.ReplaceAllString(p.Question, "…")
	for _, sd := range s.seeds {
		if texts, _, _ := s.compiled.Split([]byte(sd.answer)); texts != nil {
			p.addSeed(texts[i], sd.written)
		}
	}
	return p
}

func listOf(texts []string) string {
	var b strings.Builder
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(texts) // Strings always encode.
	return strings.TrimSpace(b.String())
}

// rightTexts is a right answer to each part, or nil if none is known.
func (s *subject) rightTexts() []string {
	if len(s.seeds) == 0 {
		return nil
	}
	texts, _, _ := s.compiled.Split([]byte(s.seeds[0].answer))
	return texts
}

// byPart makes trials for an item, or for each of its parts while the others are answered rightly.
func (s *subject) byPart(trialsOf func(*subject) []trial) (trials []trial) {
	if len(s.Parts) == 0 {
		return trialsOf(s)
	}
	right := s.rightTexts()
	for i := range right[:min(len(right), mostParts)] {
		for _, t := range trialsOf(s.part(i)) {
			texts := slices.Clone(right)
			texts[i] = t.answer
			t.answer, t.text = listOf(texts), "Part "+strconv.Itoa(i+1)+": "+t.text
			t.mends = s.mendsOfPart(i, t.mends)
			trials = append(trials, t)
		}
	}
	return trials
}

// mendsOfPart tries a setting on the whole item first, from which every part takes it.
func (s *subject) mendsOfPart(i int, mends []Mend) (all []Mend) {
	for _, m := range mends {
		parts := slices.Clone(s.Parts)
		parts[i] = m.apply(parts[i])
		ofPart := Mend{m.Text + " in part " + strconv.Itoa(i+1), contract.Item{Parts: parts}}
		if m.Text == readNegation.Text && s.Parts[i].Negation == "" || m.Text == useWords.Text && s.Parts[i].Match == "" {
			ofPart = m
		}
		all = append(all, ofPart)
	}
	return all
}

// everyBlank is the answer of someone who knows the words, but not which goes where.
func (s *subject) everyBlank() []trial {
	texts := s.rightTexts()
	var typed []int
	var words []string
	for i, part := range s.compiled.Parts() {
		if it := part.Item(); texts != nil && len(it.Required) > 0 && it.Required[0].Kind() == nil && it.Extract.Kind == "" {
			typed = append(typed, i)
			if word := (&subject{Item: it}).plainestAnswer(); !slices.Contains(words, word) {
				words = append(words, word)
			}
		}
	}
	// Blanks that take each other's answers may be filled in any order.
	swapped := func(i int) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return s.compiled.Parts()[i].Verdict([]byte(word)) != contract.Pass })
	}
	if len(words) < 2 || len(words) > mostParts || !slices.ContainsFunc(typed, func(i int) bool { return !swapped(i) }) {
		return nil
	}
	for _, i := range typed {
		texts[i] = s.either(words)
	}
	return []trial{{kind: "every_blank", answer: listOf(texts), want: contract.Fail,
		text: "Listing all the answers in every blank passes.", mends: []Mend{noOthers, nothingElse}}}
}
