package solve

import (
	"cmp"
	"context"
	"errors"
	"iter"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// All yields the squares that answer the problem, each one checked, in memory that
// does not grow with their number. Up to order 4 they come in lexicographic order;
// above that, in an order that is the same on every run. An error, if there is
// one, comes last.
//
// At large orders, All yields one square and its rearrangements. If
// those run out, it ends with an [*OutOfReachError]. It does so too where [Complete] would give up on the first square.
func All(ctx context.Context, problem magicsquare.Problem, options ...Option) iter.Seq2[magicsquare.Square, error] {
	return func(yield func(magicsquare.Square, error) bool) {
		flat, err := grid.Flatten(problem)
		if err == nil {
			err = listWhile(ctx, flat, newSettings(options), func(cells []int64) bool {
				square, _ := magicsquare.NewSquare(problem.Order, cells) // they have been checked
				return yield(square, nil)
			})
		}
		if err != nil {
			yield(magicsquare.Square{}, public(err))
		}
	}
}

// listWhile lists until yield returns false.
func listWhile(ctx context.Context, problem system.Problem, s settings, yield func(cells []int64) bool) error {
	err := list(ctx, problem, s, func(cells []int64) error {
		if err := ctx.Err(); err != nil {
			return err
		}
		if !yield(cells) {
			return engine.ErrEnough
		}
		return nil
	})
	if errors.Is(err, engine.ErrEnough) {
		return nil
	}
	return cmp.Or(err, ctx.Err())
}

func list(ctx context.Context, problem system.Problem, s settings, put func(cells []int64) error) error {
	if s.consecutive {
		return s.listConsecutive(ctx, problem, put)
	}
	budget, forecaster := s.budgetOr(tuning.Patience), s.newForecaster()
	q, err := s.metered(budget).request(problem, engine.Listing)
	if err != nil {
		return err
	}
	if s.upToSymmetry && q.Asymmetry() != nil {
		return q.Asymmetry()
	}
	q.First = portfolio.FirstOf(q, s.seed, s.seeded, budget)
	e, err := portfolio.Choose(q)
	if err != nil || q.IsSettledFor(e) {
		return err
	}
	defer forecaster.watch(q, e)()
	var isWanted func(cells []int64) bool
	if s.upToSymmetry {
		isWanted = q.IsFirstOfClass
	}
	return q.List(ctx, e.(engine.Lister), isWanted, put)
}
