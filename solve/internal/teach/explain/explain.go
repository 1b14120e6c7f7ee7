// Package explain says why a problem has no square, and which givens are to blame.
package explain

import (
	"context"
	"errors"
	"slices"

	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
)

// Shrinking a conflict may spend conflictBudget in all, and trialBudget on each set of givens.
const (
	conflictBudget = 1 << 27
	trialBudget    = 1 << 23
)

// AllTried is the reason where there is no better one.
const AllTried = "every way to fill it in has been tried"

// A Conflict is some givens that no square has together.
type Conflict struct {
	Reason string
	Givens []model.Given
	// Minimal means that each is proved to be needed.
	Minimal bool
}

// Briefly says why a request has no square, with no search for the givens to blame.
func Briefly(q *portfolio.Request) string {
	if q.Refutation != nil {
		return q.NoSquare(q.Refutation.Reason).Error()
	}
	return q.NoSquare(AllTried).Error()
}

// Why explains a request that has no square.
func Why(ctx context.Context, q *portfolio.Request) (Conflict, error) {
	// Such values were chosen to suit all the givens, and would prove nothing about fewer.
	if q.Problem.Values.IsAny() && q.Problem.Product == nil {
		return Conflict{Reason: Briefly(q)}, nil
	}
	givens := slices.DeleteFunc(slices.Clone(q.Givens), func(g model.Given) bool {
		return q.Refutation != nil && q.Refutation.Cells != nil && !slices.Contains(q.Refutation.Cells, g.Cell)
	})
	s := shrinker{System: q.System, left: conflictBudget}
	// Refutations alone are quick, and often leave little for the search to do.
	if q.Refutation != nil {
		givens = s.shrink(ctx, givens, 0)
	}
	s.doubted = false
	givens = s.shrink(ctx, givens, trialBudget)
	if errors.Is(ctx.Err(), context.Canceled) {
		return Conflict{}, ctx.Err()
	}
	core, reason := q.WithGivens(givens), AllTried
	if r := core.Refute(); r != nil {
		reason = r.Reason
	}
	sentence := core.NoSquare(reason)
	// Fewer givens, or others, may conflict for a reason of their own. That two are equal is still the first thing to mend.
	if whole := q.Refutation; whole != nil && whole.OfEqualGivens && whole.Reason != reason {
		sentence = q.NoSquare(whole.Reason + "; besides, " + reason)
	}
	return Conflict{sentence.Error(), givens, len(givens) > 0 && !s.doubted}, nil
}

// A shrinker drops givens for as long as no square has the rest.
type shrinker struct {
	*grid.System
	left uint64
	// doubted means that some single given was kept without proof that it is needed.
	doubted bool
}

// shrink tries dropping all the givens, then halves of them, and so on down to each one.
func (s *shrinker) shrink(ctx context.Context, givens []model.Given, budget uint64) []model.Given {
	for size := len(givens); size > 0; size /= 2 {
		for from := 0; from < len(givens); {
			if s.left == 0 || ctx.Err() != nil {
				s.doubted = true
				return givens
			}
			rest := slices.Delete(slices.Clone(givens), from, min(from+size, len(givens)))
			none, settled := s.tryRefuting(ctx, rest, budget)
			if s.doubted = s.doubted || size == 1 && !settled; none {
				givens = rest
			} else {
				from += size
			}
		}
	}
	return givens
}

func (s *shrinker) tryRefuting(ctx context.Context, givens []model.Given, budget uint64) (none, settled bool) {
	trial, err := portfolio.NewRace(portfolio.NewRequest(s.WithGivens(givens), engine.Finding), 1, false)
	if err != nil {
		return false, false
	}
	defer func() { s.left -= min(s.left, trial.Spent+uint64(10*s.Cells)) }()
	if budget == 0 {
		return trial.Refutation != nil, trial.Refutation != nil
	}
	cells, err := trial.Find(ctx, budget)
	return cells == nil && err == nil, err == nil
}
