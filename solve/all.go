package solve

import (
	"context"
	"iter"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/search"
)

// maxSortedOrder is the largest order whose squares All yields sorted.
const maxSortedOrder = 4

// All yields the squares that answer the problem, each one checked. Up to
// order 4 they come in lexicographic order; above that, in an order that is the
// same on every run. An error, if there is one, comes last.
func All(ctx context.Context, problem magicsquare.Problem, options ...Option) iter.Seq2[magicsquare.Square, error] {
	return func(yield func(magicsquare.Square, error) bool) {
		wanted := true
		err := list(ctx, problem, newSettings(options), func(square magicsquare.Square) bool {
			wanted = yield(square, nil)
			return wanted
		})
		if err != nil && wanted {
			yield(magicsquare.Square{}, err)
		}
	}
}

func list(ctx context.Context, problem magicsquare.Problem, s settings, yield func(magicsquare.Square) bool) error {
	sys, err := system.New(problem)
	if err != nil {
		return err
	}
	if s.upToSymmetry && !sys.KeepsRotations() {
		return &magicsquare.ProblemError{Field: "givens", Reason: "the givens break the symmetry, so there are no classes of rotations and reflections"}
	}
	engine, err := chooseEngine(sys, listing, s.engine, "")
	if err != nil {
		return err
	}
	var fault error
	checked := func(cells []int64) bool {
		square, err := magicsquare.NewSquare(sys.Order, cells)
		if err == nil && s.upToSymmetry && !square.IsFrenicle() {
			return true
		}
		if err == nil {
			err = problem.Check(square)
		}
		if err != nil {
			fault = &CrossCheckError{"the " + string(engine) + " engine gave a square in which " + err.Error()}
			return false
		}
		return ctx.Err() == nil && yield(square)
	}
	if sorted := sys.Order <= maxSortedOrder; engine == SAT {
		err = listBySAT(ctx, sys, sorted, s, checked)
	} else {
		err = listBySearch(ctx, sys, sorted, checked)
	}
	switch {
	case fault != nil:
		return fault
	case err != nil:
		return err
	default:
		return ctx.Err()
	}
}

func listBySearch(ctx context.Context, sys *system.System, sorted bool, yield func([]int64) bool) error {
	newPlan := search.NewPlan
	if sorted {
		newPlan = search.NewSortedPlan
	}
	plan, err := newPlan(sys)
	if err != nil {
		return &EngineError{Search, err.Error()}
	}
	plan.Squares(ctx)(yield)
	return nil
}
