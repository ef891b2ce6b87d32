package contract

import (
	"strconv"
	"testing"
)

func TestOnlyRepeatedGoldIsKept(t *testing.T) {
	var k keptContracts
	compiled := 0
	ask := func(i int) {
		key := strconv.Itoa(i)
		c := k.get([]byte(key), func() *Contract {
			compiled++
			return &Contract{item: Item{ID: key}}
		})
		if c.item.ID != key {
			t.Fatalf("got the contract of %s for %s", c.item.ID, key)
		}
	}
	const questions = 100
	for i := range 3 * questions {
		ask(i / 3)
	}
	if compiled != questions || len(k.repeated) > 1 {
		t.Errorf("rows in runs: %d compiled, %d kept", compiled, len(k.repeated))
	}
	for i := range 10 * questions {
		ask(i % questions)
	}
	if compiled > 3*questions {
		t.Errorf("rows in rounds: %d compiled", compiled)
	}
}
