package solve

import (
	"context"
	"fmt"
	"math/big"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/lineset"
	"github.com/magicsquare/magicsquare/solve/internal/search"
)

// A Tally is an exact count.
type Tally struct {
	Total *big.Int
	// UpToSymmetry counts each class of 8 rotations and reflections once. It is
	// nil where givens break that symmetry.
	UpToSymmetry *big.Int
	Engine       Engine
	// ConfirmedBy is the second engine that agreed, if one was asked for.
	ConfirmedBy Engine
}

// Count counts the squares that answer the problem. It returns a whole count
// or an error, never a part of one. A count that could not be finished gets an
// [*OutOfReachError] at once.
func Count(ctx context.Context, problem magicsquare.Problem, options ...Option) (Tally, error) {
	s := newSettings(options)
	sys, err := system.New(problem)
	if err != nil {
		return Tally{}, err
	}
	engine, err := chooseEngine(sys, counting, s.engine, "")
	if err != nil {
		return Tally{}, err
	}
	if err := withinReach(sys); err != nil {
		return Tally{}, err
	}
	total, err := countWith(ctx, sys, engine, s)
	if err != nil {
		return Tally{}, err
	}
	tally := Tally{Total: total, UpToSymmetry: classes(sys, total), Engine: engine}
	if s.secondEngine {
		if tally.ConfirmedBy, err = confirm(ctx, sys, tally, s); err != nil {
			return Tally{}, err
		}
	}
	return tally, nil
}

// classes divides by 8: distinct cells make a square's 8 images all differ.
func classes(sys *system.System, total *big.Int) *big.Int {
	switch {
	case !sys.KeepsRotations():
		return nil
	case sys.Order == 1:
		return new(big.Int).Set(total)
	default:
		return new(big.Int).Rsh(total, 3)
	}
}

func confirm(ctx context.Context, sys *system.System, first Tally, s settings) (Engine, error) {
	engine, err := chooseEngine(sys, counting, Auto, first.Engine)
	if err != nil {
		return "", err
	}
	total, err := countWith(ctx, sys, engine, s)
	if err != nil {
		return "", err
	}
	if total.Cmp(first.Total) != 0 {
		return "", &CrossCheckError{fmt.Sprintf("the %s engine counts %v squares, but the %s engine counts %v", first.Engine, first.Total, engine, total)}
	}
	return engine, nil
}

func countWith(ctx context.Context, sys *system.System, engine Engine, s settings) (*big.Int, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	switch engine {
	case Lineset:
		plan := lineset.NewPlan(sys)
		return addUp(ctx, engine, plan.Units(), s, func() unitCounter {
			counter := plan.NewCounter()
			return func(unit int) (uint64, error) { return counter.Count(unit), nil }
		})
	case Search:
		plan, err := search.NewPlan(sys)
		if err != nil {
			return nil, &EngineError{Search, err.Error()}
		}
		units := plan.Units()
		return addUp(ctx, engine, len(units), s, func() unitCounter {
			counter := plan.NewCounter(ctx)
			return func(unit int) (uint64, error) { return counter.Count(units[unit]) }
		})
	default:
		return countBySAT(ctx, sys, s)
	}
}
