package batch

import (
	"encoding/json"
	"testing"
)

func TestGuess(t *testing.T) {
	for file, want := range map[string]string{
		"qid,Model answer,Target,Human\n1,a,b,yes\n":         `{"gold":"Target","label":"Human","answer_column":"Model answer","item_column":"qid"}`,
		"answer,prediction\na,b\n":                           `{"gold":"answer","answer_column":"prediction"}`,
		"item,answer,gold\nsum,7,7\n":                        `{"answer_column":"answer","item_column":"item"}`,
		"question,answer,gold\nWhat is 3 + 4?,7,7\n":         `{"answer_column":"answer","item_column":"question"}`,
		"question,answer,label\nWho?,a,x\nWhy?,b,z\n":        `{"answer_column":"answer","item_column":"question"}`,
		"task,answer\nquiz,a\nquiz,b\n":                      `{"answer_column":"answer"}`,
		"Name,What is 3 + 4?,Anything else?\nAnn,7,No way\n": `{"form":{"What is 3 + 4?":"sum"}}`,
		"a,b\n1,2\n": `{}`,
	} {
		plan, err := Guess([]File{{Data: []byte(file)}}, Options{Pack: quiz(t)})
		if got, _ := json.Marshal(plan.Options); err != nil || string(got) != want {
			t.Errorf("%q: got %s, %v; want %s", file, got, err, want)
		}
	}
}
