package lanes

import (
	"math/big"
	"math/rand/v2"
	"testing"
)

// largestPrime is the largest that a field may have, and so the likeliest to overflow.
const largestPrime = 1_989_999_983

func TestArithmeticAgreesWithBigNumbers(t *testing.T) {
	random, field, prime := rand.New(rand.NewPCG(1, 1)), NewField(largestPrime), big.NewInt(largestPrime)
	for range 1000 {
		a, b := big.NewInt(random.Int64()), big.NewInt(random.Int64())
		x, y := field.Number(a.Uint64()), field.Number(b.Uint64())
		for got, want := range map[uint32]*big.Int{
			field.Sum(x, y):            new(big.Int).Add(a, b),
			field.Difference(x, y):     new(big.Int).Sub(a, b),
			field.Product(x, y):        new(big.Int).Mul(a, b),
			field.Quotient(x, y):       new(big.Int).Mul(a, new(big.Int).ModInverse(b, prime)),
			field.Power(x, b.Uint64()): new(big.Int).Exp(a, b, prime),
		} {
			if want.Mod(want, prime); uint64(field.Residue(got)) != want.Uint64() {
				t.Fatalf("from %v and %v: got %d, want %v", a, b, field.Residue(got), want)
			}
		}
	}
}
