// Package explain says why a problem has no square, and which givens are to blame.
package explain

import (
	"context"
	"errors"
	"slices"

	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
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
		return q.NoAnswer(q.Refutation.Reason).Error()
	}
	return q.NoAnswer(AllTried).Error()
}

// Why explains a request that has no square.
func Why(ctx context.Context, q *portfolio.Request) (Conflict, error) {
	// Where any values are allowed, the system's values were derived from all the givens. A search
	// of those values would prove nothing about a subset of the givens.
	if p := q.Problem(); p.Values.IsAny() && p.Product == nil {
		return Conflict{Reason: Briefly(q)}, nil
	}
	givens := slices.Clone(q.Givens)
	if r := q.Refutation; r != nil && r.Cells != nil {
		givens = slices.DeleteFunc(givens, func(g model.Given) bool { return !slices.Contains(r.Cells, g.Cell) })
	}
	s := shrinker{System: q.System, left: tuning.ConflictBudget, meter: q.Meter}
	// Refutations alone are quick, and often leave little for the search to do.
	if q.Refutation != nil {
		givens = s.shrink(ctx, givens, 0)
	}
	s.mayNotBeMinimal = false
	givens = s.shrink(ctx, givens, tuning.ConflictTrialBudget)
	if errors.Is(ctx.Err(), context.Canceled) {
		return Conflict{}, ctx.Err()
	}
	core, reason := q.WithGivens(givens), AllTried
	if r := core.Refute(); r != nil {
		reason = r.Reason
	}
	sentence := core.NoAnswer(reason)
	// The givens that are left may conflict for another reason. Two equal givens are still the first thing to mend, so both are told.
	if whole := q.Refutation; whole != nil && whole.OfEqualGivens && whole.Reason != reason {
		sentence = q.NoAnswer(whole.Reason + "; besides, " + reason)
	}
	return Conflict{sentence.Error(), givens, len(givens) > 0 && !s.mayNotBeMinimal}, nil
}

// A shrinker drops givens for as long as no square has the rest.
type shrinker struct {
	system.System
	left  uint64
	meter *portfolio.Meter
	// doubted means that some single given was kept without proof that it is needed.
	mayNotBeMinimal bool
}

// shrink tries dropping all the givens, then halves of them, and so on down to each one.
func (s *shrinker) shrink(ctx context.Context, givens []model.Given, budget uint64) []model.Given {
	for size := len(givens); size > 0; size /= 2 {
		for from := 0; from < len(givens); {
			if s.left == 0 || ctx.Err() != nil {
				s.mayNotBeMinimal = true
				return givens
			}
			rest := slices.Delete(slices.Clone(givens), from, min(from+size, len(givens)))
			isInfeasible, isDecided := s.tryRefuting(ctx, rest, budget)
			if size == 1 && !isDecided {
				s.mayNotBeMinimal = true
			}
			if isInfeasible {
				givens = rest
			} else {
				from += size
			}
		}
	}
	return givens
}

// tryRefuting asks whether some givens have no square. With a budget of 0 it makes no search, and looks only for a refutation.
func (s *shrinker) tryRefuting(ctx context.Context, givens []model.Given, budget uint64) (isInfeasible, isDecided bool) {
	trial, err := portfolio.NewRace(portfolio.NewRequest(s.WithGivens(givens), engine.Finding), 1, false)
	if err != nil {
		return false, false
	}
	trial.Meter = s.meter
	defer func() { s.left -= min(s.left, trial.Spent+uint64(tuning.ConflictTriesPerCell*s.AsModel().Cells)) }()
	if budget == 0 {
		return trial.Refutation != nil, trial.Refutation != nil
	}
	cells, err := trial.Find(ctx, budget)
	return cells == nil && err == nil, err == nil
}
