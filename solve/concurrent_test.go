package solve_test

import (
	"context"
	"runtime"
	"sync"
	"testing"
	"time"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/solve"
)

// It is not parallel, so the only goroutines that come and go are its own.
func TestManyCallersGetRightAnswersAndLeaveNothingRunning(t *testing.T) {
	before := runtime.NumGoroutine()
	calls := []func(ctx context.Context) (right bool, err error){
		func(ctx context.Context) (bool, error) {
			tally, err := solve.Count(ctx, magicsquare.Problem{Order: 3}, solve.WithSecondEngine())
			return err == nil && tally.Total.Int64() == 8, err
		},
		func(ctx context.Context) (bool, error) {
			tally, err := solve.Count(ctx, magicsquare.Problem{Order: 4, Kind: magicsquare.Semi}, solve.WithThreads(3))
			return err == nil && tally.UpToSymmetry.Int64() == 68_688, err
		},
		func(ctx context.Context) (bool, error) {
			for square, err := range solve.All(ctx, magicsquare.Problem{Order: 5}, solve.WithThreads(3)) {
				return magicsquare.Check(square).OK, err
			}
			return false, nil
		},
		func(ctx context.Context) (bool, error) {
			c, err := solve.Complete(ctx, magicsquare.Problem{Order: 25, Givens: topRow(1, 2, 3)})
			return magicsquare.Check(c.Square).OK, err
		},
		func(ctx context.Context) (bool, error) {
			for puzzle, err := range solve.Puzzles(ctx, magicsquare.Problem{Order: 4}, solve.PuzzleOptions{Count: 3}) {
				return magicsquare.Check(puzzle.Solution).OK, err
			}
			return false, nil
		},
		func(ctx context.Context) (bool, error) {
			interval, err := solve.Estimate(ctx, magicsquare.Problem{Order: 3}, 0.5)
			return interval.Log10Low <= 0 && 0 <= interval.Log10High, err
		},
	}
	var callers sync.WaitGroup
	for i := range 4 * len(calls) {
		callers.Go(func() {
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			if round := i / len(calls); round%2 == 1 {
				time.AfterFunc(time.Duration(round)*time.Millisecond, cancel)
			}
			if right, err := calls[i%len(calls)](ctx); !right && (err == nil || ctx.Err() == nil) {
				t.Errorf("call %d: %v", i, err)
			}
		})
	}
	callers.Wait()
	for tries := 0; runtime.NumGoroutine() > before; tries++ {
		if time.Sleep(10 * time.Millisecond); tries == 6000 {
			t.Fatalf("%d goroutines are left over", runtime.NumGoroutine()-before)
		}
	}
}
