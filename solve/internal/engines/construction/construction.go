// Package construction is the engine that needs no search. It takes a square from package
// construct, and reorders its rows and columns in ways that keep its rules.
//
// Every reordering is another answer, so it can list squares where no search could cover the ground, though never all
// of them. For the same reason, it can often bring a few givens into place.
package construction

import (
	"cmp"
	"context"
	"slices"

	"github.com/magicsquare/magicsquare/construct"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
)

// Name is what users call the engine.
const Name engine.Name = "construct"

// The engine's strategies. At most one of them suits any problem.
const (
	// Turning is for a square that cannot be reordered, and at most rotates or reflects it.
	Turning engine.StrategyName = "construct: turning"
	// Fitting reorders a square to bring a few givens into place.
	Fitting engine.StrategyName = "construct: fitting"
	// Reordering is for a problem with no givens. It reorders the square only if a random one is wanted.
	Reordering engine.StrategyName = "construct: reordering"
)

type solver struct {
	*grid.System
	query *engine.Query
}

// New returns the engine, which lists and finds.
func New(q *engine.Query, sys *grid.System) engine.Engine { return &solver{sys, q} }

func (*solver) Name() engine.Name { return Name }

func (s *solver) Supports() engine.Support {
	// A square that cannot be reordered can still be found, but cannot be listed or fitted to givens.
	if s.query.Task == engine.Finding && len(s.Givens) == 0 && !s.canReorder() {
		return engine.Support{Limit: s.WhyNotAmong(kinds.Any &^ kinds.Drawn), Features: model.HasPool | model.HasSquares}
	}
	return engine.Support{Limit: s.WhyNotAmong(s.preservedFamilies()), Features: model.HasGivens | model.HasPool}
}

// preservedFamilies returns the families whose sums the reorderings are known to preserve.
func (s *solver) preservedFamilies() kinds.Families {
	if s.Implied.Has(kinds.BrokenDiagonals) {
		return kinds.Lines | kinds.OppositePairs | kinds.BrokenDiagonals | kinds.Blocks | kinds.DiagonalPairs
	}
	return kinds.Lines | kinds.OppositePairs
}

func (s *solver) canReorder() bool { return s.preservedFamilies().Has(s.Families) && s.Squared == 0 }

// List gives one square, with its rows and columns reordered in each of many ways that keep it an answer.
func (s *solver) List(ctx context.Context, out engine.Output) error {
	first, err := s.query.First(ctx)
	if first == nil {
		return err
	}
	n, reorderings := s.Order, mirroredPermutations(s.Order)
	if len(s.Givens) > 0 {
		reorderings = func(yield func(rows, columns []int) bool) { yield(cycle(n, 1, 0), cycle(n, 1, 0)) }
	} else if s.Implied.Has(kinds.BrokenDiagonals) {
		reorderings = cyclicPermutations(n, s.Implied)
	}
	for rows, columns := range reorderings {
		for image := range rearranged(first, rows, columns).Symmetries() {
			if err := out.Offer(image.Cells()); err != nil {
				return err
			}
			if !s.KeepsRotations() {
				break
			}
		}
	}
	return cmp.Or(ctx.Err(), error(engine.OutOfReach("listing more is out of reach: there are more open cells than any search can cover")))
}

func (s *solver) Strategies(ctx context.Context, race *engine.RaceState) []engine.Strategy {
	only := func(name engine.StrategyName, build func() []int64) []engine.Strategy {
		return []engine.Strategy{{Name: name, RunsOnce: true, Run: func(engine.Budget) ([]int64, bool, error) { return build(), false, nil }}}
	}
	switch {
	case s.canReorder() && s.suitsFitting():
		return only(Fitting, func() []int64 { return s.fitOther(ctx, race) })
	case race.Known != nil || len(s.Givens) > 0:
		return nil
	case s.canReorder():
		return only(Reordering, func() []int64 { return s.build(race) })
	default:
		return only(Turning, func() []int64 { return s.buildAsItIs(race) })
	}
}

// build returns nil if no method suits the problem.
func (s *solver) build(race *engine.RaceState) []int64 {
	built, err := construct.Build(s.Problem, construct.Auto)
	switch {
	case err != nil:
		return nil
	case race.Seeded:
		return rearrangedAtRandom(built, s.Implied, race.Random).Cells()
	default:
		return built.Cells()
	}
}

// buildAsItIs at most turns the square, and returns nil if it does not answer the problem.
func (s *solver) buildAsItIs(race *engine.RaceState) []int64 {
	built, err := s.buildWithTheSum()
	if err != nil || s.Problem.Check(built) != nil {
		return nil
	}
	if race.Seeded {
		built = slices.Collect(built.Symmetries())[race.Random.IntN(8)]
	}
	return built.Cells()
}
