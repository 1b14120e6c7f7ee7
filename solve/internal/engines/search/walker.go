package search

import (
	"context"
	"math"
	"slices"

	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A Walker explores a plan's tree. Each goroutine needs its own. Its methods end
// early if its context does.
type Walker struct {
	current        *assignment
	ctx            context.Context
	exact, relaxed *batchSearch
	// nodes[d] counts the nodes that were reached with d steps made.
	nodes []uint64
	// visit is called on each node at the depth end, and returns false to stop.
	visit         func() bool
	end           int
	first         firstLevel
	tries, budget uint64
	overflowed    bool
	// maxTries limits all calls of Find together. Find checks its own budget only between runs of the relaxed search,
	// and one run can be vast.
	maxTries uint64
	// within, unless nil, is the part that the walk keeps to.
	within *Part
}

// A firstLevel, unless nil, returns the level at which a step's candidates begin. They
// go up from there, and wrap round.
type firstLevel func(depth int, low, high int64) int64

// NewWalker returns a walker that works until the context ends.
func (p *Plan) NewWalker(ctx context.Context) *Walker {
	return &Walker{current: newAssignment(p), ctx: ctx, maxTries: math.MaxUint64, nodes: make([]uint64, len(p.steps)+1)}
}

// explore calls visit on the nodes under a prefix at the depth end, and reports whether it reached them all.
func (w *Walker) explore(prefix Prefix, end int, budget uint64, visit func() bool) bool {
	w.end, w.visit, w.budget = end, visit, w.tries+min(budget, math.MaxInt64)
	w.current.goTo(prefix)
	return w.walk(len(prefix))
}

func (w *Walker) walk(depth int) bool {
	if w.nodes[depth]++; depth >= w.end {
		return w.visit()
	}
	a := w.current
	low, high := a.enter(depth)
	if w.within != nil && depth == len(w.within.Prefix) {
		low, high = max(low, w.within.Low), min(high, w.within.High)
	}
	if low > high {
		return true
	}
	before := len(a.used)
	try := func(x int64) bool {
		if w.tries++; w.tries > w.budget {
			return false
		}
		if w.tries%tuning.SearchPollTries == 0 && w.ctx.Err() != nil {
			return false
		}
		if !a.tryStep(depth, x) {
			return true
		}
		more := w.walk(depth + 1)
		a.undo(before)
		return more
	}
	if w.first == nil {
		return a.candidates(depth, low, high, try)
	}
	first := min(max(w.first(depth, low, high), low), high)
	return a.candidates(depth, first, high, try) && a.candidates(depth, low, first-1, try)
}

// values returns the solution at a leaf.
func (w *Walker) values() []int64 {
	return w.current.plan.model.ToValues(slices.Clone(w.current.levels))
}

// Solutions calls yield on one solution of each orbit under a prefix, until it returns false or budget levels have
// been tried. It reports whether there are no more.
func (w *Walker) Solutions(prefix Prefix, budget uint64, yield func(cells []int64) bool) bool {
	return w.explore(prefix, len(w.nodes)-1, budget, func() bool { return yield(w.values()) })
}

// AllSolutions is like Solutions with no budget, and often faster. Unless the plan is sorted, the solutions may
// come in another order. After yield has stopped it, the walker must not be used again.
func (w *Walker) AllSolutions(prefix Prefix, yield func(cells []int64) bool) {
	p := w.current.plan
	if p.sorted {
		w.sortedSolutions(prefix, yield)
		return
	}
	batches := p.exactBatches()
	if canListInBatches := batches != nil && batches.cells != nil; !canListInBatches || len(prefix) == len(p.steps) {
		w.Solutions(prefix, math.MaxUint64, yield)
		return
	}
	w.searchInBatches(prefix, func(node *packedNode) bool {
		cells := slices.Clone(p.start.levels)
		for cell, level := range cells {
			if level < 0 {
				level = int64(w.exact.cells[cell].of(node))
			}
			cells[cell] = p.model.Value(level)
		}
		return yield(cells)
	})
}

func (w *Walker) searchInBatches(prefix Prefix, onLeaf func(*packedNode) bool) {
	if w.exact == nil {
		w.exact = w.current.plan.exactBatches().newSearch(w.ctx, w.nodes)
	}
	depth := max(w.exact.from, len(prefix))
	w.exact.onLeaf = onLeaf
	w.explore(prefix, depth, math.MaxUint64, func() bool { return w.exact.feed(depth, w.current) })
	w.exact.finish()
}

// countNodes goes through all that is under a prefix by the fastest means, just to add to w.nodes.
func (w *Walker) countNodes(prefix Prefix) {
	if last := len(w.nodes) - 1; w.current.plan.countsLastStep && len(prefix) < last {
		c, most := newLastStepCounter(w.current), math.MaxInt64/max(w.current.plan.orbitSize, 1)
		w.explore(prefix, last-1, math.MaxUint64, func() bool {
			w.nodes[last] += c.count()
			w.overflowed = w.overflowed || w.nodes[last] > most
			return !w.overflowed
		})
	} else if w.current.plan.exactBatches() == nil || len(prefix) == last {
		w.explore(prefix, last, math.MaxUint64, func() bool { return true })
	} else {
		w.searchInBatches(prefix, nil)
	}
}

// Count returns the number of solutions under a prefix, with each that it finds standing for its whole orbit.
func (w *Walker) Count(prefix Prefix) (uint64, error) {
	leaves := &w.nodes[len(w.nodes)-1]
	before := *leaves
	w.countNodes(prefix)
	return (*leaves - before) * w.current.plan.orbitSize, w.err()
}

// countWithin is Count for a part. Unless that is all that is under its prefix, the walker itself must make the
// next step, because a batch search or a lastStepCounter would take all of the step's levels.
func (w *Walker) countWithin(part Part) (uint64, error) {
	w.within = &part
	defer func() { w.within = nil }()
	return w.Count(part.Prefix)
}

func (w *Walker) err() error {
	if w.overflowed {
		return engine.OutOfReach("the count is out of reach: one thread's part of it is past 63 bits")
	}
	return w.ctx.Err()
}

// Tries returns how many levels the walker has tried, which is what budgets count.
func (w *Walker) Tries() uint64 { return w.tries }
