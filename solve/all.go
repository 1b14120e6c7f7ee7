package solve

import (
	"cmp"
	"context"
	"errors"
	"iter"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
)

// All yields the squares that answer the problem, each one checked, in memory that
// does not grow with their number. Up to order 4 they come in lexicographic order;
// above that, in an order that is the same on every run. An error, if there is
// one, comes last.
//
// At large orders, All yields one square and its rearrangements. If
// those run out, it ends with an [*OutOfReachError].
func All(ctx context.Context, problem magicsquare.Problem, options ...Option) iter.Seq2[magicsquare.Square, error] {
	return func(yield func(magicsquare.Square, error) bool) {
		err := list(ctx, problem, newSettings(options), func(square magicsquare.Square) error {
			if err := ctx.Err(); err != nil {
				return err
			}
			if !yield(square, nil) {
				return engine.ErrEnough
			}
			return nil
		})
		if err = cmp.Or(err, ctx.Err()); err != nil && !errors.Is(err, engine.ErrEnough) {
			yield(magicsquare.Square{}, public(err))
		}
	}
}

func list(ctx context.Context, problem magicsquare.Problem, s settings, put func(magicsquare.Square) error) error {
	q, err := s.request(problem, engine.Listing)
	if err != nil {
		return err
	}
	if s.upToSymmetry && !q.KeepsRotations() {
		return q.Asymmetry()
	}
	q.First = portfolio.FirstOf(q, s.seed, s.seeded)
	e, err := portfolio.Choose(q)
	if err != nil || q.IsSettledFor(e) {
		return err
	}
	var isWanted func(magicsquare.Square) bool
	if s.upToSymmetry {
		isWanted = magicsquare.Square.IsFrenicle
	}
	return q.List(ctx, e.(engine.Lister), isWanted, put)
}
