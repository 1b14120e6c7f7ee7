package tally_test

import (
	"math"
	"math/big"
	"testing"

	"github.com/magicsquare/magicsquare/internal/tally"
)

func TestTotalsAreExact(t *testing.T) {
	for operation, want := range map[tally.Operation][2]string{
		tally.Sum:          {"-9223372036854775811", "-1/6"},
		tally.SumOfSquares: {"85070591730234615865843651857942052873", "25/36"},
		tally.SumOfCubes:   {"-784637716923335095479473677900958302012794430558004314139", "-37/216"},
		tally.Product:      {"27670116110564327424", "-1/3"},
	} {
		integers := tally.New(tally.Integers{math.MinInt64, 5, -3}, operation)
		fractions := tally.New(tally.Fractions{big.NewRat(1, 2), big.NewRat(5, 1), big.NewRat(-2, 3)}, operation)
		cells := []int{0, 2}
		if got := [2]string{integers.Total(cells).String(), fractions.Total(cells).String()}; got != want {
			t.Errorf("operation %d: got %v, want %v", operation, got, want)
		}
		if got, want := tally.WrappedTotal([]int64{5, -3}, operation), integers.Total([]int{1, 2}); got != want.Int64() {
			t.Errorf("operation %d: the wrapped total is %d, not %v", operation, got, want)
		}
	}
}

func TestTheShareOfTwoCellsInALineOfThree(t *testing.T) {
	for operation, shares := range map[tally.Operation]map[int64]int64{
		tally.Sum:     {15: 10, 216: 144, 16: 0},
		tally.Product: {8: 4, 216: 36, 16: 0},
	} {
		totals := tally.New(tally.Integers{}, operation)
		for target, share := range shares {
			totals.SetTarget(big.NewInt(target), 3)
			for total := int64(1); total <= target; total++ {
				if got := totals.IsShare(big.NewInt(total), 2); got != (total == share) {
					t.Errorf("operation %d: is %d the share of %d: got %v", operation, total, target, got)
				}
			}
		}
	}
}

func TestTheCommonestTotalIsTheFirstToReachItsCount(t *testing.T) {
	for digits, want := range map[string]int64{"1": 1, "123": 1, "1221": 2, "12211": 1, "1233": 3} {
		var totals []*big.Int
		for _, digit := range digits {
			totals = append(totals, big.NewInt(int64(digit-'0')))
		}
		if got := tally.Commonest(totals); got.Int64() != want {
			t.Errorf("%s: got %v", digits, got)
		}
	}
}
