package int128_test

import (
	"math"
	"math/big"
	"testing"

	"github.com/magicsquare/magicsquare/internal/int128"
)

func TestArithmeticAgreesWithBigIntegers(t *testing.T) {
	edges := []int64{math.MinInt64, math.MinInt64 + 1, -7, -1, 0, 1, 6, math.MaxInt64}
	for _, a := range edges {
		for _, b := range edges {
			x := int128.From(a).Mul(10_000).Add(int128.From(b)).Sub(int128.From(a))
			want := new(big.Int).Mul(big.NewInt(a), big.NewInt(9_999))
			want.Add(want, big.NewInt(b))
			if _, fits := x.Int64(); x.Big().Cmp(want) != 0 || fits != want.IsInt64() {
				t.Errorf("9999 × %d + %d: got %v, which fits: %v", a, b, x.Big(), fits)
			}
			quotient, exact := x.Div(7)
			wantQuotient, remainder := new(big.Int).QuoRem(want, big.NewInt(7), new(big.Int))
			if quotient.Big().Cmp(wantQuotient) != 0 || exact != (remainder.Sign() == 0) {
				t.Errorf("%v / 7: got %v, exact: %v", want, quotient.Big(), exact)
			}
		}
	}
}
