package engine

import (
	"context"
	"math/big"
	"runtime"
	"sync"

	"github.com/magicsquare/magicsquare/solve/internal/parallel"
)

// AddUp counts some numbered units of a query, with one counter for each thread.
func (q *Query) AddUp(ctx context.Context, e Name, threads, units int, newCounter func() func(unit int) (uint64, error)) (*big.Int, error) {
	var (
		mu          sync.Mutex // guards the rest, and makes reports take turns
		total, part big.Int
		done        int
	)
	// Each counter has memory of its own, so there are no more of them than can run at once.
	threads = min(threads, runtime.GOMAXPROCS(0))
	err := parallel.Each(ctx, threads, units, func(context.Context) func(int) error {
		count := newCounter()
		return func(task int) error {
			solutions, err := count(parallel.Scattered(task, units))
			if err != nil {
				return err
			}
			mu.Lock()
			defer mu.Unlock()
			total.Add(&total, part.SetUint64(solutions))
			done++
			q.Progress(e, done, units)
			return nil
		}
	})
	if err != nil {
		return nil, err
	}
	return &total, nil
}
