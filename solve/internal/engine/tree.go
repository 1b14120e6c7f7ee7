package engine

import (
	"cmp"
	"context"
	"math/big"
	"sync"

	"github.com/magicsquare/magicsquare/solve/internal/parallel"
)

// A Tree is a search tree that has been divided into numbered units. This file counts and lists the solutions of any such tree.
type Tree struct {
	Engine Name
	Units  int
	// NewWalker is called once for each thread.
	NewWalker func(context.Context) TreeWalker
}

// A TreeWalker goes through units, one at a time.
type TreeWalker interface {
	CountUnit(unit int) (uint64, error)
	// ListUnit stops when yield returns false.
	ListUnit(unit int, yield func(cells []int64) bool)
	// Nodes returns how many it has visited at each depth.
	Nodes() []uint64
}

// CountTree returns the sum of the units' counts, and adds the nodes that were visited at each depth to those given.
func (q *Query) CountTree(ctx context.Context, t Tree, nodes []uint64) (*big.Int, error) {
	var (
		mu      sync.Mutex // guards walkers
		walkers []TreeWalker
	)
	total, err := q.AddUp(ctx, t.Engine, q.Threads, t.Units, func() func(int) (uint64, error) {
		w := t.NewWalker(ctx)
		mu.Lock()
		defer mu.Unlock()
		walkers = append(walkers, w)
		return w.CountUnit
	})
	for _, w := range walkers {
		for depth, visited := range w.Nodes() {
			nodes[depth] += visited
		}
	}
	return total, err
}

// ListTree offers the solutions unit by unit, in an order that threads do not change.
func (q *Query) ListTree(ctx context.Context, t Tree, out Output) error {
	return parallel.Ordered[[]int64]{
		Threads: q.Threads, Tasks: t.Units, Take: out.Put,
		Done: func(done int) { q.Progress(t.Engine, done, t.Units) },
		NewWorker: func(ctx context.Context) parallel.Worker[[]int64] {
			w := t.NewWalker(ctx)
			return func(unit int, emit func([]int64) error) (err error) {
				own := Output{Admit: out.Admit, Put: emit}
				w.ListUnit(unit, func(cells []int64) bool {
					err = own.Offer(cells)
					return err == nil
				})
				return cmp.Or(err, ctx.Err())
			}
		},
	}.Run(ctx)
}
