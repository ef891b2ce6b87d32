package bank

import (
	"hash/fnv"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Slug is the first words of a name as an id: in lower case, without the accents of Latin letters, joined by hyphens.
func Slug(name string) string {
	const most = 40
	var slug []rune
	for _, word := range strings.FieldsFunc(norm.NFD.String(strings.ToLower(name)), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) }) {
		letters := []rune(strings.Map(func(r rune) rune {
			if 0x300 <= r && r <= 0x36f {
				return -1
			}
			return r
		}, word))
		if len(slug) > 0 && len(slug)+len(letters) >= most {
			break
		}
		slug = append(append(slug, '-'), letters[:min(len(letters), most)]...)
	}
	return norm.NFC.String(strings.Trim(string(slug), "-"))
}

// Fingerprint is the same for questions that ask the same and offer the same answers.
func (q *Question) Fingerprint() uint64 {
	h := fnv.New64a()
	h.Write([]byte(q.Name + "\x00" + q.Text))
	for _, f := range q.Fields {
		for _, a := range f.Answers {
			h.Write([]byte("\x00" + a.Text + "\x00" + a.Tolerance + "\x00" + AsPercent(a.Credit)))
		}
	}
	return h.Sum64()
}

// IDs gives each question an id that does not depend on its place in the bank: the author's own, or
// else its name. Where several would share one, each has a few characters of its fingerprint added.
func IDs(questions []Question) []string {
	ids, count := make([]string, len(questions)), map[string]int{}
	for i := range questions {
		if ids[i] = questions[i].ID; ids[i] == "" {
			ids[i] = Slug(questions[i].Title())
		}
		count[ids[i]]++
	}
	copies := map[string]int{}
	for i, id := range ids {
		if id != "" && count[id] == 1 {
			continue
		}
		const sixCharacters = 36 * 36 * 36 * 36 * 36 * 36
		stem := strings.TrimPrefix(id+"-"+strconv.FormatUint(questions[i].Fingerprint()%sixCharacters, 36), "-")
		for ids[i] = stem; count[ids[i]] > 0; ids[i] = stem + "-" + strconv.Itoa(copies[stem]+1) {
			copies[stem]++
		}
		count[ids[i]]++
	}
	return ids
}
