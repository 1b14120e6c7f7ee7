package solve_test

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/figure"
	"github.com/magicsquare/magicsquare/internal/figures"
	"github.com/magicsquare/magicsquare/internal/oracle"
	"github.com/magicsquare/magicsquare/solve"
	"github.com/magicsquare/magicsquare/solve/property"
)

// sweepSize is about how many random problems a test of the least total takes.
const sweepSize = 100

// onlyConsecutive keeps the answers that skip none of the values.
func onlyConsecutive(answers [][]int64, pool magicsquare.Values) [][]int64 {
	return slices.DeleteFunc(answers, func(cells []int64) bool {
		first, _ := pool.Index(slices.Min(cells))
		last, _ := pool.Index(slices.Max(cells))
		return last-first >= len(cells)
	})
}

// gappedRange draws so many values, most of which are next to each other. The first may be negative.
func gappedRange(random *rand.Rand, count int) magicsquare.Values {
	list := []int64{random.Int64N(30) - 20}
	for len(list) < count {
		list = append(list, list[len(list)-1]+1+random.Int64N(8)/7)
	}
	pool, _ := magicsquare.List(list...)
	return pool
}

func TestConsecutiveSquaresAgreeWithBruteForce(t *testing.T) {
	t.Parallel()
	answered, option := 0, solve.Consecutive()
	for seed := range uint64(sweepSize) {
		random := rand.New(rand.NewPCG(seed, 0))
		p := oracle.RandomOpenProblem(seed, []int{1, 3, 3, 4}[seed%4])
		if p.AllowRepeats {
			p = magicsquare.Problem{Order: 3, Kind: []magicsquare.Kind{magicsquare.Magic, magicsquare.Semi}[random.IntN(2)], Values: gappedRange(random, 9+random.IntN(4))}
			if value := p.Values.At(4 + random.IntN(3)); seed%3 == 0 {
				p.Sum = new(3 * value)
			} else if seed%3 == 1 {
				p.Givens = []magicsquare.Given{given(0, 1, value), given(2, random.IntN(3), p.Values.At(2))}
			}
		}
		want := onlyConsecutive(oracle.Squares(p), p.Values)
		answered += min(len(want), 1)
		listed := collect(t, p, option)
		slices.SortFunc(listed, slices.Compare)
		tally := count(t, p, option)
		err := errors.Join(compareFinds(t, p, want, option), compareTables(t, p, want, option))
		hasWrongClasses := tally.UpToSymmetry != nil && tally.UpToSymmetry.Int64() != int64(oracle.Classes(p.Order, want))
		if err != nil || !slices.EqualFunc(listed, want, slices.Equal) || tally.Total.Int64() != int64(len(want)) || hasWrongClasses {
			t.Errorf("seed %d: counted %v and listed %d of %d; %v\n%s", seed, tally, len(listed), len(want), err, oracle.Describe(p))
		}
	}
	if answered < sweepSize/4 {
		t.Errorf("only %d problems have answers, which tests too little", answered)
	}
}

// The sums of one window of a triangle overlap those of the next, so the least need not be in the first that has an answer.
func TestConsecutiveFiguresAgreeWithBruteForce(t *testing.T) {
	t.Parallel()
	triangle, _ := figure.Parse("triangle:3")
	for seed := range uint64(sweepSize / 2) {
		p := oracle.RandomFigure(seed)
		if random := rand.New(rand.NewPCG(seed, 0)); p.AllowRepeats {
			p = figure.Problem{Figure: triangle, Values: gappedRange(random, 9)}
			for cell := range random.IntN(3) {
				p.Givens = append(p.Givens, figure.Given{Cell: cell, Value: p.Values.At(3 + 2*cell + random.IntN(2))})
			}
		}
		want := onlyConsecutive(oracle.Figures(p), p.Pool())
		tally, countErr := solve.CountFigure(t.Context(), p, solve.Consecutive())
		one, findErr := solve.CompleteFigure(t.Context(), p, solve.Consecutive())
		least, err := solve.SmallestFigure(t.Context(), p, solve.Consecutive())
		if err = errors.Join(countErr, findErr, err); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		flat, _ := figures.Flatten(p)
		var totals []*big.Int
		for _, cells := range want {
			totals = append(totals, flat.TotalOf(cells))
		}
		slices.SortFunc(totals, (*big.Int).Cmp)
		totals = slices.DeleteFunc(slices.Clone(totals), func(total *big.Int) bool { return total.Cmp(totals[0]) != 0 })
		if tally.Total.Int64() != int64(len(want)) || one.Status != statusOf(len(want)) || least.Status != statusOf(len(totals)) || len(totals) > 0 && least.Least.Cmp(totals[0]) != 0 {
			t.Errorf("seed %d: counted %v of %d, found %s, and the least is %v (%s) of %v: %+v", seed, tally.Total, len(want), one.Status, least.Least, least.Status, totals, p)
		}
	}
}

func TestEvenlySpacedWindowsAreCountedOnce(t *testing.T) {
	t.Parallel()
	tally := count(t, magicsquare.Problem{Order: 3, Values: values(t, "1..1000000008")}, solve.Consecutive())
	if got := fmt.Sprint(tally.Total, tally.UpToSymmetry); got != "8000000000 1000000000" {
		t.Errorf("counted %s", got)
	}
}

// Each call is cancelled by its first report of some work done, and so fails if it has gone through every window by then.
func TestManyWindowsAreReportedOnFromTheStart(t *testing.T) {
	t.Parallel()
	star, _ := figure.Parse("star:5")
	squares, stars := magicsquare.Problem{Order: 4, Values: values(t, "primes:2..1000000")}, figure.Problem{Figure: star, Values: values(t, "1..900000")}
	calls := map[string]func(context.Context, ...solve.Option) error{
		"count": func(ctx context.Context, options ...solve.Option) error {
			_, err := solve.Count(ctx, squares, options...)
			return err
		},
		"count figures": func(ctx context.Context, options ...solve.Option) error {
			_, err := solve.CountFigure(ctx, stars, options...)
			return err
		},
		"complete": func(ctx context.Context, options ...solve.Option) error {
			_, err := solve.CompleteFigure(ctx, stars, options...)
			return err
		},
	}
	for name, call := range calls {
		ctx, cancel := context.WithCancel(t.Context())
		err := call(ctx, solve.Consecutive(), solve.WithProgress(func(p solve.Progress) {
			if p.Done > 0 && p.Done < p.Total/100 {
				cancel()
			}
		}))
		if cancel(); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// There are several batches of windows here, and each must be taken just once.
func TestWindowsAddUpAcrossBatches(t *testing.T) {
	t.Parallel()
	pool, want := gappedRange(rand.New(rand.NewPCG(1, 0)), 150), 0
	for first := range pool.Len() - 8 {
		var run []int64
		for k := range 9 {
			run = append(run, pool.At(first+k))
		}
		window, _ := magicsquare.List(run...)
		want += len(oracle.Squares(magicsquare.Problem{Order: 3, Values: window}))
	}
	p := magicsquare.Problem{Order: 3, Values: pool}
	// A table by a property is checked against the count.
	tally, _, err := solve.CountByProperty(t.Context(), p, property.Determinant, solve.Consecutive())
	if listed := collect(t, p, solve.Consecutive()); err != nil || want == 0 || tally.Total.Int64() != int64(want) || len(listed) != want {
		t.Errorf("counted %v and listed %d of %d: %v", tally.Total, len(listed), want, err)
	}
}

func TestWhatTakesOneProblemRefusesConsecutiveValues(t *testing.T) {
	t.Parallel()
	p := magicsquare.Problem{Order: 6, Values: values(t, "1..40")}
	_, estimate := solve.Estimate(t.Context(), p, 0.1, solve.Consecutive())
	_, cubes := solve.Cubes(t.Context(), p, 4, solve.Consecutive())
	p.AllowRepeats = true
	_, repeats := solve.Complete(t.Context(), p, solve.Consecutive())
	for i, err := range []error{estimate, cubes, repeats} {
		if _, isRefusal := errors.AsType[*magicsquare.ProblemError](err); !isRefusal {
			t.Errorf("call %d: got %v", i, err)
		}
	}
}
