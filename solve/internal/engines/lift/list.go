package lift

import (
	"bytes"
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/parallel"
)

// longestListing is the cost past which a tree's barren parts may hold back the first square for long.
const longestListing engine.Seconds = 3600

func (s *solver) listingCost(most engine.Seconds) engine.Seconds {
	if cost := s.startCost() + engine.Seconds(s.workWithin(min(most, longestListing))/1e9); cost <= longestListing {
		return cost
	}
	return engine.Seconds(math.Inf(1))
}

func (s *solver) List(ctx context.Context, out engine.Output) error {
	d := s.divide(ctx, s.tree().symmetric())
	if s.Sorted() {
		return s.listSorted(ctx, d, out)
	}
	return parallel.Ordered[magicsquare.Square]{
		Threads: s.Threads, Tasks: len(d.units), Take: out.Put,
		Done: func(done int) { s.Progress(Name, done, len(d.units)) },
		NewWorker: func(ctx context.Context) parallel.Worker[magicsquare.Square] {
			w := d.newWalker(ctx)
			return func(unit int, emit func(magicsquare.Square) error) error {
				return d.squaresOf(d.units[unit], w, engine.Output{Admit: out.Admit, Put: emit}.Offer)
			}
		},
	}.Run(ctx)
}

// squaresOf offers every image of each leaf of a unit.
func (d *division) squaresOf(u unit, w *walker, offer func(cells []int64) error) (err error) {
	w.found = func(levels []int64) bool {
		for p := range d.root.group.Members() {
			if err = cmp.Or(offer(d.square(levels, p)), w.ctx.Err()); err != nil {
				break
			}
		}
		return err == nil
	}
	w.walk(d.nodeOf(u))
	return cmp.Or(err, w.ctx.Err())
}

// listSorted holds all the squares, as the places of their values. No problem of so small an order has a million.
func (s *solver) listSorted(ctx context.Context, d division, out engine.Output) error {
	type places [engine.MaxSmallOrder * engine.MaxSmallOrder]byte
	var all []places
	w := d.newWalker(ctx)
	for _, u := range d.units {
		if err := d.squaresOf(u, w, func(cells []int64) error {
			var p places
			for cell, value := range cells {
				k, _ := s.Values.Index(value)
				p[cell] = byte(k)
			}
			all = append(all, p)
			return nil
		}); err != nil {
			return err
		}
	}
	slices.SortFunc(all, func(a, b places) int { return bytes.Compare(a[:], b[:]) })
	for _, p := range all {
		cells := make([]int64, s.Cells)
		for cell := range cells {
			cells[cell] = s.Values.At(int(p[cell]))
		}
		if err := out.Offer(cells); err != nil {
			return err
		}
	}
	return nil
}
