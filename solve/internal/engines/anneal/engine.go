package anneal

import (
	"context"
	"fmt"

	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
)

// Name is what users call the engine.
const Name engine.Name = "anneal"

// The engine's strategies.
const (
	// Varying changes a known square a little, to find another.
	Varying engine.StrategyName = "anneal: varying"
	Mending engine.StrategyName = "anneal: mending"
	Cooling engine.StrategyName = "anneal: cooling"
	// Focusing is the one for a model that is no square.
	Focusing engine.StrategyName = "anneal: focusing"
)

type solver struct {
	*grid.System
}

// New returns the engine, which finds. The system is nil unless the model is of a square.
func New(q *engine.Query, sys *grid.System) engine.Engine {
	if q != nil && q.Multiplies() {
		return &productSolver{Query: q}
	}
	if sys == nil {
		return &generalSolver{Query: q}
	}
	return &solver{sys}
}

func (*solver) Name() engine.Name { return Name }

func (s *solver) Supports() engine.Support {
	support := engine.Support{Limit: s.WhyNotAmong(kinds.Lines | kinds.BrokenDiagonals | kinds.OppositePairs), Features: model.HasGivens | model.HasPool}
	switch {
	case s.Families.Has(kinds.OppositePairs) && !s.UsesAllValues():
		support.Limit = "it takes opposite pairs only with just as many values as cells"
	case s.AsksMoreThanMagic() && s.Order > maxCooledOrder:
		support.Limit = fmt.Sprintf("it takes %s squares only up to order %d", s.Problem.Kind.Adjective(), maxCooledOrder)
	}
	return support
}

func (s *solver) Strategies(ctx context.Context, race *engine.RaceState) (all []engine.Strategy) {
	local := newFinder(ctx, s.System, race)
	if race.Known != nil {
		hasTried := false
		all = append(all, engine.Strategy{Name: Varying, Run: func(engine.Budget) ([]int64, bool, error) {
			if hasTried {
				return nil, false, nil
			}
			hasTried = true
			return local.vary(race.Known), false, nil
		}})
	}
	return append(all,
		engine.Strategy{Name: Mending, Run: func(b engine.Budget) ([]int64, bool, error) { return local.mend(b.Tries), false, nil }},
		engine.Strategy{Name: Cooling, Run: func(b engine.Budget) ([]int64, bool, error) { return local.cool(b.Tries), false, nil }})
}

// A generalSolver is the engine for any other figure.
type generalSolver struct {
	*engine.Query
	// focuser is nil until its first turn.
	focuser *focuser
}

func (*generalSolver) Name() engine.Name { return Name }

func (s *generalSolver) Supports() engine.Support {
	support := engine.Support{Features: model.HasGivens | model.HasPool | model.HasRepeats}
	if s.Values.Len() > maxFocusedValues {
		support.Limit = fmt.Sprintf("it takes up to %d values, unless the figure is a square", maxFocusedValues)
	}
	return support
}

func (s *generalSolver) Strategies(ctx context.Context, race *engine.RaceState) []engine.Strategy {
	return []engine.Strategy{{Name: Focusing, Run: func(b engine.Budget) ([]int64, bool, error) {
		if s.focuser == nil {
			s.focuser = newFocuser(ctx, s.Model, race.Random)
		}
		return s.focuser.search(b.Tries), false, nil
	}}}
}
