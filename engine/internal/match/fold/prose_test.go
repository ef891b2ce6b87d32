package fold

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// A tab parts words as a space does, but is read by the general steps. So is the first word, while there are no buffers.
func TestProseIsReadAsTheGeneralStepsReadIt(t *testing.T) {
	pieces := strings.Split("a|Zz|non|NoN|nonsense|eightlet|Extraordinarily|sixteenlettersxx|é|7|_|@|[|{|,|.|'s|'| | | | | ", "|")
	random := rand.New(rand.NewPCG(1, 1))
	fast := Words{Rules: NewRules(Writing{Clitics: "s", OpenPrefix: "non"})}
	for round := range 5000 {
		var text string
		for range random.IntN(30) {
			text += pieces[random.IntN(len(pieces))]
		}
		fast.KeepCase = round%2 == 0
		general := Words{KeepCase: fast.KeepCase, Rules: fast.Rules}
		fast.Read([]byte(text))
		general.Read([]byte(strings.ReplaceAll(text, " ", "\t")))
		if string(fast.Key) != string(general.Key) || !slices.Equal(fast.Tokens, general.Tokens) {
			t.Fatalf("%q:\n got %q %v\nwant %q %v", text, fast.Key, fast.Tokens, general.Key, general.Tokens)
		}
	}
}
