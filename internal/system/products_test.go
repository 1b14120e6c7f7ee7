package system_test

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/oracle"
	"github.com/magicsquare/magicsquare/internal/system"
)

func TestPossibleProductsIncludeThoseOfBruteForce(t *testing.T) {
	t.Parallel()
	squares := 0
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 29))
		list := []int64{1, 2, 3, 4, 6, 9, 12, 18, 36, 5, 8, 10, 15, 16, 20, 24, 30}
		random.Shuffle(len(list)-4, func(i, j int) { list[4+i], list[4+j] = list[4+j], list[4+i] })
		p := magicsquare.Problem{Order: 3, Multiply: true, Kind: magicsquare.Semi}
		if seed%3 == 0 {
			p.Kind, list = magicsquare.Magic, []int64{1, 2, 3, 4, 6, 9, 12, 18, 36, 8 + 8*random.Int64N(3), 72}
		}
		p.Values, _ = magicsquare.List(list[:11]...)
		s, err := grid.New(p)
		if err != nil {
			t.Fatal(err)
		}
		totals := slices.Collect(system.PossibleTotals(s.AsSystem()))
		for _, cells := range oracle.Squares(p) {
			product := big.NewInt(cells[0] * cells[1] * cells[2])
			if _, isListed := slices.BinarySearchFunc(totals, product, (*big.Int).Cmp); !isListed {
				t.Fatalf("the product of %v is not among %v\n%s", cells, totals, oracle.Describe(p))
			}
			squares++
		}
	}
	if squares < 100 {
		t.Errorf("only %d squares were tested", squares)
	}
}
