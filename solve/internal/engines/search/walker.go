package search

import (
	"context"
	"math"
	"slices"

	"github.com/magicsquare/magicsquare/solve/internal/engine"
)

// pollEvery is how many tries pass between looks at the context.
const pollEvery = 1 << 13

// A Walker explores a plan's tree. Each goroutine needs its own. Its methods end
// early if its context does.
type Walker struct {
	board             *board
	ctx               context.Context
	sweeper, screener *sweeper
	// nodes[d] counts the boards that were reached with d steps made.
	nodes []uint64
	// arrive is called on each board at the depth end, and returns false to stop.
	arrive        func() bool
	end           int
	first         firstLevel
	tries, budget uint64
	overflowed    bool
	// maxTries is for all its hunts together. A hunt looks at its own budget only between batches, and one batch can be vast.
	maxTries uint64
	// within, unless nil, is the slice that the walk keeps to.
	within *Slice
}

// A firstLevel, unless nil, returns the level at which a step's candidates begin. They
// go up from there, and wrap round.
type firstLevel func(depth int, low, high int64) int64

// NewWalker returns a walker that works until the context ends.
func (p *Plan) NewWalker(ctx context.Context) *Walker {
	return &Walker{board: newBoard(p), ctx: ctx, maxTries: math.MaxUint64, nodes: make([]uint64, len(p.steps)+1)}
}

// explore walks below a unit, and reports whether it went everywhere.
func (w *Walker) explore(unit Unit, end int, budget uint64, arrive func() bool) bool {
	w.end, w.arrive, w.budget = end, arrive, w.tries+min(budget, math.MaxInt64)
	w.board.goTo(unit)
	return w.walk(len(unit))
}

func (w *Walker) walk(depth int) bool {
	if w.nodes[depth]++; depth >= w.end {
		return w.arrive()
	}
	b := w.board
	low, high := b.enter(depth)
	if w.within != nil && depth == len(w.within.Unit) {
		low, high = max(low, w.within.Low), min(high, w.within.High)
	}
	if low > high {
		return true
	}
	before := len(b.used)
	try := func(x int64) bool {
		if w.tries++; w.tries > w.budget || w.tries%pollEvery == 0 && w.ctx.Err() != nil {
			return false
		}
		if !b.tryStep(depth, x) {
			return true
		}
		more := w.walk(depth + 1)
		b.undo(before)
		return more
	}
	if w.first == nil {
		return b.candidates(depth, low, high, try)
	}
	first := min(max(w.first(depth, low, high), low), high)
	return b.candidates(depth, first, high, try) && b.candidates(depth, low, first-1, try)
}

// values returns the cells of a full board.
func (w *Walker) values() []int64 {
	return w.board.plan.model.ToValues(slices.Clone(w.board.levels))
}

// Solutions calls yield on one square of each orbit in a unit, which may be nil for
// the whole tree, until it returns false or budget levels have been tried. It
// reports whether there are no more.
func (w *Walker) Solutions(unit Unit, budget uint64, yield func(cells []int64) bool) bool {
	return w.explore(unit, len(w.nodes)-1, budget, func() bool { return yield(w.values()) })
}

// AllSolutions is like Solutions with no budget, and often faster. Unless the plan is
// sorted, its order is another. After yield has stopped it, the walker is spent.
func (w *Walker) AllSolutions(unit Unit, yield func(cells []int64) bool) {
	p := w.board.plan
	if p.sorted {
		w.sortedSolutions(unit, yield)
		return
	}
	if sweep := p.sweep(); sweep == nil || sweep.cells == nil || len(unit) == len(p.steps) {
		w.Solutions(unit, math.MaxUint64, yield)
		return
	}
	w.sweepBelow(unit, func(s *state) bool {
		cells := slices.Clone(p.start.levels)
		for cell, level := range cells {
			if level < 0 {
				level = int64(w.sweeper.cells[cell].of(s))
			}
			cells[cell] = p.model.Value(level)
		}
		return yield(cells)
	})
}

func (w *Walker) sweepBelow(unit Unit, arrive func(*state) bool) {
	if w.sweeper == nil {
		w.sweeper = w.board.plan.sweep().newSweeper(w.ctx, w.nodes)
	}
	depth := max(w.sweeper.from, len(unit))
	w.sweeper.arrive = arrive
	w.explore(unit, depth, math.MaxUint64, func() bool { return w.sweeper.feed(depth, w.board) })
	w.sweeper.finish()
}

// exploreAll goes through a unit just to count its nodes.
func (w *Walker) exploreAll(unit Unit) {
	if last := len(w.nodes) - 1; w.board.plan.closes && len(unit) < last {
		c, most := newCloser(w.board), math.MaxInt64/max(w.board.plan.weight, 1)
		w.explore(unit, last-1, math.MaxUint64, func() bool {
			w.nodes[last] += c.count()
			w.overflowed = w.overflowed || w.nodes[last] > most
			return !w.overflowed
		})
	} else if w.board.plan.sweep() == nil || len(unit) == last {
		w.explore(unit, last, math.MaxUint64, func() bool { return true })
	} else {
		w.sweepBelow(unit, nil)
	}
}

// Count returns the number of squares in a unit. The units add up to the total.
func (w *Walker) Count(unit Unit) (uint64, error) {
	leaves := &w.nodes[len(w.nodes)-1]
	before := *leaves
	w.exploreAll(unit)
	return (*leaves - before) * w.board.plan.weight, w.err()
}

// countWithin is Count for a slice. Unless that is a whole unit, the walker itself must make
// the next step: a sweeper or a closer would take all of its levels.
func (w *Walker) countWithin(s Slice) (uint64, error) {
	w.within = &s
	defer func() { w.within = nil }()
	return w.Count(s.Unit)
}

func (w *Walker) err() error {
	if w.overflowed {
		return engine.OutOfReach("the count is out of reach: one thread's part of it is past 63 bits")
	}
	return w.ctx.Err()
}

// Tries returns how many levels the walker has tried, which is what budgets count.
func (w *Walker) Tries() uint64 { return w.tries }
