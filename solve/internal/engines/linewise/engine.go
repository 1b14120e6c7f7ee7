package linewise

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// Name is what users call the engine.
const Name engine.Name = "linewise"

// Walking is the engine's one strategy.
const Walking engine.StrategyName = "linewise"

// The engine's limits, which its refusal states. A model needs as many cells as a square of minOrder,
// and its greatest level must be at most maxTop, since that sets the size of the search's tables.
const minOrder, maxTop = 3, 1 << 16

type solver struct {
	*engine.Query
	isPlanned bool
	// reduced is nil if there is plainly no solution, or if the model does not fit.
	reduced *reduced
	fits    bool
	// complete searches the whole tree of the order, and so can prove that there is no solution. It shares
	// the time with diver, which fixes the first diveLines at random and searches only below them.
	order     lineOrder
	complete  *search
	diver     *search
	diveLines int
	random    *rand.Rand
}

// New returns the engine, which finds.
func New(q *engine.Query) engine.Engine { return &solver{Query: q} }

func (*solver) Name() engine.Name { return Name }

func (s *solver) Supports() engine.Support {
	support := engine.Support{Features: model.HasGivens}
	// A given may settle its partner.
	isTooOpen := s.Cells-2*len(s.Givens) > maxOpen || s.OpenCount() > model.MaxOpenCells
	if isTooOpen || s.Cells < minOrder*minOrder || s.Top() > maxTop {
		support.Limit = tooLarge
	}
	return support
}

var tooLarge = fmt.Sprintf("it takes orders from %d with up to %d cells that no line settles, and values up to %d steps apart", minOrder, maxOpen, maxTop)

func (s *solver) Strategies(ctx context.Context, race *engine.RaceState) []engine.Strategy {
	return []engine.Strategy{{Name: Walking, Expected: s.expectedTries, Run: func(budget engine.Budget) ([]int64, bool, error) {
		switch s.plan(); {
		case !s.fits:
			return nil, false, &engine.Refusal{Engine: Name, Reason: tooLarge}
		case s.reduced == nil:
			return nil, true, nil
		case s.complete == nil:
			s.startSearches(race.Random)
		}
		return s.run(ctx, budget.Tries*tuning.LinewiseStepsPerTry, race.Known)
	}}}
}

func (s *solver) expectedTries() float64 {
	switch s.plan(); {
	case !s.fits:
		return math.Inf(1)
	case s.reduced == nil:
		return 0
	default:
		return s.order.perSolution() / tuning.LinewiseStepsPerTry
	}
}

// plan chooses the order of the lines, the first time that it is called.
func (s *solver) plan() {
	if s.isPlanned {
		return
	}
	s.isPlanned = true
	if s.reduced, s.fits = reduce(s.Model); s.reduced == nil {
		return
	}
	s.order = s.reduced.cheapestOrder(1)
	if s.order.work > tuning.LinewiseWorthPlanning && s.order.perSolution() < tuning.LinewisePastPlanning {
		s.order = s.reduced.cheapestOrder(tuning.LinewiseBeamWidth)
	}
}

func (s *solver) startSearches(seeds *rand.Rand) {
	s.random = rand.New(rand.NewPCG(seeds.Uint64(), 1))
	s.complete, s.diver = s.reduced.newSearch(s.order.lines, s.random), s.reduced.newSearch(s.order.lines, s.random)
	s.diveLines = s.reduced.linesToDive(s.order)
}

// perSolution estimates the steps that it takes to find one solution, or to finish the tree if it has none.
func (o lineOrder) perSolution() float64 { return o.work / max(math.Exp(o.logNodes), 1) }

func (s *solver) run(ctx context.Context, steps uint64, known []int64) (cells []int64, exhausted bool, _ error) {
	diveShare := uint64(tuning.LinewiseDiveShare)
	if s.order.work > tuning.LinewiseFarBudgets*float64(steps) {
		diveShare = tuning.LinewiseFarDiveShare
	}
	spent := func() uint64 { return s.complete.steps + s.diver.steps }
	for last := spent() + steps; spent() < last && !s.complete.isExhausted && ctx.Err() == nil; {
		var levels []int64
		if s.diveLines > 0 && s.diver.steps < diveShare*s.complete.steps/tuning.LinewiseSearchShare {
			levels = s.diver.dive(s.diveLines, s.random)
		} else {
			levels = s.complete.next(tuning.LinewiseStepsPerTurn)
		}
		if levels != nil && !slices.Equal(s.ToValues(levels), known) {
			return levels, false, nil
		}
	}
	return nil, s.complete.isExhausted, ctx.Err()
}
