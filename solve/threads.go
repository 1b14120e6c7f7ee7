package solve

import (
	"context"
	"math/big"
	"sync"

	"github.com/magicsquare/magicsquare/solve/internal/parallel"
)

// A unitCounter counts the squares in one numbered part of a problem.
type unitCounter func(unit int) (uint64, error)

// addUp counts all the units, with one counter for each thread.
func addUp(ctx context.Context, engine Engine, units int, s settings, newCounter func() unitCounter) (*big.Int, error) {
	var (
		mu          sync.Mutex // guards the rest, and makes reports take turns
		total, part big.Int
		done        int
	)
	err := parallel.Each(ctx, s.threads, units, func(context.Context) func(int) error {
		count := newCounter()
		return func(task int) error {
			squares, err := count(parallel.Scattered(task, units))
			if err != nil {
				return err
			}
			mu.Lock()
			defer mu.Unlock()
			total.Add(&total, part.SetUint64(squares))
			done++
			s.progress(Progress{engine, done, units})
			return nil
		}
	})
	if err != nil {
		return nil, err
	}
	return &total, nil
}
