package lang

import (
	"strings"
	"testing"

	snowball "github.com/kljensen/snowball/english"
)

func TestPorter2AgreesWithSnowball(t *testing.T) {
	roots := `a by cry say hop hope fizz luxuri gener commun rel condit valen hesit digit conform radic differ vil analog predic oper feud
		decis callous form sensit sensib tripl electr good adjust depend adopt homolog effect bowdler control roll agr succ sk gas yell enjoy troubl siz`
	endings := `- s es ed ing ingly edly eed ies ied y ly e er ers ation ational tional ization izer ator alism ality ally fully lessly ently ously ousness
		iveness ivity bility ably ence ency ancy ogy alize icate icity ative ical ness ful ement ment ant able ible ism ate ity ous ive ize ion sion ic ll sses us`
	for root := range strings.FieldsSeq(roots) {
		for ending := range strings.FieldsSeq(endings) {
			word := root + strings.TrimPrefix(ending, "-")
			if got, want := porter2(word), snowball.Stem(word, true); got != want {
				t.Errorf("the stem of %q is %q, want %q", word, got, want)
			}
		}
	}
}
