package search

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/engines/search/primewise"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// The engine's strategies.
const (
	ByPrimes  engine.StrategyName = "search: a prime at a time"
	LongWalk  engine.StrategyName = "search: one long walk"
	Restarts  engine.StrategyName = "search: short walks"
	OutsideIn engine.StrategyName = "search: short walks from the extreme values in"
	WholeTree engine.StrategyName = "search: the whole tree"
)

func (s *solver) Strategies(ctx context.Context, race *engine.RaceState) []engine.Strategy {
	if s.finder == nil {
		s.finder = &finder{Model: s.Model, RaceState: race, ctx: ctx}
	}
	f := s.finder
	f.found = nil
	return append(f.byPrimes(), []engine.Strategy{
		{Name: LongWalk, Run: f.walk},
		{Name: Restarts, Run: f.restart((*Walker).atRandom)},
		{Name: OutsideIn, Run: f.restart((*Walker).fromOutside)},
		{Name: WholeTree, Run: f.exhaust},
	}...)
}

func (s *solver) ProveOnly(ctx context.Context, cells []int64, budget uint64) (proved bool, spent uint64, _ error) {
	plan, _ := NewPlan(s.Model, model.NoSymmetries(), tuning.SearchProofEffort) // with none, there is just no proof
	if plan == nil {
		return false, 0, nil
	}
	walker := plan.NewWalker(ctx)
	proved = walker.Find(cells, nil, budget, func(found []int64) bool { return slices.Equal(found, cells) })
	return proved, walker.Tries(), nil
}

// A finder has the strategies of the engine, and keeps their plans from race to race.
type finder struct {
	*model.Model
	*engine.RaceState
	ctx    context.Context
	found  []int64
	walker *Walker
	// effort is what the walker's plan was allowed.
	effort float64
	// whole is the plan for going through all of the tree, which should cost wholeCost.
	whole     *Plan
	wholeCost float64
	// primes is the walk of ByPrimes, once that has had a turn.
	primes     *primewise.Walker
	primeTurns int
}

// offer takes a solution, unless it is the known one, and reports whether to go on looking.
func (f *finder) offer(cells []int64) bool {
	if !slices.Equal(cells, f.Known) {
		f.found = cells
	}
	return f.found == nil
}

// byPrimes returns the strategy for a known product, if it suits the model.
func (f *finder) byPrimes() []engine.Strategy {
	if f.Known != nil || f.Cells > tuning.PrimewiseMaxCells || !primewise.Takes(f.Model) {
		return nil
	}
	return []engine.Strategy{{Name: ByPrimes, Run: f.walkByPrimes}}
}

// walkByPrimes draws no random numbers, and reports a turn that settles nothing as idle. So the other strategies run
// just as they would without it. It also holds a solution back for a while, since theirs are more random.
func (f *finder) walkByPrimes(budget engine.Budget) (_ []int64, exhausted bool, _ error) {
	// Most problems are settled in one turn, which takes less time than finding the symmetries would.
	switch f.primeTurns++; {
	case f.primeTurns == 1:
		f.primes = primewise.NewWalker(f.Model, model.NoSymmetries())
	case f.primeTurns == 2 && f.primes.Solution() == nil:
		f.primes = primewise.NewWalker(f.Model, f.Symmetries())
	}
	exhausted = f.primes.Walk(f.ctx, budget.Tries*tuning.PrimewiseStepsPerTry)
	wait := uint64(tuning.PrimewiseWait)
	if f.Seeded {
		wait = tuning.PrimewiseSeededWait
	}
	switch cells := f.primes.Solution(); {
	case exhausted || f.ctx.Err() != nil:
		return nil, exhausted, f.ctx.Err()
	case cells != nil && f.Spent >= wait:
		return cells, false, nil
	default:
		return nil, false, engine.ErrIdle
	}
}

// walk makes one long walk. Now and then it plans again, with what the budget affords.
func (f *finder) walk(budget engine.Budget) (_ []int64, exhausted bool, _ error) {
	effort := min(tuning.SearchEffortPerTry*float64(budget.Tries), tuning.SearchFullEffort)
	if isWorthReplanning := effort > f.effort && effort >= min(tuning.SearchReplanFactor*f.effort, tuning.SearchFullEffort); isWorthReplanning {
		plan, err := NewPlan(f.Model, model.NoSymmetries(), effort)
		if err != nil {
			return nil, false, err
		}
		f.walker, f.effort = plan.NewWalker(f.ctx), effort
		f.walker.maxTries = f.MaxBudget
	}
	exhausted = f.walker.Find(f.Known, f.Random, budget.Tries, f.offer)
	return f.found, exhausted, nil
}

// restart makes many short walks, which do not get stuck in an infeasible subtree as a long one can.
func (f *finder) restart(steer func(*Walker, *rand.Rand) firstLevel) func(engine.Budget) ([]int64, bool, error) {
	return func(budget engine.Budget) ([]int64, bool, error) {
		for range budget.Tries / tuning.SearchRestartTries {
			exhausted := f.walker.findFrom(steer(f.walker, f.Random), tuning.SearchRestartTries, f.offer)
			if exhausted || f.found != nil || f.ctx.Err() != nil {
				break
			}
		}
		return f.found, false, f.ctx.Err()
	}
}

// exhaust goes through the whole tree by the fastest means, once it can afford to.
func (f *finder) exhaust(budget engine.Budget) ([]int64, bool, error) {
	if f.whole == nil && f.canAffordToPlan(budget) {
		f.planWhole()
	}
	if f.whole == nil || f.wholeCost > budget.ToFinish {
		return nil, false, nil
	}
	f.Spent += uint64(f.wholeCost)
	f.whole.NewWalker(f.ctx).Find(nil, f.Random, math.MaxUint64, f.whole.withImages(f.offer))
	return f.found, true, nil
}

func (f *finder) canAffordToPlan(budget engine.Budget) bool {
	if f.Cells < tuning.SearchQuicklyPlannedCells {
		return budget.Tries >= tuning.SearchTriesToPlanFewCells
	}
	return budget.Tries >= tuning.SearchTriesToPlan
}

// planWhole makes plans with more and more effort. The planner's estimate is rough, so sampling chooses among them.
func (f *finder) planWhole() {
	symmetries := f.Symmetries()
	for _, effort := range [...]float64{tuning.SearchLowEffort, tuning.SearchMediumEffort, tuning.SearchFullEffort} {
		plan, _ := NewPlan(f.Model, symmetries, effort) // the walks can go on without one
		if plan == nil {
			return
		}
		if cost := plan.FindCost(); f.whole == nil || cost < f.wholeCost {
			f.whole, f.wholeCost = plan, cost
		}
		if f.wholeCost > tuning.SearchHopelessTries {
			return
		}
	}
}
