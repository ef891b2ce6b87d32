package estimate

import (
	"math"
	"math/big"
	"testing"
)

func TestSignTestIsExact(t *testing.T) {
	for _, c := range [][2]int{{0, 0}, {5, 0}, {0, 6}, {9, 2}, {10, 2}, {7, 7}, {8, 7}, {1100, 1000}, {3, 900}} {
		n, tail := int64(c[0]+c[1]), new(big.Int)
		for k := range int64(min(c[0], c[1]) + 1) {
			tail.Add(tail, new(big.Int).Binomial(n, k))
		}
		half, _ := new(big.Rat).SetFrac(tail, new(big.Int).Lsh(big.NewInt(1), uint(n))).Float64()
		if got, want := SignTest(c[0], c[1]), min(2*half, 1); math.Abs(got/want-1) > 1e-5 {
			t.Errorf("%v: got %v, want %v", c, got, want)
		}
	}
}
