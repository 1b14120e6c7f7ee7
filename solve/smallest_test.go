package solve_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/oracle"
	"github.com/magicsquare/magicsquare/solve"
)

// The figures are those of OEIS A164843 and A073520.
func TestPublishedLeastSumsOfPrimesAtLargeOrders(t *testing.T) {
	t.Parallel()
	primes := values(t, "primes:2..20000")
	for _, c := range []struct {
		order  int
		option solve.Option
		want   int64
	}{
		{21, nil, 30021}, {22, nil, 35086}, {27, nil, 69251}, {35, nil, 163043},
		{4, solve.Consecutive(), 258}, {5, solve.Consecutive(), 313}, {8, solve.Consecutive(), 2016}, {20, solve.Consecutive(), 28184},
	} {
		if got, err := solve.Smallest(t.Context(), magicsquare.Problem{Order: c.order, Values: primes}, c.option); err != nil || got.Least.Int64() != c.want {
			t.Errorf("order %d: got %v, %v; want %d", c.order, got.Least, err, c.want)
		}
	}
}

// With the sum 169 both rows need 1 and 2. The anneal engine cannot rule that out, so only the upper end can move.
func TestTheBestSquareOfAnUnfinishedProofCanBeFoundAgain(t *testing.T) {
	t.Parallel()
	p := magicsquare.Problem{Order: 6, Values: values(t, "1..100"), Givens: topRow(40, 41, 42, 43)}
	for col, value := range []int64{39, 44, 38, 45} {
		p.Givens = append(p.Givens, given(1, col+2, value))
	}
	options := []solve.Option{solve.WithEngine(solve.Anneal), solve.WithEffort(400 * time.Millisecond)}
	_, err := solve.Smallest(t.Context(), p, append(options, solve.WithSeed(3))...) // a seed has no say in the bounds
	refusal, ok := errors.AsType[*solve.OutOfReachError](err)
	if !ok || refusal.Bounds.Lower.Int64() != 169 || refusal.Bounds.Upper == nil {
		t.Fatalf("got %v", err)
	}
	b := refusal.Bounds
	if !b.TotalWasOpen {
		p.Sum = new(b.Upper.Int64())
	}
	if again, err := solve.Complete(t.Context(), p, options...); err != nil || !slices.Equal(again.Square.Cells(), b.Cells) {
		t.Errorf("found %v, %v; want %v", again.Square, err, b.Cells)
	}
}

func TestASeedGivesTheSquareThatItGivesWithTheLeastSum(t *testing.T) {
	t.Parallel()
	for _, p := range []magicsquare.Problem{
		{Order: 4, Values: values(t, "primes:2..200")},
		{Order: 5, Values: values(t, "1..40")}, // a constructed square has the least sum
	} {
		least, err := solve.Smallest(t.Context(), p, solve.WithSeed(7))
		if err != nil {
			t.Fatal(err)
		}
		p.Sum = new(least.Least.Int64())
		if want, err := solve.Complete(t.Context(), p, solve.WithSeed(7)); err != nil || !slices.Equal(least.Square.Cells(), want.Square.Cells()) {
			t.Errorf("found %v; want %v, %v", least.Square, want.Square, err)
		}
	}
}

func TestTheProofStopsWhereSquaresAreTooRareToSearchFor(t *testing.T) {
	t.Parallel()
	_, err := solve.Smallest(t.Context(), magicsquare.Problem{Order: 5, Kind: magicsquare.Bimagic, Values: values(t, "1..101")})
	if refusal, ok := errors.AsType[*solve.OutOfReachError](err); !ok || !strings.Contains(refusal.Reason, "too rare") {
		t.Errorf("got %v", err)
	}
}

func TestBoundsAlwaysHoldTheLeastSumOfARandomPool(t *testing.T) {
	t.Parallel()
	for seed := range uint64(sweepSize / 4) {
		random := rand.New(rand.NewPCG(seed, 0))
		var list []int64
		for _, k := range random.Perm(22)[:10+random.IntN(4)] {
			list = append(list, 2*int64(k)-15+random.Int64N(12)/11) // nearly all are odd
		}
		p := magicsquare.Problem{Order: 3, Kind: []magicsquare.Kind{magicsquare.Magic, magicsquare.Semi}[seed%2]}
		p.Values, _ = magicsquare.List(list...)
		if seed%3 == 0 {
			p.Givens = []magicsquare.Given{given(0, 1, list[0])}
		}
		want := oracle.Squares(p)
		check := func(b solve.Bounds) {
			isBelow := func(cells []int64) bool { return lineTotal(p, cells).Cmp(b.Lower) < 0 }
			isBest := func(cells []int64) bool { return slices.Equal(cells, b.Cells) && lineTotal(p, cells).Cmp(b.Upper) == 0 }
			if slices.ContainsFunc(want, isBelow) || b.Upper != nil && !slices.ContainsFunc(want, isBest) {
				t.Errorf("seed %d: the bounds %v are wrong: %s", seed, b, oracle.Describe(p))
			}
		}
		if err := compareFinds(t, p, want, solve.WithBounds(check)); err != nil {
			t.Errorf("seed %d: %v\n%s", seed, err, oracle.Describe(p))
		}
	}
}
