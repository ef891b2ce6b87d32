package num

import (
	"math"
	"math/big"
	"testing"

	"pgregory.net/rapid"
)

func decimal(c *Calc, digits string, exponent int64) Number {
	x := c.Decimal(digits, exponent)
	c.Absorbed = false
	return x
}

func TestConstantsToFiftyDigits(t *testing.T) {
	c := NewCalc()
	for digits, x := range map[string]Number{
		"314159265358979323846264338327950288419716939937510": Pi(),
		"271828182845904523536028747135266249775724709369995": c.Exp(Int(1)),
		"141421356237309504880168872420969807856967187537694": c.Sqrt(Int(2)),
		"230258509299404568401799145468436420760110148862877": c.Log(Int(10)),
	} {
		low := decimal(c, digits, -50)
		if c.Order(low, x) >= 0 || c.Order(x, c.Add(low, decimal(c, "1", -50))) >= 0 {
			t.Errorf("%s does not begin with %s", x, digits)
		}
	}
}

func TestIdentitiesHoldWithinTheErrorBound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := NewCalc()
		x := Frac(rapid.Int64Range(1, 40_000).Draw(t, "p"), rapid.Int64Range(500, 9000).Draw(t, "q"))
		z := c.Add(x, c.Mul(I(), Frac(rapid.Int64Range(-300, 300).Draw(t, "im"), 100)))
		square := func(x Number) Number { return c.Mul(x, x) }
		for name, pair := range map[string][2]Number{
			"exp of log":  {c.Exp(c.Log(z)), z},
			"root":        {square(c.Sqrt(z)), z},
			"cube root":   {c.Pow(c.Pow(Neg(x), Frac(1, 3)), Int(3)), Neg(x)},
			"Pythagoras":  {c.Add(square(c.Sin(z)), square(c.Cos(z))), Int(1)},
			"tangent":     {c.Div(c.Sin(c.Atan(x)), c.Cos(c.Atan(x))), x},
			"sine":        {c.Sin(c.Asin(z)), z},
			"inverse":     {c.Mul(z, c.Inverse(z)), Int(1)},
			"large power": {c.Pow(z, Int(6000)), c.Pow(Neg(square(z)), Int(3000))},
		} {
			if c.Compare(pair[0], pair[1]) != Same {
				t.Fatalf("%s: %s is not %s", name, pair[0], pair[1])
			}
			if c.Compare(c.Mul(pair[0], decimal(c, "10000000000000000000000000000001", -31)), pair[1]) != Different {
				t.Fatalf("%s: a change in the 32nd digit goes unseen", name)
			}
		}
		for _, f := range [][2]float64{{c.Sin(x).Float(), math.Sin(x.Float())}, {c.Log(x).Float(), math.Log(x.Float())}, {c.Atan(x).Float(), math.Atan(x.Float())}} {
			if math.Abs(f[0]-f[1]) > 1e-12 {
				t.Fatalf("got %v, and package math %v", f[0], f[1])
			}
		}
	})
}

func TestRationalsAgreeWithBigRat(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, x, want := NewCalc(), Int(1), big.NewRat(1, 1)
		for range 12 {
			p, q := rapid.Int64Range(-1<<33, 1<<33).Draw(t, "p"), rapid.Int64Range(1, 1<<33).Draw(t, "q")
			if rapid.Bool().Draw(t, "add") {
				x, want = c.Add(x, Frac(p, q)), want.Add(want, big.NewRat(p, q))
			} else {
				x, want = c.Mul(x, Frac(p, q)), want.Mul(want, big.NewRat(p, q))
			}
			if r := x.ratio(); r.p.Cmp(want.Num()) != 0 || r.q.Cmp(want.Denom()) != 0 {
				t.Fatalf("got %v/%v, want %v", r.p, r.q, want)
			}
		}
	})
}

func TestALostTermIsNeverTakenForEquality(t *testing.T) {
	c := NewCalc()
	large := c.Exp(Int(1000))
	if got := c.Compare(c.Add(large, Int(1)), large); got != Unsure {
		t.Errorf("e^1000 + 1 against e^1000: %v", got)
	}
}

// The bits are pinned, so that this test shows any difference between machines, and between native code and wasm.
func TestResultsAreTheSameBitsEverywhere(t *testing.T) {
	c := NewCalc()
	x := c.Atan(c.Exp(c.Sin(c.Log(c.Sqrt(Frac(22, 7)))))).z().re.mid
	if want := (float{hi: 0x859fbbbf669bd1e9, mid: 0x1ca44219db04d79c, lo: 0xdc42c2bcd0a80eb5, exp: 1}); x != want {
		t.Errorf("got %#v", x)
	}
}
