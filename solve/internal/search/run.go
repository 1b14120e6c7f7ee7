package search

import (
	"context"
	"iter"
	"slices"
)

const (
	// A count is split until it has enoughUnits, unless that would make tooManyUnits.
	enoughUnits  = 2_000
	tooManyUnits = 200_000
)

// A Unit is a part of a count: the levels of the free cells of the first steps.
type Unit []int64

// Units divides the count into parts that can be done in any order.
func (p *Plan) Units() []Unit {
	if p.dead {
		return nil
	}
	units, b := []Unit{nil}, newBoard(p)
	for depth := 0; depth < len(p.steps)/2 && len(units) < enoughUnits; depth++ {
		var finer []Unit
		tries := 0
		for _, unit := range units {
			b.goTo(unit)
			before := len(b.used)
			for x := range b.candidates(&p.steps[depth]) {
				if tries++; tries > tooManyUnits {
					return units
				}
				if b.take(&p.steps[depth], x) {
					finer = append(finer, append(slices.Clip(unit), x))
					b.undo(before)
				}
			}
		}
		units = finer
	}
	return units
}

// goTo clears the board and makes the unit's steps.
func (b *board) goTo(unit Unit) {
	b.undo(len(b.plan.fixed))
	for depth, x := range unit {
		b.take(&b.plan.steps[depth], x)
	}
}

// A Counter counts units of a plan. Each goroutine needs its own.
type Counter struct {
	walker *walker
}

// NewCounter returns a counter that works until the context ends.
func (p *Plan) NewCounter(ctx context.Context) *Counter { return &Counter{p.newWalker(ctx)} }

// Count returns the number of squares in a unit. The units add up to the total.
func (c *Counter) Count(unit Unit) (uint64, error) {
	w := c.walker
	leaves := &w.nodes[len(w.nodes)-1]
	before := *leaves
	w.goTo(unit)
	if w.walk(len(unit)); w.stopped {
		return 0, w.ctx.Err()
	}
	return (*leaves - before) * w.plan.orbit(), nil
}

// Squares yields the cells of every answer. It ends early if the context does.
func (p *Plan) Squares(ctx context.Context) iter.Seq[[]int64] {
	return func(yield func([]int64) bool) {
		if p.dead {
			return
		}
		w := p.newWalker(ctx)
		w.visit = func() bool {
			cells := p.square(w.levels)
			for _, symmetry := range p.symmetries {
				if !yield(symmetry.Apply(cells)) {
					return false
				}
			}
			return true
		}
		w.walk(0)
	}
}
