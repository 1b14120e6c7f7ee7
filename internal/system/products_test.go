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

func TestPossibleProductsGoPast64Bits(t *testing.T) {
	t.Parallel()
	// Any associative square of order 7 has the seventh power of its centre. The divisors of 840² that pair off round 840 are enough for one.
	pool, _ := magicsquare.Range(200, 3528, 1)
	s, err := grid.New(magicsquare.Problem{Order: 7, Kind: magicsquare.Associative, Multiply: true, Values: pool})
	if err != nil {
		t.Fatal(err)
	}
	want := new(big.Int).Exp(big.NewInt(840), big.NewInt(7), nil)
	if totals := slices.Collect(system.PossibleTotals(s.AsSystem())); !slices.ContainsFunc(totals, func(total *big.Int) bool { return total.Cmp(want) == 0 }) {
		t.Errorf("%v is not among the %d products", want, len(totals))
	}
}
