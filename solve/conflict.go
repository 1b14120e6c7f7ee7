package solve

import (
	"context"
	"errors"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/system"
)

// Shrinking a conflict may spend conflictBudget in all, and trialBudget on each question.
const (
	conflictBudget = 1 << 27
	trialBudget    = 1 << 23
)

const allTried = "every way to fill it in has been tried"

// explain says why there is no square, and which givens are to blame.
func (f *finder) explain(ctx context.Context) (Completion, error) {
	c := Completion{Status: None, Engine: f.engine}
	var givens []magicsquare.Given
	for _, g := range f.Givens {
		if f.refutation == nil || f.refutation.Cells == nil || slices.Contains(f.refutation.Cells, g.Cell) {
			givens = append(givens, magicsquare.Given{Cell: f.Position(g.Cell), Value: f.Values.At(g.Index)})
		}
	}
	s := shrinker{finder: f, left: conflictBudget}
	// Refutations alone are quick, and often leave little for the search to do.
	if f.refutation != nil {
		givens = s.shrink(ctx, givens, 0)
	}
	s.doubted = false
	givens = s.shrink(ctx, givens, trialBudget)
	if errors.Is(ctx.Err(), context.Canceled) {
		return Completion{}, ctx.Err()
	}
	c.Conflict, c.Minimal = givens, len(givens) > 0 && !s.doubted

	core := f.Problem
	core.Givens = givens
	sys, err := system.New(core)
	if err != nil {
		return Completion{}, err
	}
	reason := allTried
	if r := sys.Refute(); r != nil {
		reason = r.Reason
	}
	c.Reason = sys.NoSquare(reason).Error()
	return c, nil
}

// A shrinker drops givens for as long as no square has the rest.
type shrinker struct {
	*finder
	left uint64
	// doubted means that some single given was kept without proof that it is needed.
	doubted bool
}

// shrink tries dropping all the givens, then halves of them, and so on down to each one.
func (s *shrinker) shrink(ctx context.Context, givens []magicsquare.Given, budget uint64) []magicsquare.Given {
	for size := len(givens); size > 0; size /= 2 {
		for from := 0; from < len(givens); {
			if s.left == 0 || ctx.Err() != nil {
				s.doubted = true
				return givens
			}
			rest := slices.Delete(slices.Clone(givens), from, min(from+size, len(givens)))
			none, settled := s.hasNone(ctx, rest, budget)
			if s.doubted = s.doubted || size == 1 && !settled; none {
				givens = rest
			} else {
				from += size
			}
		}
	}
	return givens
}

func (s *shrinker) hasNone(ctx context.Context, givens []magicsquare.Given, budget uint64) (none, settled bool) {
	problem := s.Problem
	problem.Givens = givens
	trial, err := newFinder(problem, newSettings(nil))
	if err != nil {
		return false, false
	}
	defer func() { s.left -= min(s.left, trial.spent+uint64(10*s.Cells)) }()
	if budget == 0 {
		return trial.refutation != nil, trial.refutation != nil
	}
	cells, err := trial.first(ctx, budget)
	return cells == nil && err == nil, err == nil
}
