package solve

import (
	"cmp"
	"context"
	"math/big"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// A unitCounter counts the squares in one numbered part of a problem.
type unitCounter func(unit int) (uint64, error)

// addUp counts all the units, with one counter for each thread.
func addUp(ctx context.Context, engine Engine, units int, s settings, newCounter func() unitCounter) (*big.Int, error) {
	var (
		group errgroup.Group
		taken atomic.Int64
		mu    sync.Mutex // guards total and done, and makes reports take turns
		total big.Int
		done  int
	)
	for range min(s.threads, units) {
		group.Go(func() error {
			count := newCounter()
			var part big.Int
			for ctx.Err() == nil {
				unit := int(taken.Add(1)) - 1
				if unit >= units {
					return nil
				}
				squares, err := count(scattered(unit, units))
				if err != nil {
					return err
				}
				mu.Lock()
				total.Add(&total, part.SetUint64(squares))
				done++
				s.progress(Progress{engine, done, units})
				mu.Unlock()
			}
			return ctx.Err()
		})
	}
	if err := cmp.Or(group.Wait(), ctx.Err()); err != nil {
		return nil, err
	}
	return &total, nil
}

// scattered permutes 0..units-1, so that the share of units done is a fair
// guide to the share of time: neighbouring units tend to cost alike. The factor
// is a prime larger than any number of units.
func scattered(unit, units int) int { return int(int64(unit) * 2_654_435_761 % int64(units)) }
