package solve_test

import (
	"context"
	"errors"
	"math/big"
	"strings"
	"sync"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/solve"
)

// The figures are those of OEIS A006052, A271103, A081262, A027567, A081263 and A051235.
func TestPublishedCounts(t *testing.T) {
	t.Parallel()
	for kind, classes := range map[magicsquare.Kind][]int64{
		magicsquare.Magic:       {1, 0, 1, 880},
		magicsquare.Semi:        {1, 0, 9, 68_688},
		magicsquare.Associative: {1, 0, 1, 48, 48_544, 0},
		magicsquare.Pandiagonal: {1, 0, 0, 48, 3_600, 0},
		magicsquare.Ultra:       {1, 0, 0, 0, 16, 0},
		magicsquare.MostPerfect: {0, 0, 0, 48, 0, 0, 0},
		// At order 4, these two are just the pandiagonal squares.
		magicsquare.Compact:  {1, 0, 0, 48, 0, 0, 0},
		magicsquare.Complete: {0, 0, 0, 48, 0, 0, 0},
	} {
		for i, want := range classes {
			order, total := i+1, want*8
			if order == 1 {
				total = want
			}
			var options []solve.Option
			if order <= 4 {
				options = append(options, solve.WithSecondEngine())
			}
			got := count(t, magicsquare.Problem{Order: order, Kind: kind}, options...)
			if got.UpToSymmetry.Int64() != want || got.Total.Int64() != total {
				t.Errorf("%v, order %d: %v, and %v up to symmetry; want %d and %d", kind, order, got.Total, got.UpToSymmetry, total, want)
			}
			if order <= 4 && got.Engine != solve.SAT && got.ConfirmedBy != solve.SAT {
				t.Errorf("%v, order %d: counted by %s and %s, neither of them sat", kind, order, got.Engine, got.ConfirmedBy)
			}
		}
	}
}

func TestOrder4ByTopLeftCell(t *testing.T) {
	t.Parallel()
	got := map[int64]int{}
	for _, cells := range collect(t, magicsquare.Problem{Order: 4}) {
		got[cells[0]]++
	}
	for i, want := range []int{416, 400, 404, 476, 432, 456, 460, 476} {
		if v := int64(i + 1); got[v] != want || got[17-v] != want {
			t.Errorf("%d squares begin with %d and %d with %d, want %d", got[v], v, got[17-v], 17-v, want)
		}
	}
}

func TestAutoPicksTheEngine(t *testing.T) {
	for order, want := range map[int]solve.Engine{1: solve.SAT, 4: solve.SAT, 5: solve.Lineset} {
		ctx, cancel := context.WithCancel(t.Context())
		var got solve.Engine
		_, _ = solve.Count(ctx, magicsquare.Problem{Order: order}, solve.WithProgress(func(p solve.Progress) {
			got = p.Engine
			cancel()
		}))
		cancel()
		if got != want {
			t.Errorf("order %d went to %s, want %s", order, got, want)
		}
	}
}

func TestCancellingLeavesNoPartialCount(t *testing.T) {
	for engine, order := range map[solve.Engine]int{solve.SAT: 4, solve.Search: 5, solve.Lineset: 5} {
		ctx, cancel := context.WithCancel(t.Context())
		tally, err := solve.Count(ctx, magicsquare.Problem{Order: order}, solve.WithEngine(engine), solve.Force(),
			solve.WithProgress(func(solve.Progress) { cancel() }))
		cancel()
		if !errors.Is(err, context.Canceled) || tally.Total != nil {
			t.Errorf("%s: got %v, %v", engine, tally.Total, err)
		}
	}
}

func TestCancellingAListIsAnError(t *testing.T) {
	for _, engine := range []solve.Engine{solve.SAT, solve.Search} {
		ctx, cancel := context.WithCancel(t.Context())
		squares, last := 0, error(nil)
		for _, err := range solve.All(ctx, magicsquare.Problem{Order: 3}, solve.WithEngine(engine)) {
			if last = err; err == nil {
				squares++
			}
			cancel()
		}
		cancel()
		if squares != 1 || !errors.Is(last, context.Canceled) {
			t.Errorf("%s: %d squares, then %v", engine, squares, last)
		}
	}
}

func TestOutOfReachQuotesAPublishedFigure(t *testing.T) {
	for order, want := range map[int]string{6: "17,753,889,197,660,635,632", 8: "5.2225e54", 30: "order 30 has"} {
		_, err := solve.Count(t.Context(), magicsquare.Problem{Order: order})
		reach, ok := errors.AsType[*solve.OutOfReachError](err)
		if !ok || !strings.Contains(reach.Published, want) || !strings.HasPrefix(reach.Published, "Published") {
			t.Errorf("order %d: %v", order, err)
		}
	}
}

func TestOutOfReachQuotesNoFigureOfAnotherOrder(t *testing.T) {
	for _, problem := range []magicsquare.Problem{{Order: 11}, {Order: 10_000}, {Order: 20, Kind: magicsquare.MostPerfect}} {
		_, err := solve.Count(t.Context(), problem)
		if reach, ok := errors.AsType[*solve.OutOfReachError](err); !ok || reach.Published != "" {
			t.Errorf("order %d: %v", problem.Order, err)
		}
	}
}

// The semi-magic squares of 0 and 1 with sum 1 are the n! permutation matrices.
func TestTheTotalIsGivenWhereOnlyTheClassesAreOutOfReach(t *testing.T) {
	t.Parallel()
	for order, hasClasses := range map[int]bool{8: true, 21: false} {
		got := count(t, magicsquare.Problem{Order: order, Kind: magicsquare.Semi, Values: values(t, "0,1"), AllowRepeats: true, Sum: new(int64(1))})
		if want := new(big.Int).MulRange(1, int64(order)); got.Total.Cmp(want) != 0 {
			t.Errorf("order %d: %v, want %v", order, got.Total, want)
		}
		if (got.UpToSymmetry != nil) != hasClasses || (got.OnlyTotal == nil) != hasClasses {
			t.Errorf("order %d: %v classes, and the refusal %v", order, got.UpToSymmetry, got.OnlyTotal)
		}
	}
}

// A front end can tell the time left only once a part is done, so a long count needs many.
func TestALongCountHasManyParts(t *testing.T) {
	t.Parallel()
	for _, problem := range []magicsquare.Problem{
		{Order: 6, Kind: magicsquare.Complete, Values: values(t, "1..37")},
		{Order: 5, Kind: magicsquare.Associative, Values: values(t, "1..50")},
		{Order: 3, Values: values(t, "1..200000")},
	} {
		ctx, cancel := context.WithCancel(t.Context())
		parts := 0
		_, err := solve.Count(ctx, problem, solve.WithThreads(1), solve.WithProgress(func(p solve.Progress) {
			if p.Expected == 0 {
				parts = p.Total
				cancel()
			}
		}))
		if cancel(); parts < 1000 || !errors.Is(err, context.Canceled) {
			t.Errorf("order %d: %d parts, and then %v", problem.Order, parts, err)
		}
	}
}

func TestEnginesRefuseWhatTheyCannotHonour(t *testing.T) {
	for name, c := range map[string]struct {
		engine  solve.Engine
		problem magicsquare.Problem
	}{
		"lineset, order 4":  {solve.Lineset, magicsquare.Problem{Order: 4}},
		"lineset, a kind":   {solve.Lineset, magicsquare.Problem{Order: 5, Kind: magicsquare.Associative}},
		"lineset, a pool":   {solve.Lineset, magicsquare.Problem{Order: 5, Values: values(t, "1..26")}},
		"sat, a large pool": {solve.SAT, magicsquare.Problem{Order: 1, Values: values(t, "1..1000000")}},
		"no such engine":    {"guess", magicsquare.Problem{Order: 3}},
	} {
		_, err := solve.Count(t.Context(), c.problem, solve.WithEngine(c.engine))
		if _, ok := errors.AsType[*solve.EngineError](err); !ok {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// gophersat miscounts if two solvers run at once, and a lock held while a
// square is yielded would deadlock the inner count.
func TestManyGoroutinesAndNestedCalls(t *testing.T) {
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			outer := 0
			for _, err := range solve.All(t.Context(), magicsquare.Problem{Order: 3}) {
				inner, innerErr := solve.Count(t.Context(), magicsquare.Problem{Order: 3, Kind: magicsquare.Semi}, solve.WithEngine(solve.SAT))
				if outer++; err != nil || innerErr != nil || inner.Total.Int64() != 72 {
					t.Error(err, innerErr, inner.Total)
				}
			}
			if outer != 8 {
				t.Errorf("listed %d squares, want 8", outer)
			}
		})
	}
	group.Wait()
}

func TestThreadsDoNotChangeACount(t *testing.T) {
	for _, threads := range []int{1, 3, 64} {
		for _, engine := range []solve.Engine{solve.Search, solve.Lineset} {
			p := magicsquare.Problem{Order: 5, Givens: append(topRow(17, 24, 1, 8, 15), given(2, 2, 13))}
			want := count(t, p, solve.WithEngine(solve.Lineset), solve.WithThreads(2)).Total
			if got := count(t, p, solve.WithEngine(engine), solve.WithThreads(threads)).Total; got.Cmp(want) != 0 || got.Sign() == 0 {
				t.Errorf("%s on %d threads: %v, want %v", engine, threads, got, want)
			}
		}
	}
}
