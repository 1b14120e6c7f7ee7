package search

import (
	"context"
	"math"
	"slices"

	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
)

const (
	// Below quickOrder, planning for the whole tree soon pays.
	quickOrder = 6
	// The whole tree is searched once it costs no more than exhaustAhead rounds. If one
	// plan for that is hopeless, no better one is looked for.
	exhaustAhead = 32
	hopeless     = 1e11
	proofEffort  = FullEffort / 100
)

func (s *solver) Racers(ctx context.Context, hunt *engine.Hunt) []engine.Racer {
	if isTooOpen(s.System) && s.Asked != Name {
		return nil
	}
	if s.hunter == nil {
		s.hunter = &hunter{System: s.System, Hunt: hunt, ctx: ctx}
	}
	h := s.hunter
	h.found = nil
	return []engine.Racer{{Run: h.walk}, {Run: h.restart}, {Run: h.exhaust}}
}

func (s *solver) ProveOnly(ctx context.Context, cells []int64, budget uint64) (proved bool, spent uint64, _ error) {
	plan, _ := planOf(s.System, Plain, proofEffort) // with none, there is just no proof
	if plan == nil {
		return false, 0, nil
	}
	walker := plan.NewWalker(ctx)
	proved = walker.Hunt(cells, nil, budget, func(found []int64) bool { return slices.Equal(found, cells) })
	return proved, walker.Tries(), nil
}

// A hunter has the racers of the engine, and keeps their plans from race to race.
type hunter struct {
	*system.System
	*engine.Hunt
	ctx    context.Context
	found  []int64
	walker *Walker
	// effort is what the walker's plan was allowed.
	effort float64
	// whole is the plan for going through all of the tree, which should cost wholeCost.
	whole     *Plan
	wholeCost float64
}

// offer takes a square, and reports whether to go on.
func (h *hunter) offer(cells []int64) bool {
	if !slices.Equal(cells, h.Known) {
		h.found = cells
	}
	return h.found == nil
}

// walk makes one long walk. Now and then it plans again, with what the budget affords.
func (h *hunter) walk(budget uint64) (_ []int64, exhausted bool, _ error) {
	if effort := min(8*float64(budget), FullEffort); effort >= min(4*h.effort, FullEffort) && effort > h.effort {
		plan, err := planOf(h.System, Plain, effort)
		if err != nil {
			return nil, false, err
		}
		h.walker, h.effort = plan.NewWalker(h.ctx), effort
		h.walker.maxTries = h.MaxBudget
	}
	exhausted = h.walker.Hunt(h.Known, h.Random, budget, h.offer)
	return h.found, exhausted, nil
}

// restart makes many short walks, which do not get stuck in a barren part as a long one can.
func (h *hunter) restart(budget uint64) ([]int64, bool, error) {
	for range budget / (engine.FirstRound / 4) {
		if h.walker.Hunt(nil, h.Random, engine.FirstRound/4, h.offer) || h.found != nil || h.ctx.Err() != nil {
			break
		}
	}
	return h.found, false, h.ctx.Err()
}

// exhaust goes through the whole tree by the fastest means, once the budget is
// near to what that should cost.
func (h *hunter) exhaust(budget uint64) ([]int64, bool, error) {
	if h.whole == nil && (budget >= 4*engine.FirstRound && h.Order < quickOrder || budget >= 32*engine.FirstRound) {
		// The planner's model is rough, so sampling has the last word.
		for _, effort := range [...]float64{FullEffort / 200, FullEffort / 20, FullEffort} {
			plan, _ := planOf(h.System, Orbits, effort) // the walks can go on without one
			if plan == nil {
				break
			}
			if cost := plan.HuntCost(); h.whole == nil || cost < h.wholeCost {
				h.whole, h.wholeCost = plan, cost
			}
			if h.wholeCost > hopeless {
				break
			}
		}
	}
	if h.whole == nil || h.wholeCost > min(exhaustAhead*float64(budget), float64(h.MaxBudget)) {
		return nil, false, nil
	}
	h.Spent += uint64(h.wholeCost)
	h.whole.NewWalker(h.ctx).Hunt(nil, h.Random, math.MaxUint64, func(cells []int64) bool {
		return !slices.ContainsFunc(h.whole.Symmetries(), func(p system.Permutation) bool { return !h.offer(p.Apply(cells)) })
	})
	return h.found, true, nil
}
