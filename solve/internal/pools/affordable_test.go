package pools_test

import (
	"slices"
	"testing"

	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/oracle"
	"github.com/magicsquare/magicsquare/solve/internal/pools"
)

func TestEveryValueOfASquareIsAffordableWithItsSum(t *testing.T) {
	cuts := 0
	for seed := range uint64(300) {
		p := oracle.RandomOpenProblem(seed, 3)
		flat, err := grid.Flatten(p)
		if err != nil {
			t.Fatal(err)
		}
		for _, cells := range oracle.Squares(p) {
			kept := pools.Affordable(flat, flat.TotalOf(cells))
			if _, isKept := kept.Index(slices.Max(cells)); !isKept {
				t.Fatalf("seed %d: %v has a value that is not among %v", seed, cells, kept)
			}
			cuts += p.Values.Len() - kept.Len()
		}
	}
	if cuts == 0 {
		t.Error("no value was ever dropped")
	}
}
