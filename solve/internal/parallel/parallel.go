// Package parallel shares numbered tasks among threads.
package parallel

import (
	"cmp"
	"context"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Threads returns the number asked for or, if that is not positive, every core
// that the process may use.
func Threads(asked int) int {
	if asked < 1 {
		return runtime.GOMAXPROCS(0)
	}
	return asked
}

// Each runs tasks 0 to count-1, taken in order, with one worker for each thread.
// The first error ends the workers' context, and is returned.
func Each(ctx context.Context, threads, count int, newWorker func(context.Context) func(task int) error) error {
	group, inner := errgroup.WithContext(ctx)
	var taken atomic.Int64
	for range min(threads, count) {
		group.Go(func() error {
			work := newWorker(inner)
			for inner.Err() == nil {
				task := taken.Add(1) - 1
				if task >= int64(count) {
					break
				}
				if err := work(int(task)); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return cmp.Or(group.Wait(), ctx.Err())
}

// Scattered permutes 0..count-1, so that the share of tasks done is a fair guide
// to the share of time: neighbouring tasks tend to cost alike. The factor is a
// prime larger than any count.
func Scattered(task, count int) int { return int(int64(task) * 2_654_435_761 % int64(count)) }
