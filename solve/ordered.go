package solve

import (
	"context"
	"sync"

	"github.com/magicsquare/magicsquare"
)

const (
	// A thread hands over up to maxBatch squares at a time, and gets at most
	// batchesAhead in front of the reader.
	maxBatch     = 256
	batchesAhead = 16
)

// A unitLister lists the squares of one numbered part of a problem.
type unitLister func(unit int, to sink) error

// A unitListing carries one unit's squares. err is set before batches is closed.
type unitListing struct {
	unit    int
	batches chan []magicsquare.Square
	err     error
}

// listInOrder lists the units on several threads, with one lister for each, and
// passes their squares on in the order that one thread would.
func listInOrder(ctx context.Context, units int, s settings, to sink, newLister func(context.Context) unitLister) error {
	if min(s.threads, units) <= 1 {
		list := newLister(ctx)
		for unit := range units {
			if err := list(unit, to); err != nil {
				return err
			}
			s.progress(Progress{Search, unit + 1, units})
		}
		return nil
	}
	var workers sync.WaitGroup
	defer workers.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	ahead := min(2*s.threads, units)
	toDo, begun := make(chan *unitListing, ahead), make(chan *unitListing, ahead)
	defer close(toDo)
	for range min(s.threads, units) {
		workers.Go(func() {
			list := newLister(ctx)
			for l := range toDo {
				l.fill(ctx, list)
			}
		})
	}
	for next, done := 0, 0; done < units; done++ {
		for ; next < min(done+ahead, units); next++ {
			l := &unitListing{unit: next, batches: make(chan []magicsquare.Square, batchesAhead)}
			toDo <- l
			begun <- l
		}
		if err := (<-begun).drain(to); err != nil {
			return err
		}
		s.progress(Progress{Search, done + 1, units})
	}
	return nil
}

// fill sends squares one by one at first, and in larger batches as more come, so
// that a slow listing is not held back.
func (l *unitListing) fill(ctx context.Context, list unitLister) {
	defer close(l.batches)
	var batch []magicsquare.Square
	sent := 0
	send := func() error {
		select {
		case l.batches <- batch:
			sent += len(batch)
			batch = make([]magicsquare.Square, 0, min(sent/4+1, maxBatch))
			return nil
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	l.err = list(l.unit, func(square magicsquare.Square) error {
		if batch = append(batch, square); len(batch) < cap(batch) {
			return nil
		}
		return send()
	})
	if l.err == nil {
		l.err = send()
	}
}

func (l *unitListing) drain(to sink) error {
	for batch := range l.batches {
		for _, square := range batch {
			if err := to(square); err != nil {
				return err
			}
		}
	}
	return l.err
}
