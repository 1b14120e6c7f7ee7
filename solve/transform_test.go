package solve_test

import (
	"errors"
	"flag"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/solve"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
)

var setsOfOrder6 = flag.Int("sets6", 0, "compare transform with lift on so many sets of order 6, at several seconds each")

// symmetricValues draws as many values as a square has cells, with a random mean and step.
func symmetricValues(t *testing.T, random *rand.Rand, order, mostSpare int) magicsquare.Values {
	t.Helper()
	pairs := order * order / 2
	sizes := random.Perm(pairs + random.IntN(mostSpare+1))[:pairs]
	if order == 4 && random.IntN(2) == 0 {
		// Few other sets of order 4 have any square.
		a, b, c, d := 8+random.IntN(20), 4+random.IntN(4), 2+random.IntN(2), 1
		sizes = []int{a + b + c + d, a + b + c - d, a + b - c + d, a + b - c - d, a - b + c + d, a - b + c - d, a - b - c + d, a - b - c - d}
	}
	mean, step, items := random.IntN(100)-50, 1+random.IntN(3), []string{}
	between := 2 // the middle two values are so many steps apart
	if order%2 == 1 {
		items = append(items, fmt.Sprint(mean))
	} else {
		between = 1 + random.IntN(2)
	}
	for _, size := range sizes {
		items = append(items, fmt.Sprint(mean+step*(size+1)), fmt.Sprint(mean-step*(size+between-1)))
	}
	if slices.Sort(items); len(slices.Compact(items)) < order*order {
		return symmetricValues(t, random, order, mostSpare)
	}
	return values(t, strings.Join(items, ","))
}

func TestTransformAgreesWithSearchAndLift(t *testing.T) {
	for _, test := range []struct {
		order, sets, mostSpare int
		kind                   magicsquare.Kind
		others                 []solve.Engine
	}{
		{3, 100, 4, magicsquare.Associative, []solve.Engine{solve.Search, solve.Lift}},
		{4, 150, 8, magicsquare.Associative, []solve.Engine{solve.Search, solve.Lift}},
		{5, 40, 25, magicsquare.Associative, []solve.Engine{solve.Search, solve.Lift}},
		{5, 30, 10, magicsquare.Bordered, []solve.Engine{solve.Search, solve.Lift}},
		{6, *setsOfOrder6, 12, magicsquare.Associative, []solve.Engine{solve.Lift}},
	} {
		t.Run(fmt.Sprint(test.kind, test.order), func(t *testing.T) {
			t.Parallel()
			if testing.Short() {
				test.sets /= 4
			}
			random, answered := rand.New(rand.NewPCG(1, uint64(test.order))), 0
			for range test.sets {
				p := magicsquare.Problem{Order: test.order, Kind: test.kind, Values: symmetricValues(t, random, test.order, test.mostSpare)}
				got := count(t, p, solve.WithEngine(solve.Transform)).Total
				answered += got.Sign()
				for _, other := range test.others {
					if want := count(t, p, solve.WithEngine(other)).Total; got.Cmp(want) != 0 {
						t.Errorf("%v: transform counts %v, and %s counts %v", p.Values, got, other, want)
					}
				}
			}
			if t.Logf("%d of %d sets have squares", answered, test.sets); answered < test.sets/6 {
				t.Error("that tests too little")
			}
		})
	}
}

// The engine must be right by itself where a refutation would have spared it the work.
func TestTransformFindsNoSquareWhereParityForbidsOne(t *testing.T) {
	for text, order := range map[string]int{"1..36": 6, "-18..-1,1..18": 6, "-9,-7..-1,1..7,9": 4} {
		sys, err := grid.New(magicsquare.Problem{Order: order, Kind: magicsquare.Associative, Values: values(t, text)})
		if err != nil {
			t.Fatal(err)
		}
		q := portfolio.NewRequest(sys.AsSystem(), engine.Counting)
		q.Refutation = nil
		if got, err := portfolio.SplitterOf("residues-1", q).(engine.Counter).Count(t.Context()); err != nil || got.Total.Sign() != 0 {
			t.Errorf("%s: %v, %v", text, got.Total, err)
		}
	}
}

func TestTransformCountsOrder6(t *testing.T) {
	if testing.Short() {
		t.Skip("takes seconds")
	}
	t.Parallel()
	p := magicsquare.Problem{Order: 6, Kind: magicsquare.Associative, Values: values(t, "-19,-17..-1,1..17,19")}
	const countedByLift = 32_604_945_408
	got := count(t, p, solve.WithEngine(solve.Transform)).Total
	if got.Cmp(big.NewInt(countedByLift)) != 0 {
		t.Errorf("got %v", got)
	}
	sys, err := grid.New(p)
	if err != nil {
		t.Fatal(err)
	}
	estimate, err := portfolio.NewRequest(sys.AsSystem(), engine.Counting).Query().Estimate(t.Context(), 0.1, 60)
	if err != nil {
		t.Fatal(err)
	}
	if ratio, _ := new(big.Rat).SetFrac(estimate, got).Float64(); ratio < 0.8 || ratio > 1.25 {
		t.Errorf("the estimate is %v, and the count %v", estimate, got)
	}
}

func TestTransformSaysWhatItCannotDo(t *testing.T) {
	for reason, p := range map[string]magicsquare.Problem{
		"only associative squares":      {Order: 4},
		"bordered squares of odd order": {Order: 6, Kind: magicsquare.Bordered},
		"broken diagonals":              {Order: 5, Kind: magicsquare.Ultra},
		"givens":                        {Order: 5, Kind: magicsquare.Associative, Givens: topRow(1)},
		"repeats":                       {Order: 3, Kind: magicsquare.Associative, AllowRepeats: true},
		"orders 3 to 8":                 {Order: 9, Kind: magicsquare.Associative},
		"more values than cells":        {Order: 4, Kind: magicsquare.Associative, Values: values(t, "1..20")},
		"at most 10000 of their common": {Order: 3, Kind: magicsquare.Associative, Values: values(t, "1..3,9001..9003,18001..18003")},
		"at most 72 of their common":    {Order: 8, Kind: magicsquare.Associative, Values: values(t, "1..32,45..76")},
	} {
		_, err := solve.EngineFor(p, solve.Transform)
		if _, isRefusal := errors.AsType[*solve.EngineError](err); !isRefusal || !strings.Contains(err.Error(), reason) {
			t.Errorf("want a refusal with %q, got %v", reason, err)
		}
	}
}
