package solve

import (
	"context"
	"math"
	"slices"

	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/anneal"
	"github.com/magicsquare/magicsquare/solve/internal/search"
)

const (
	// minAnnealedOrder is the first at which a search alone is not always quick.
	minAnnealedOrder = 6
	// The whole tree is searched once it costs no more than sweepAhead rounds. If one
	// plan for that is hopeless, no better one is looked for.
	sweepAhead = 32
	hopeless   = 1e11
)

// A racer looks for a square within a budget. With none, exhausted says that there is none.
type racer struct {
	engine Engine
	run    func(budget uint64) (cells []int64, exhausted bool, err error)
}

// racers returns the ways to find a square other than the known one, the cheapest to start first.
func (f *finder) racers(ctx context.Context, known []int64) (racers []racer) {
	asked, searchable := f.settings.engine, search.Supports(f.System) == nil
	if asked == Anneal || asked == Auto && f.Order >= minAnnealedOrder && anneal.Supports(f.System) == nil {
		local := anneal.New(ctx, f.System, f.random)
		if known != nil && !searchable {
			racers = append(racers, racer{Anneal, func(budget uint64) ([]int64, bool, error) {
				if budget > firstRound {
					return nil, false, nil
				}
				return local.Vary(known), false, nil
			}})
		}
		// Few open cells are mended soon or never, and fewer still are better searched than cooled.
		mendShare, coolShare := uint64(1), uint64(1)
		if searchable {
			mendShare = 16
		}
		if asked == Auto && searchable && f.Cells-len(f.Givens) < 5*f.Order {
			coolShare = 8
		}
		racers = append(racers,
			racer{Anneal, func(budget uint64) ([]int64, bool, error) { return local.Mend(budget / mendShare), false, nil }},
			racer{Anneal, func(budget uint64) ([]int64, bool, error) { return local.Cool(budget / coolShare), false, nil }})
	}
	if asked == Anneal || !searchable && asked == Auto {
		return racers
	}
	if f.searcher == nil {
		f.searcher = &searcher{finder: f, ctx: ctx}
	}
	s := f.searcher
	s.known, s.found = known, nil
	return append(racers, racer{Search, s.walk}, racer{Search, s.restart}, racer{Search, s.sweep})
}

// A searcher has the racers of the search engine, and keeps their plans from race to race.
type searcher struct {
	*finder
	ctx          context.Context
	known, found []int64
	walker       *search.Walker
	// effort is what the walker's plan was allowed.
	effort float64
	// whole is the plan for going through all of the tree, which should cost wholeCost.
	whole     *search.Plan
	wholeCost float64
}

// keep takes a square, and reports whether to go on.
func (s *searcher) keep(cells []int64) bool {
	if !slices.Equal(cells, s.known) {
		s.found = cells
	}
	return s.found == nil
}

// walk makes one long walk. Now and then it plans again, with what the budget affords.
func (s *searcher) walk(budget uint64) (_ []int64, exhausted bool, _ error) {
	if effort := min(8*float64(budget), search.FullEffort); effort >= min(4*s.effort, search.FullEffort) && effort > s.effort {
		plan, err := planOf(s.System, search.Plain, effort)
		if err != nil {
			return nil, false, err
		}
		s.walker, s.effort = plan.NewWalker(s.ctx), effort
	}
	exhausted = s.walker.Hunt(s.known, s.random, budget, s.keep)
	return s.found, exhausted, nil
}

// restart makes many short walks, which do not get stuck in a barren part as a long one can.
func (s *searcher) restart(budget uint64) ([]int64, bool, error) {
	for range budget / (firstRound / 4) {
		if s.walker.Hunt(nil, s.random, firstRound/4, s.keep) || s.found != nil || s.ctx.Err() != nil {
			break
		}
	}
	return s.found, false, s.ctx.Err()
}

// sweep goes through the whole tree by the fastest means, once the budget is
// near to what that should cost.
func (s *searcher) sweep(budget uint64) ([]int64, bool, error) {
	if s.whole == nil && (budget >= 4*firstRound && s.Order < minAnnealedOrder || budget >= 32*firstRound) {
		// The planner's model is rough, so sampling has the last word.
		for _, effort := range [...]float64{search.FullEffort / 200, search.FullEffort / 20, search.FullEffort} {
			plan, _ := planOf(s.System, search.Orbits, effort) // the walks can go on without one
			if plan == nil {
				break
			}
			if cost := plan.HuntCost(); s.whole == nil || cost < s.wholeCost {
				s.whole, s.wholeCost = plan, cost
			}
			if s.wholeCost > hopeless {
				break
			}
		}
	}
	if s.whole == nil || s.wholeCost > sweepAhead*float64(budget) {
		return nil, false, nil
	}
	s.spent += uint64(s.wholeCost)
	s.whole.NewWalker(s.ctx).Hunt(nil, s.random, math.MaxUint64, func(cells []int64) bool {
		return !slices.ContainsFunc(s.whole.Symmetries(), func(p system.Permutation) bool { return !s.keep(p.Apply(cells)) })
	})
	return s.found, true, nil
}
