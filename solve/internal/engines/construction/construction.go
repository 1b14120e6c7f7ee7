// Package construction is the engine that needs no search. It takes a square from package
// construct, and reorders its rows and columns in ways that keep its rules.
package construction

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/magicsquare/magicsquare/construct"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/engines/anneal"
)

// Name is what users call the engine.
const Name engine.Name = "construct"

// maxSearchedOrder is the last at which a search lists as fast as rearranging does.
const maxSearchedOrder = 16

// maxRandomOrder is the last at which a search may find a random square of a kind that cannot be reordered.
const maxRandomOrder = 9

type solver struct {
	*engine.Query
}

// New returns the engine, which lists and finds.
func New(q *engine.Query) engine.Engine { return &solver{q} }

func (*solver) Name() engine.Name { return Name }

func (s *solver) Supports() engine.Support {
	support := engine.Support{Families: s.kept(), Features: system.HasGivens | system.HasPool, Unasked: true}
	// Other squares are found but not reordered, and so cannot be listed or fitted to givens.
	if s.Task == engine.Finding && len(s.Givens) == 0 && !s.canReorder() {
		support.Families, support.Features = kinds.Any&^kinds.Drawn, system.HasPool|system.HasSquares
	}
	return support
}

// kept returns the families that the reorderings are known to keep.
func (s *solver) kept() kinds.Families {
	if s.Implied.Has(kinds.BrokenDiagonals) {
		return kinds.Lines | kinds.OppositePairs | kinds.BrokenDiagonals | kinds.Blocks | kinds.DiagonalPairs
	}
	return kinds.Lines | kinds.OppositePairs
}

func (s *solver) canReorder() bool { return s.kept().Has(s.Families) && s.Squared == 0 }

// Cost is 0 for a listing where no search can be planned, or else the rearrangements
// come far faster and are too many to run out. Otherwise they would not be all the squares.
func (s *solver) Cost(engine.Range) (engine.Seconds, error) {
	if s.Cells-len(s.Givens) > system.MaxOpenCells || s.Order > maxSearchedOrder && len(s.Givens) == 0 && !s.Implied.Has(kinds.BrokenDiagonals) {
		return 0, nil
	}
	return engine.Seconds(math.Inf(1)), nil
}

// List gives one square, with its rows and columns reordered in each of many ways that keep it an answer.
func (s *solver) List(ctx context.Context, out engine.Output) error {
	first, err := s.First(ctx)
	if first == nil {
		return err
	}
	n, reorderings := s.Order, mirroredOrders(s.Order)
	if len(s.Givens) > 0 {
		reorderings = func(yield func(rows, columns []int) bool) { yield(cycle(n, 1, 0), cycle(n, 1, 0)) }
	} else if s.Implied.Has(kinds.BrokenDiagonals) {
		reorderings = cyclicOrders(n, s.Implied)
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

func (s *solver) Racers(ctx context.Context, h *engine.Hunt) []engine.Racer {
	racer := engine.Racer{Once: true, Run: func(uint64) ([]int64, bool, error) { return s.build(h), false, nil }}
	switch {
	case !s.canReorder() && h.Known == nil:
		racer.Run = func(uint64) ([]int64, bool, error) { return s.buildAsItIs(h), false, nil }
		if h.Seeded && s.Order <= maxRandomOrder {
			racer.After = engine.ShortWait
		}
	case !s.canReorder():
		return nil
	case s.suitsFitting():
		racer.Run = func(uint64) ([]int64, bool, error) { return s.fitOther(ctx, h), false, nil }
	case s.Order <= engine.MaxSmallOrder || h.Known != nil || len(s.Givens) > 0:
		return nil
	case h.Seeded && (s.Order < anneal.MinOrder || !s.Implied.Has(kinds.BrokenDiagonals)):
		// A square that is found is more random than one that is rearranged, but large pandiagonal ones are not found.
		racer.After = engine.ShortWait
	}
	return []engine.Racer{racer}
}

// build returns nil if no method suits the problem.
func (s *solver) build(h *engine.Hunt) []int64 {
	built, err := construct.Build(s.Problem, construct.Auto)
	switch {
	case err != nil:
		return nil
	case h.Seeded:
		return rearrangedAtRandom(built, s.Implied, h.Random).Cells()
	default:
		return built.Cells()
	}
}

// buildAsItIs at most turns the square, and returns nil if it does not answer the problem.
func (s *solver) buildAsItIs(h *engine.Hunt) []int64 {
	built, err := s.buildWithTheSum()
	if err != nil || s.Problem.Check(built) != nil {
		return nil
	}
	if h.Seeded {
		built = slices.Collect(built.Symmetries())[h.Random.IntN(8)]
	}
	return built.Cells()
}
