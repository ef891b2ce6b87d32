package label

import (
	"cmp"
	"slices"
	"strings"
)

// A mark follows its question and its answer. The question's text finds it in any table. An id such as q1
// means nothing outside its own table, so it is trusted only for marks that were made on this one, or
// that the user brought to it.

// ends shortens a long question to its start and its end, since several may follow one passage.
func ends(question string, each int) string {
	if len(question) <= 2*each {
		return question
	}
	return strings.ToValidUTF8(question[:each]+"…"+question[len(question)-each:], "")
}

// storedEnds and comparedEnds are how many bytes are kept of each end.
const storedEnds, comparedEnds = 1000, 500

// Store is the marks that were made on one table, which is named by its [batch.Job.Identity].
type Store struct {
	Table string `json:"table"`
	Marks []Mark `json:"marks"`
}

// asking is the marks that name one question in one way.
type asking struct {
	item, question string
	own            bool
}

// Apply sets marks that are meant for this table, in order, and returns how many fit none of its answers.
func (s *Sample) Apply(marks []Mark) (unmatched int) {
	topics := s.findTopics([]Store{{Marks: marks}}, map[string]bool{"": true})
	for _, m := range marks {
		if g := s.groupFor(topics[asking{m.Item, m.Question, true}], m); g != nil {
			s.put(g, m)
		} else {
			unmatched++
		}
	}
	return unmatched
}

// Restore sets those of all the stored marks that are on this table's answers. It returns the stores
// in which it could add the question to marks that had none, so that they too can follow it.
func (s *Sample) Restore(stores []Store) (completed []Store) {
	identities := make([]string, len(stores))
	for i, store := range stores {
		identities[i] = store.Table
	}
	own := s.job.Recognise(identities)
	topics := s.findTopics(stores, own)
	type placed struct {
		*group
		Mark
	}
	var all []placed
	completed = []Store{}
	for _, store := range stores {
		marks, changed := slices.Clone(store.Marks), false
		for i, m := range marks {
			g := s.groupFor(topics[asking{m.Item, m.Question, own[store.Table]}], m)
			if g == nil {
				continue
			}
			if all = append(all, placed{g, m}); m.Question == "" {
				marks[i].Question = questionOf(s.job.At(int(g.first)))
				changed = changed || marks[i].Question != ""
			}
		}
		if changed {
			completed = append(completed, Store{store.Table, marks})
		}
	}
	slices.SortStableFunc(all, func(a, b placed) int { return cmp.Compare(a.At, b.At) })
	for _, p := range all {
		s.put(p.group, p.Mark)
	}
	return completed
}

func (s *Sample) groupFor(topics []uint32, m Mark) *group {
	if len(topics) == 1 {
		if n, ok := s.byKey[s.hash(topics[0], []byte(m.Answer))]; ok {
			return &s.groups[n]
		}
	}
	return nil
}

// findTopics lists the topics that each asking may mean. It is settled only if there is just one.
func (s *Sample) findTopics(stores []Store, own map[string]bool) map[asking][]uint32 {
	answers := map[asking][]string{}
	for _, store := range stores {
		for _, m := range store.Marks {
			a := asking{m.Item, m.Question, own[store.Table]}
			answers[a] = append(answers[a], m.Answer)
		}
	}
	byName, byQuestion := s.indexTopics(answers)
	found, nameless, claimed := map[asking][]uint32{}, []asking{}, map[uint32]bool{}
	for a := range answers {
		named, asked := byName[a.item], byQuestion[s.questionKey(a.question)]
		both := slices.DeleteFunc(slices.Clone(asked), func(n uint32) bool { return !slices.Contains(named, n) })
		switch {
		case len(both) > 0:
			found[a] = both
		case len(asked) > 0:
			found[a] = asked
		case len(named) > 0 && a.own:
			found[a] = named
		case a.own && !s.job.HasItem(a.item):
			// A table without ids names each question by its text.
			if found[a] = byQuestion[s.questionKey(a.item)]; found[a] == nil {
				nameless = append(nameless, a)
			}
		}
		for _, n := range found[a] {
			claimed[n] = a.own && len(s.topics) > 1 || claimed[n]
		}
	}
	for _, a := range nameless {
		found[a] = slices.DeleteFunc(s.topicsWithAll(answers[a], a.question == ""), func(n uint32) bool { return claimed[n] })
	}
	return found
}

// indexTopics finds the topics that go by the askings' items and questions.
func (s *Sample) indexTopics(askings map[asking][]string) (byName, byQuestion map[string][]uint32) {
	byName, byQuestion = map[string][]uint32{}, map[string][]uint32{}
	for a := range askings {
		byName[a.item], byQuestion[s.questionKey(a.question)], byQuestion[s.questionKey(a.item)] = nil, nil, nil
	}
	delete(byQuestion, "")
	add := func(index map[string][]uint32, key string, n uint32) {
		if topics, sought := index[key]; sought && (len(topics) == 0 || topics[len(topics)-1] != n) {
			index[key] = append(topics, n)
		}
	}
	for n := 0; n < len(s.topics) && len(askings) > 0; n++ {
		e := s.job.At(int(s.topics[n].first))
		if add(byName, string(e.AppendTopic(nil)), uint32(n)); e.OwnItem() != "" {
			add(byName, e.OwnItem(), uint32(n))
		}
		inRow, inPack := e.Questions()
		add(byQuestion, s.questionKey(inRow), uint32(n))
		add(byQuestion, s.questionKey(inPack), uint32(n))
	}
	return byName, byQuestion
}

// questionKey is empty for a question without words. A text that was shortened has the key of the whole.
func (s *Sample) questionKey(question string) string {
	if s.words.Read([]byte(ends(question, comparedEnds))); len(s.words.Key) <= len(" ") {
		return ""
	}
	return string(s.words.Key)
}

// topicsWithAll knows a question that has lost its name by the answers that were marked for it. Where
// the marks had another question, a few answers such as yes and no prove nothing.
func (s *Sample) topicsWithAll(answers []string, trusted bool) (topics []uint32) {
	const enough, mostTopics = 3, 2000
	if len(s.topics) > mostTopics {
		return nil
	}
	for n := range uint32(len(s.topics)) {
		groups := map[*group]bool{}
		for _, answer := range answers {
			g := s.groupFor([]uint32{n}, Mark{Answer: answer})
			if groups[g] = true; g == nil {
				break
			}
		}
		if !groups[nil] && (trusted || len(groups) >= enough || s.job.At(int(s.topics[n].first)).Question() == "") {
			topics = append(topics, n)
		}
	}
	return topics
}
